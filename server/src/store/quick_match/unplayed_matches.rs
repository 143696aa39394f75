//! Each player's last quick match with a person, until they finish one.

use chrono::{DateTime, Utc};
use uuid::Uuid;

use crate::base::RoomCode;
use crate::store::db::codec::instant;
use crate::store::{Result, Store, Transaction};

#[derive(Debug, Clone, Copy)]
pub(crate) struct UnplayedMatch {
    pub(crate) queued_at: DateTime<Utc>,
    pub(crate) matched_at: DateTime<Utc>,
    pub(crate) sat_down: bool,
    /// How many matches before this one the player did not come to.
    pub(crate) misses: u32,
}

impl Store {
    /// Does nothing unless `room` is the player's match, and was made after `matched_after`.
    pub(crate) async fn mark_sat_down(&self, player: Uuid, room: RoomCode, matched_after: DateTime<Utc>) -> Result<()> {
        sqlx::query(
            "UPDATE unplayed_matches SET sat_down = 1 WHERE player_id = $1 AND room_code = $2 AND matched_at > $3",
        )
        .bind(player.to_string())
        .bind(room.to_string())
        .bind(matched_after.timestamp_millis())
        .execute(&self.writers)
        .await
        .map(drop)
    }
}

impl Transaction {
    pub(crate) async fn unplayed_match(&mut self, player: Uuid) -> Result<Option<UnplayedMatch>> {
        let query =
            sqlx::query_as("SELECT queued_at, matched_at, sat_down, misses FROM unplayed_matches WHERE player_id = $1");
        let row: Option<(i64, i64, i64, i64)> = query.bind(player.to_string()).fetch_optional(self.db()).await?;
        Ok(row.map(|(queued_at, matched_at, sat_down, misses)| UnplayedMatch {
            queued_at: instant(queued_at),
            matched_at: instant(matched_at),
            sat_down: sat_down == 1,
            misses: misses as u32,
        }))
    }

    pub(crate) async fn save_unplayed_match(&mut self, player: Uuid, room: RoomCode, new: UnplayedMatch) -> Result<()> {
        sqlx::query(
            "INSERT INTO unplayed_matches (player_id, room_code, queued_at, matched_at, sat_down, misses)
             SELECT id, $2, $3, $4, $5, $6 FROM players WHERE id = $1
             ON CONFLICT (player_id)
               DO UPDATE SET room_code = $2, queued_at = $3, matched_at = $4, sat_down = $5, misses = $6",
        )
        .bind(player.to_string())
        .bind(room.to_string())
        .bind(new.queued_at.timestamp_millis())
        .bind(new.matched_at.timestamp_millis())
        .bind(i64::from(new.sat_down))
        .bind(i64::from(new.misses))
        .execute(self.db())
        .await
        .map(drop)
    }

    pub(crate) async fn delete_unplayed_match(&mut self, player: Uuid) -> Result<()> {
        let delete = sqlx::query("DELETE FROM unplayed_matches WHERE player_id = $1").bind(player.to_string());
        delete.execute(self.db()).await.map(drop)
    }
}
