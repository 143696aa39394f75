use std::collections::HashSet;

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use chrono::{DateTime, Utc};
use lianliankan_shared::wire::Player;
use sha2::{Digest, Sha256};
use sqlx::AnyConnection;
use uuid::Uuid;

use super::bulk::{self, Cell};
use super::codec::{ids_in, instant, now_ms, parse};
use super::{Lock, Result, Store, rankings, rooms};

impl Store {
    /// Returns the new player and their token, which is stored only as a hash.
    pub(crate) async fn create_player(&self, name: String) -> Result<(Player, String)> {
        let (id, token) = (Uuid::new_v4(), random_secret());
        sqlx::query("INSERT INTO players (id, name, token_hash, created_at) VALUES ($1, $2, $3, $4)")
            .bind(id.to_string())
            .bind(&name)
            .bind(hash(&token))
            .bind(now_ms())
            .execute(&self.writers)
            .await?;
        Ok((Player::person(id, name), token))
    }

    pub(crate) async fn player_with_token(&self, token: &str) -> Result<Option<Player>> {
        let row: Option<(String, String)> = sqlx::query_as("SELECT id, name FROM players WHERE token_hash = $1")
            .bind(hash(token.trim()))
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

    /// Erases a player, with their rankings and whatever nobody else shares. Returns whether there was one.
    pub(crate) async fn erase_player(&self, id: Uuid) -> Result<bool> {
        let mut tx = self.begin_write().await?;
        Lock::Results.take(&mut tx).await?;
        rankings::withdraw(&mut tx, id, None).await?;
        rooms::delete_unshared(&mut tx, id).await?;
        let mut erased = 0;
        for statement in [
            "DELETE FROM games WHERE id IN (SELECT game_id FROM results WHERE player_id = $1)
               AND NOT EXISTS (SELECT 1 FROM results WHERE game_id = games.id AND player_id <> $1)",
            "DELETE FROM players WHERE id = $1",
        ] {
            erased = sqlx::query(statement).bind(id.to_string()).execute(&mut *tx).await?.rows_affected();
        }
        tx.commit().await?;
        Ok(erased > 0)
    }
}

/// Those of `ids` that have not been erased.
pub(super) async fn existing(db: &mut AnyConnection, ids: Vec<Uuid>) -> Result<HashSet<Uuid>> {
    let rows = ids.iter().map(|id| [Cell::text(id.to_string())]).collect();
    ids_in(bulk::run(db, "SELECT id FROM players WHERE id IN ({rows})", rows).await?)
}

pub(super) fn random_secret() -> String {
    BASE64_URL_SAFE_NO_PAD.encode(rand::random::<[u8; 32]>())
}

/// A token has 256 random bits, so it needs neither salt nor a slow hash.
fn hash(token: &str) -> String {
    BASE64_URL_SAFE_NO_PAD.encode(Sha256::digest(token))
}
