//! Who has the site open, on any node, and who hides that from their rivals.

use std::collections::HashSet;

use chrono::{DateTime, Utc};
use uuid::Uuid;

use crate::store::db::bulk::{self, Cell};
use crate::store::db::codec::{ids_in, now_ms};
use crate::store::{Result, Store, Transaction};

impl Store {
    pub(crate) async fn is_unseen(&self, player: Uuid) -> Result<bool> {
        let query = sqlx::query("SELECT 1 FROM regulars WHERE player_id = $1 AND unseen = 1");
        Ok(query.bind(player.to_string()).fetch_optional(&self.readers).await?.is_some())
    }

    pub(crate) async fn set_unseen(&self, player: Uuid, unseen: bool) -> Result<()> {
        let set = sqlx::query(
            "INSERT INTO regulars (player_id, unseen) SELECT id, $2 FROM players WHERE id = $1
             ON CONFLICT (player_id) DO UPDATE SET unseen = $2",
        );
        set.bind(player.to_string()).bind(i64::from(unseen)).execute(&self.writers).await.map(drop)
    }

    /// Those of `players` who are here and let `viewer` know it.
    pub(crate) async fn visitors_seen_by(
        &self,
        viewer: Uuid,
        players: impl Iterator<Item = Uuid>,
        since: DateTime<Utc>,
    ) -> Result<HashSet<Uuid>> {
        let select = "WITH asked (id, viewer, since) AS (VALUES {rows}) SELECT id FROM asked
            WHERE EXISTS (SELECT 1 FROM visitors WHERE player_id = asked.id AND seen_at > asked.since)
              AND NOT EXISTS (SELECT 1 FROM regulars WHERE player_id = asked.id AND unseen = 1)
              AND NOT EXISTS (SELECT 1 FROM blocks WHERE player_id = asked.id AND blocked_id = asked.viewer)";
        let row = |id: Uuid| [Cell::text(id.to_string()), Cell::text(viewer.to_string()), Cell::instant(since)];
        ids_in(bulk::run(&mut *self.readers.acquire().await?, select, players.map(row).collect()).await?)
    }
}

impl Transaction {
    pub(crate) async fn add_visitors(&mut self, node: Uuid, players: impl Iterator<Item = &Uuid>) -> Result<()> {
        let insert = "INSERT INTO visitors (node_id, player_id, seen_at) VALUES {rows} ON CONFLICT DO NOTHING";
        let row = |id: &Uuid| [Cell::text(node.to_string()), Cell::text(id.to_string()), Cell::integer(now_ms())];
        bulk::run(self.db(), insert, players.map(row).collect()).await.map(drop)
    }

    pub(crate) async fn remove_visitors(&mut self, node: Uuid, players: impl Iterator<Item = &Uuid>) -> Result<()> {
        let delete = format!("DELETE FROM visitors WHERE node_id = '{node}' AND player_id IN ({{rows}})");
        bulk::run(self.db(), &delete, players.map(|id| [Cell::text(id.to_string())]).collect()).await.map(drop)
    }

    pub(crate) async fn renew_visitors(&mut self, node: Uuid) -> Result<()> {
        let renew = sqlx::query("UPDATE visitors SET seen_at = $2 WHERE node_id = $1");
        renew.bind(node.to_string()).bind(now_ms()).execute(self.db()).await.map(drop)
    }
}
