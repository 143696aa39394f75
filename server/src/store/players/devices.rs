//! The devices on which a player is known, each by a token of its own.

use chrono::{DateTime, Utc};
use lianliankan_shared::wire::Player;
use uuid::Uuid;

use crate::store::db::bulk::{self, Cell};
use crate::store::db::codec::{instant, now_ms, parse, token_holder};
use crate::store::{Result, Signal, Store, Transaction};

#[derive(Debug)]
pub(crate) struct DeviceRow {
    pub(crate) id: Uuid,
    pub(crate) label: String,
    pub(crate) created_at: DateTime<Utc>,
    pub(crate) used_at: DateTime<Utc>,
}

/// A device, with what has to be known of its player for any request.
pub(crate) struct TokenRow {
    pub(crate) device: Uuid,
    pub(crate) used_at: DateTime<Utc>,
    pub(crate) player: Player,
    pub(crate) is_admin: bool,
    pub(crate) is_suspended: bool,
}

fn decode((id, label, created_at, used_at): (String, String, i64, i64)) -> Result<DeviceRow> {
    Ok(DeviceRow { id: parse(&id)?, label, created_at: instant(created_at), used_at: instant(used_at) })
}

impl Store {
    pub(crate) async fn token(&self, token_hash: &str) -> Result<Option<TokenRow>> {
        let query = sqlx::query_as(
            "SELECT devices.id, used_at, player_id, name, declared_bot, admin, suspended
             FROM devices JOIN players ON players.id = player_id WHERE devices.token_hash = $1",
        );
        let decode =
            |(device, used_at, id, name, is_bot, admin, suspended): (String, i64, String, String, i64, i64, i64)| {
                let (device, used_at, player) = (parse(&device)?, instant(used_at), token_holder(&id, name, is_bot)?);
                Ok(TokenRow { device, used_at, player, is_admin: admin != 0, is_suspended: suspended != 0 })
            };
        query.bind(token_hash).fetch_optional(&self.readers).await?.map(decode).transpose()
    }

    /// Gives a row to a first device that has none: its player was stored or exported by the first release. Returns
    /// whether there is such a player.
    pub(crate) async fn adopt_first_device(&self, token_hash: &str, label: &str) -> Result<bool> {
        // Read first, so that a false token costs no write.
        let player = sqlx::query("SELECT 1 FROM players WHERE token_hash = $1").bind(token_hash);
        if player.fetch_optional(&self.readers).await?.is_none() {
            return Ok(false);
        }
        let adopt = sqlx::query(
            "INSERT INTO devices (id, player_id, token_hash, label, created_at, used_at)
             SELECT $2, id, token_hash, $3, created_at, $4 FROM players WHERE token_hash = $1 ON CONFLICT DO NOTHING",
        );
        let adopt = adopt.bind(token_hash).bind(Uuid::new_v4().to_string()).bind(label).bind(now_ms());
        adopt.execute(&self.writers).await.map(|_| true)
    }

    pub(crate) async fn mark_devices_used(&self, devices: impl Iterator<Item = Uuid>) -> Result<()> {
        let update = "WITH used (id, at) AS (VALUES {rows})
            UPDATE devices SET used_at = used.at FROM used WHERE devices.id = used.id";
        let rows = devices.map(|id| [Cell::text(id.to_string()), Cell::integer(now_ms())]).collect();
        let mut tx = self.begin_write().await?;
        bulk::run(tx.db(), update, rows).await?;
        tx.commit().await
    }
}

impl Transaction {
    /// Those used most recently come first.
    pub(crate) async fn devices_of(&mut self, player: Uuid) -> Result<Vec<DeviceRow>> {
        let query = sqlx::query_as(
            "SELECT id, label, created_at, used_at FROM devices WHERE player_id = $1 ORDER BY used_at DESC",
        );
        query.bind(player.to_string()).fetch_all(self.db()).await?.into_iter().map(decode).collect()
    }

    pub(crate) async fn insert_device(&mut self, player: Uuid, token_hash: &str, label: &str) -> Result<()> {
        let insert = sqlx::query(
            "INSERT INTO devices (id, player_id, token_hash, label, created_at, used_at) VALUES ($1, $2, $3, $4, $5, $5)",
        );
        let insert = insert.bind(Uuid::new_v4().to_string()).bind(player.to_string());
        insert.bind(token_hash).bind(label).bind(now_ms()).execute(self.db()).await.map(drop)
    }

    /// Has each of the player's sockets look at its token again, after the commit.
    pub(crate) async fn signal_tokens_of(&mut self, player: Uuid) -> Result<()> {
        let query = sqlx::query_scalar("SELECT token_hash FROM devices WHERE player_id = $1").bind(player.to_string());
        query
            .fetch_all(self.db())
            .await?
            .into_iter()
            .for_each(|token_hash| self.signal(Signal::TokenChanged { token_hash }));
        Ok(())
    }

    /// Ends its token and closes its sockets. Returns whether the player had it.
    pub(crate) async fn delete_device(&mut self, player: Uuid, device: Uuid) -> Result<bool> {
        let delete = sqlx::query_scalar("DELETE FROM devices WHERE id = $1 AND player_id = $2 RETURNING token_hash");
        let deleted: Vec<String> =
            delete.bind(device.to_string()).bind(player.to_string()).fetch_all(self.db()).await?;
        let Some(token_hash) = deleted.into_iter().next() else { return Ok(false) };
        // Or it would be adopted again. No hash looks like an id.
        let end_first = sqlx::query("UPDATE players SET token_hash = id WHERE token_hash = $1").bind(&token_hash);
        end_first.execute(self.db()).await?;
        self.signal(Signal::TokenChanged { token_hash });
        Ok(true)
    }
}
