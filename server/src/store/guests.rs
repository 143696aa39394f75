//! Deleting players who were created and never played.

use std::collections::BTreeSet;

use futures_util::TryStreamExt;
use lianliankan_shared::room::SavedRoom;

use super::codec::{from_json, now_ms};
use super::{Lock, Result, Store};

const GUEST_LIFETIME_MS: i64 = 30 * 24 * 60 * 60 * 1000;
/// Few, so that results do not wait long for the lock.
const DELETES_PER_TRANSACTION: usize = 100;

macro_rules! unused {
    () => {
        "created_at < $1
         AND NOT EXISTS (SELECT 1 FROM results WHERE player_id = players.id)
         AND NOT EXISTS (SELECT 1 FROM daily_attempts WHERE player_id = players.id)
         AND NOT EXISTS (SELECT 1 FROM level_wins WHERE player_id = players.id)
         AND NOT EXISTS (SELECT 1 FROM ranking_entries WHERE player_id = players.id)
         AND NOT EXISTS (SELECT 1 FROM seekers WHERE player_id = players.id)
         AND NOT EXISTS (SELECT 1 FROM rooms WHERE creator_id = players.id)"
    };
}

impl Store {
    /// Deletes old guests who have no result, progress, room or seat. Returns how many.
    pub(crate) async fn delete_unused_guests(&self) -> Result<u64> {
        let created_before = now_ms() - GUEST_LIFETIME_MS;
        let candidates = sqlx::query_scalar(concat!("SELECT id FROM players WHERE ", unused!())).bind(created_before);
        let mut candidates: BTreeSet<String> = candidates.fetch(&self.readers).try_collect().await?;
        if candidates.is_empty() {
            return Ok(0);
        }
        let mut rooms = sqlx::query_scalar::<_, String>("SELECT state FROM rooms").fetch(&self.readers);
        while let Some(room) = rooms.try_next().await? {
            for seat in from_json::<SavedRoom>(&room)?.state.seats {
                candidates.remove(&seat.player.id.to_string());
            }
        }
        let mut deleted = 0;
        for guests in Vec::from_iter(candidates).chunks(DELETES_PER_TRANSACTION) {
            let mut tx = self.begin_write().await?;
            Lock::Results.take(&mut tx).await?;
            for guest in guests {
                let delete = sqlx::query(concat!("DELETE FROM players WHERE id = $2 AND ", unused!()));
                deleted += delete.bind(created_before).bind(guest).execute(&mut *tx).await?.rows_affected();
            }
            tx.commit().await?;
        }
        Ok(deleted)
    }
}
