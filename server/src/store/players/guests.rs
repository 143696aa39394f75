//! Players who have left no trace.

use chrono::{DateTime, Utc};
use uuid::Uuid;

use crate::store::db::bulk::{self, Cell};
use crate::store::db::codec::{instant, parse};
use crate::store::{Result, Store, Transaction};

const KEEP_THOSE_WHO_PLAYED: &str = "UPDATE players SET kept = 1 WHERE id IN ({rows}) AND (
    EXISTS (SELECT 1 FROM results WHERE player_id = players.id)
    OR EXISTS (SELECT 1 FROM daily_attempts WHERE player_id = players.id)
    OR EXISTS (SELECT 1 FROM level_wins WHERE player_id = players.id)
    OR EXISTS (SELECT 1 FROM regulars WHERE player_id = players.id)
    OR EXISTS (SELECT 1 FROM ranking_entries WHERE player_id = players.id))";
/// These traces pass, so whoever has only them is looked at again.
const DELETE_THE_IDLE: &str = "DELETE FROM players WHERE id IN ({rows}) AND kept = 0
    AND NOT EXISTS (SELECT 1 FROM seekers WHERE player_id = players.id)
    AND NOT EXISTS (SELECT 1 FROM room_members WHERE player_id = players.id)
    AND NOT EXISTS (SELECT 1 FROM contests WHERE organiser_id = players.id)
    AND NOT EXISTS (SELECT 1 FROM contest_players WHERE player_id = players.id)
    AND NOT EXISTS (SELECT 1 FROM rooms WHERE creator_id = players.id)
    RETURNING id";

/// A player who may be an unused guest.
#[derive(Debug, Clone, Copy)]
pub(crate) struct OldGuest {
    created_at: DateTime<Utc>,
    id: Uuid,
}

impl OldGuest {
    /// Before any.
    pub(crate) const START: Self = Self { created_at: DateTime::<Utc>::MIN_UTC, id: Uuid::nil() };
}

impl Store {
    /// Oldest first, from the one after `after`. Those whom an earlier sweep found to have played are not read.
    pub(crate) async fn old_guests(
        &self,
        created_before: DateTime<Utc>,
        after: OldGuest,
        limit: i64,
    ) -> Result<Vec<OldGuest>> {
        let rows: Vec<(i64, String)> = sqlx::query_as(
            "SELECT created_at, id FROM players WHERE kept = 0 AND created_at < $1 AND (created_at, id) > ($2, $3)
             ORDER BY created_at, id LIMIT $4",
        )
        .bind(created_before.timestamp_millis())
        .bind(after.created_at.timestamp_millis())
        .bind(after.id.to_string())
        .bind(limit)
        .fetch_all(&self.readers)
        .await?;
        rows.iter().map(|(created_at, id)| Ok(OldGuest { created_at: instant(*created_at), id: parse(id)? })).collect()
    }
}

impl Transaction {
    /// Has the sweep spare a player for good, though they may never finish a game.
    pub(crate) async fn mark_regular(&mut self, player: Uuid) -> Result<()> {
        let mark = sqlx::query(
            "INSERT INTO regulars (player_id, unseen) SELECT id, 0 FROM players WHERE id = $1 ON CONFLICT DO NOTHING",
        );
        mark.bind(player.to_string()).execute(self.db()).await.map(drop)
    }

    /// Deletes those who are no regulars, and have no result, progress, wait, room, seat or contest. Returns how many.
    pub(crate) async fn delete_unused_guests(&mut self, guests: &[OldGuest]) -> Result<usize> {
        self.lock_players(guests.iter().map(|guest| guest.id).collect()).await?;
        let rows = || guests.iter().map(|guest| [Cell::text(guest.id.to_string())]).collect();
        bulk::run(self.db(), KEEP_THOSE_WHO_PLAYED, rows()).await?;
        Ok(bulk::run(self.db(), DELETE_THE_IDLE, rows()).await?.len())
    }
}
