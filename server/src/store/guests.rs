//! Players who have left no trace.

use std::collections::BTreeSet;

use chrono::{DateTime, Utc};
use futures_util::TryStreamExt;
use uuid::Uuid;

use super::codec::parse;
use super::{Result, Store, Transaction};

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
    /// Those who have no result, progress, wait or room of their own.
    pub(crate) async fn unused_players(&self, created_before: DateTime<Utc>) -> Result<BTreeSet<Uuid>> {
        let query = sqlx::query_scalar::<_, String>(concat!("SELECT id FROM players WHERE ", unused!()));
        let ids = query.bind(created_before.timestamp_millis()).fetch(&self.readers);
        ids.and_then(|id| std::future::ready(parse::<Uuid>(&id))).try_collect().await
    }
}

impl Transaction {
    /// Returns whether it did. Needs `Lock::Results`.
    pub(crate) async fn delete_player_if_unused(&mut self, id: Uuid, created_before: DateTime<Utc>) -> Result<bool> {
        let delete = sqlx::query(concat!("DELETE FROM players WHERE id = $2 AND ", unused!()));
        let deleted = delete.bind(created_before.timestamp_millis()).bind(id.to_string()).execute(self.db()).await?;
        Ok(deleted.rows_affected() > 0)
    }
}
