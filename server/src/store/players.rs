use std::collections::HashSet;

use chrono::{DateTime, Utc};
use lianliankan_shared::wire::Player;
use uuid::Uuid;

use super::bulk::{self, Cell};
use super::codec::{ids_in, instant, now_ms, parse};
use super::{Result, Store, Transaction};

impl Store {
    pub(crate) async fn insert_player(&self, player: &Player, token_hash: &str) -> Result<()> {
        sqlx::query("INSERT INTO players (id, name, token_hash, created_at) VALUES ($1, $2, $3, $4)")
            .bind(player.id.to_string())
            .bind(&player.name)
            .bind(token_hash)
            .bind(now_ms())
            .execute(&self.writers)
            .await
            .map(drop)
    }

    pub(crate) async fn player_with_token_hash(&self, token_hash: &str) -> Result<Option<Player>> {
        let row: Option<(String, String)> = sqlx::query_as("SELECT id, name FROM players WHERE token_hash = $1")
            .bind(token_hash)
            .fetch_optional(&self.readers)
            .await?;
        row.map(|(id, name)| Ok(Player::person(parse(&id)?, name))).transpose()
    }

    /// The player, and when they were created.
    pub(crate) async fn player(&self, id: Uuid) -> Result<Option<(Player, DateTime<Utc>)>> {
        let row: Option<(String, i64)> = sqlx::query_as("SELECT name, created_at FROM players WHERE id = $1")
            .bind(id.to_string())
            .fetch_optional(&self.readers)
            .await?;
        Ok(row.map(|(name, created_at)| (Player::person(id, name), instant(created_at))))
    }

    pub(crate) async fn rename_player(&self, id: Uuid, name: &str) -> Result<()> {
        let rename = sqlx::query("UPDATE players SET name = $2 WHERE id = $1").bind(id.to_string()).bind(name);
        rename.execute(&self.writers).await.map(drop)
    }
}

impl Transaction {
    /// Those of `ids` that have not been erased.
    pub(crate) async fn existing_players(&mut self, ids: Vec<Uuid>) -> Result<HashSet<Uuid>> {
        let rows = ids.iter().map(|id| [Cell::text(id.to_string())]).collect();
        ids_in(bulk::run(self.db(), "SELECT id FROM players WHERE id IN ({rows})", rows).await?)
    }

    /// Returns whether there was one. Needs `Lock::Results`.
    pub(crate) async fn delete_player(&mut self, id: Uuid) -> Result<bool> {
        let delete = sqlx::query("DELETE FROM players WHERE id = $1").bind(id.to_string());
        Ok(delete.execute(self.db()).await?.rows_affected() > 0)
    }
}
