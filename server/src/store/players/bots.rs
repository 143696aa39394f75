//! Players who have declared themselves bots.

use std::collections::HashSet;

use uuid::Uuid;

use crate::store::db::bulk::{self, Cell};
use crate::store::db::codec::ids_in;
use crate::store::{Result, Transaction};

impl Transaction {
    pub(crate) async fn bots_among(&mut self, players: Vec<Uuid>) -> Result<HashSet<Uuid>> {
        let rows = players.iter().map(|id| [Cell::text(id.to_string())]).collect();
        ids_in(bulk::run(self.db(), "SELECT id FROM players WHERE declared_bot = 1 AND id IN ({rows})", rows).await?)
    }

    /// Whether the player has a result, or is in a room, a queue or a contest.
    pub(crate) async fn has_begun_playing(&mut self, player: Uuid) -> Result<bool> {
        let query = sqlx::query(
            "SELECT 1 FROM players WHERE id = $1 AND (
               EXISTS (SELECT 1 FROM results WHERE player_id = $1)
               OR EXISTS (SELECT 1 FROM daily_attempts WHERE player_id = $1)
               OR EXISTS (SELECT 1 FROM room_members WHERE player_id = $1)
               OR EXISTS (SELECT 1 FROM seekers WHERE player_id = $1)
               OR EXISTS (SELECT 1 FROM contest_players WHERE player_id = $1))",
        );
        Ok(query.bind(player.to_string()).fetch_optional(self.db()).await?.is_some())
    }

    pub(crate) async fn mark_as_bot(&mut self, player: Uuid) -> Result<()> {
        let update = sqlx::query("UPDATE players SET declared_bot = 1 WHERE id = $1").bind(player.to_string());
        update.execute(self.db()).await.map(drop)
    }
}
