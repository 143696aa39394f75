//! The runs of the server that own rooms. Leases are on the database's clock, and need PostgreSQL.

use std::time::Duration;

use sqlx::AnyConnection;
use uuid::Uuid;

use crate::base::Uptime;
use crate::store::db::codec::{now_ms, parse};
use crate::store::db::open::Engine;
use crate::store::{Result, Store, Transaction};

macro_rules! database_now_ms {
    () => {
        "CAST(EXTRACT(EPOCH FROM clock_timestamp()) * 1000 AS BIGINT)"
    };
}

impl Store {
    /// Registers this run of the server, and retires all earlier ones.
    pub(crate) async fn become_only_node(&self, node: Uuid) -> Result<()> {
        let mut tx = self.begin_write().await?;
        let earlier = sqlx::query_as("DELETE FROM nodes RETURNING id, uptime_ms").fetch_all(tx.db()).await?;
        release_rooms(tx.db(), earlier).await?;
        sqlx::query("INSERT INTO nodes (id, uptime_ms) VALUES ($1, 0)").bind(node.to_string()).execute(tx.db()).await?;
        tx.commit().await
    }

    pub(crate) async fn retire_node(&self, node: Uuid) -> Result<()> {
        let mut tx = self.begin_write().await?;
        let retire = sqlx::query_as("DELETE FROM nodes WHERE id = $1 RETURNING id, uptime_ms").bind(node.to_string());
        let retired = retire.fetch_all(tx.db()).await?;
        release_rooms(tx.db(), retired).await?;
        tx.commit().await
    }

    pub(crate) async fn other_nodes(&self, node: Uuid) -> Result<Vec<Uuid>> {
        let query = sqlx::query_scalar("SELECT id FROM nodes WHERE id <> $1").bind(node.to_string());
        query.fetch_all(&self.readers).await?.iter().map(|id: &String| parse(id)).collect()
    }

    /// One lease covers all of a node's rooms. A node that has been retired comes back, but without them.
    pub(crate) async fn renew_lease(&self, node: Uuid, duration: Duration) -> Result<()> {
        sqlx::query(concat!(
            "INSERT INTO nodes (id, uptime_ms, lease_until) VALUES ($1, 0, $2 + ",
            database_now_ms!(),
            ") ON CONFLICT (id) DO UPDATE SET lease_until = excluded.lease_until"
        ))
        .bind(node.to_string())
        .bind(duration.as_millis() as i64)
        .execute(&self.writers)
        .await
        .map(drop)
    }

    /// Retires the nodes whose leases have run out, and any that ran alone before the cluster.
    pub(crate) async fn retire_lapsed_nodes(&self) -> Result<()> {
        let mut tx = self.begin_write().await?;
        // A node whose row is locked is in the middle of a write, and is left for next time.
        let lapsed = sqlx::query_as(concat!(
            "DELETE FROM nodes WHERE id IN (SELECT id FROM nodes WHERE COALESCE(lease_until, 0) < ",
            database_now_ms!(),
            " FOR UPDATE SKIP LOCKED) RETURNING id, uptime_ms"
        ));
        let lapsed = lapsed.fetch_all(tx.db()).await?;
        release_rooms(tx.db(), lapsed).await?;
        tx.commit().await
    }
}

impl Transaction {
    /// Keeps the node from being retired before the commit, but not from renewing its lease. A long transaction begins with
    /// this, and records its uptime last. Returns false if the node has been retired already.
    pub(crate) async fn keep_node(&mut self, node: Uuid) -> Result<bool> {
        if self.engine == Engine::Sqlite {
            return Ok(true);
        }
        let lock = sqlx::query("SELECT 1 FROM nodes WHERE id = $1 FOR KEY SHARE").bind(node.to_string());
        Ok(lock.fetch_optional(self.db()).await?.is_some())
    }

    /// Also locks the node's row, so that it is not retired before the commit. Returns false if it already has been.
    pub(crate) async fn record_uptime(&mut self, node: Uuid, now: Uptime) -> Result<bool> {
        let update = sqlx::query("UPDATE nodes SET uptime_ms = $2 WHERE id = $1").bind(node.to_string());
        Ok(update.bind(now.as_ms() as i64).execute(self.db()).await?.rows_affected() == 1)
    }
}

/// Puts the rooms of retired nodes to sleep, with their clocks where the nodes' last writes left them.
async fn release_rooms(db: &mut AnyConnection, nodes: Vec<(String, i64)>) -> Result<()> {
    for (node, uptime_ms) in nodes {
        sqlx::query(
            "UPDATE rooms SET node_id = NULL, saved_at = $3, ran_on_ms = ran_on_ms + $2 - saved_uptime_ms
             WHERE node_id = $1",
        )
        .bind(node)
        .bind(uptime_ms)
        .bind(now_ms())
        .execute(&mut *db)
        .await?;
    }
    Ok(())
}
