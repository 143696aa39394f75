//! Whom a player keeps away from.

use std::collections::HashSet;

use uuid::Uuid;

use crate::store::db::codec::{ids_in, parse};
use crate::store::{Result, Transaction};

impl Transaction {
    pub(crate) async fn blocked_by(&mut self, player: Uuid) -> Result<HashSet<Uuid>> {
        let query = sqlx::query("SELECT blocked_id FROM blocks WHERE player_id = $1").bind(player.to_string());
        ids_in(query.fetch_all(self.db()).await?)
    }

    /// Whether either has blocked the other.
    pub(crate) async fn are_apart(&mut self, [one, other]: [Uuid; 2]) -> Result<bool> {
        let query = sqlx::query(
            "SELECT 1 FROM blocks WHERE (player_id = $1 AND blocked_id = $2) OR (player_id = $2 AND blocked_id = $1)",
        );
        Ok(!query.bind(one.to_string()).bind(other.to_string()).fetch_all(self.db()).await?.is_empty())
    }

    /// The pairs in the quick-match queue of whom either has blocked the other, each way round.
    pub(crate) async fn seekers_apart(&mut self) -> Result<HashSet<[Uuid; 2]>> {
        let query = sqlx::query_as(
            "SELECT player_id, blocked_id FROM blocks
             WHERE player_id IN (SELECT player_id FROM seekers)
               AND EXISTS (SELECT 1 FROM seekers WHERE seekers.player_id = blocked_id)",
        );
        let rows: Vec<(String, String)> = query.fetch_all(self.db()).await?;
        let both_ways = rows.iter().flat_map(|(one, other)| [[one, other], [other, one]]);
        both_ways.map(|[one, other]| Ok([parse(one)?, parse(other)?])).collect()
    }

    pub(crate) async fn set_blocked(&mut self, player: Uuid, other: Uuid, blocked: bool) -> Result<()> {
        let change = sqlx::query(if blocked {
            "INSERT INTO blocks (player_id, blocked_id) VALUES ($1, $2) ON CONFLICT DO NOTHING"
        } else {
            "DELETE FROM blocks WHERE player_id = $1 AND blocked_id = $2"
        });
        change.bind(player.to_string()).bind(other.to_string()).execute(self.db()).await.map(drop)
    }
}
