//! Players, and the ways in which they are known.

pub(super) mod accounts;
pub(super) mod bans;
pub(super) mod bots;
pub(super) mod codes;
pub(super) mod devices;
pub(super) mod guests;
pub(super) mod invitations;

use std::collections::{HashMap, HashSet};

use chrono::{DateTime, Utc};
use lianliankan_shared::wire::Player;
use sqlx::Row;
use sqlx::any::AnyRow;
use uuid::Uuid;

use crate::store::db::bulk::{self, Cell};
use crate::store::db::codec::{ids_in, instant, now_ms, token_holder};
use crate::store::{Change, Engine, Result, Store, Transaction};

impl Store {
    /// Players who do not exist are left out.
    pub(crate) async fn players(&self, ids: impl IntoIterator<Item = Uuid>) -> Result<HashMap<Uuid, Player>> {
        let ids: Vec<_> = HashSet::<_>::from_iter(ids).into_iter().map(|id| [Cell::text(id.to_string())]).collect();
        if ids.is_empty() {
            return Ok(HashMap::new());
        }
        let select = "SELECT id, name, declared_bot FROM players WHERE id IN ({rows})";
        let player = |row: AnyRow| {
            let player = token_holder(row.try_get(0)?, row.try_get(1)?, row.try_get(2)?)?;
            Ok((player.id, player))
        };
        bulk::run(&mut *self.readers.acquire().await?, select, ids).await?.into_iter().map(player).collect()
    }

    /// The player, and when they were created.
    pub(crate) async fn player(&self, id: Uuid) -> Result<Option<(Player, DateTime<Utc>)>> {
        let row: Option<(String, i64, i64)> =
            sqlx::query_as("SELECT name, declared_bot, created_at FROM players WHERE id = $1")
                .bind(id.to_string())
                .fetch_optional(&self.readers)
                .await?;
        Ok(row.map(|(name, declared_bot, created_at)| (Player::new(id, name, declared_bot != 0), instant(created_at))))
    }
}

impl Transaction {
    /// `token_hash` is a column that is no longer read, and that must be unique.
    pub(crate) async fn insert_player(&mut self, player: &Player) -> Result<()> {
        sqlx::query("INSERT INTO players (id, name, token_hash, created_at, declared_bot) VALUES ($1, $2, $1, $3, $4)")
            .bind(player.id.to_string())
            .bind(&player.name)
            .bind(now_ms())
            .bind(i64::from(player.declared_bot))
            .execute(self.db())
            .await
            .map(drop)
    }

    /// Until the commit, nobody else can change these players' records, or erase them. Returns those who exist.
    pub(crate) async fn lock_players(&mut self, ids: Vec<Uuid>) -> Result<HashSet<Uuid>> {
        let ids = ids.iter().map(Uuid::to_string);
        ids_in(match self.engine {
            // SQLite has one writer at a time.
            Engine::Sqlite => {
                let rows = ids.map(|id| [Cell::text(id)]).collect();
                bulk::run(self.db(), "SELECT id FROM players WHERE id IN ({rows})", rows).await?
            }
            // In order, so that no two transactions deadlock.
            Engine::Postgres => {
                let lock =
                    "SELECT id FROM players WHERE id = ANY(string_to_array($1, ' ')) ORDER BY id FOR NO KEY UPDATE";
                sqlx::query(lock).bind(ids.collect::<Vec<_>>().join(" ")).fetch_all(self.db()).await?
            }
        })
    }

    pub(crate) async fn rename_player(&mut self, player: Uuid, name: &str, by_admin: bool) -> Result<()> {
        self.record(Change::PlayerRenamed { player });
        let rename = sqlx::query("UPDATE players SET name = $2, renamed_by_admin = $3 WHERE id = $1");
        rename.bind(player.to_string()).bind(name).bind(i64::from(by_admin)).execute(self.db()).await.map(drop)
    }

    /// Has the next sweep of unused guests look at a player whose records have shrunk.
    pub(crate) async fn reconsider_guest(&mut self, id: Uuid) -> Result<()> {
        let update = sqlx::query("UPDATE players SET kept = 0 WHERE id = $1").bind(id.to_string());
        update.execute(self.db()).await.map(drop)
    }

    pub(crate) async fn delete_player(&mut self, id: Uuid) -> Result<()> {
        self.record(Change::PlayerErased { player: id });
        sqlx::query("DELETE FROM players WHERE id = $1").bind(id.to_string()).execute(self.db()).await.map(drop)
    }
}
