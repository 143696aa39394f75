//! The devices on which a player is known, each by a token of its own.

use sqlx::FromRow;
use std::collections::HashMap;

use chrono::{DateTime, Utc};
use lianliankan_shared::wire::Player;
use uuid::Uuid;

use crate::store::db::bulk::{self, Cell};
use crate::store::db::codec::{instant, now_ms, parse, token_holder};
use crate::store::{Change, Result, Store, Transaction};

#[derive(Debug)]
pub(crate) struct DeviceRow {
    pub(crate) id: Uuid,
    pub(crate) label: String,
    pub(crate) created_at: DateTime<Utc>,
    pub(crate) used_at: DateTime<Utc>,
    /// The device whose code or account link this one came in by.
    pub(crate) let_in_by: Option<Uuid>,
    pub(crate) made_recovery_code: bool,
    pub(crate) linked_account: bool,
}

/// A device, with what has to be known of its player for any request.
#[derive(Clone)]
pub(crate) struct TokenRow {
    pub(crate) device: Uuid,
    pub(crate) used_at: DateTime<Utc>,
    pub(crate) player: Player,
    pub(crate) is_admin: bool,
    pub(crate) is_suspended: bool,
    pub(crate) is_renamed_by_admin: bool,
}

type Columns = (String, String, i64, i64, Option<String>, i64, i64);

fn decode((id, label, created_at, used_at, let_in_by, recovery_codes, accounts): Columns) -> Result<DeviceRow> {
    Ok(DeviceRow {
        id: parse(&id)?,
        label,
        created_at: instant(created_at),
        used_at: instant(used_at),
        let_in_by: let_in_by.as_deref().map(parse).transpose()?,
        made_recovery_code: recovery_codes > 0,
        linked_account: accounts > 0,
    })
}

impl Store {
    /// By the token's hash. Those that no device has are left out.
    pub(crate) async fn tokens(&self, hashes: impl Iterator<Item = String>) -> Result<HashMap<String, TokenRow>> {
        let select = "SELECT devices.token_hash, devices.id, used_at, player_id, name, declared_bot, admin, suspended,
              renamed_by_admin
            FROM devices JOIN players ON players.id = player_id WHERE devices.token_hash IN ({rows})";
        type Row = (String, String, i64, String, String, i64, i64, i64, i64);
        let decode = |(hash, device, used_at, id, name, is_bot, admin, suspended, renamed_by_admin): Row| {
            let row = TokenRow {
                device: parse(&device)?,
                used_at: instant(used_at),
                player: token_holder(&id, name, is_bot)?,
                is_admin: admin != 0,
                is_suspended: suspended != 0,
                is_renamed_by_admin: renamed_by_admin != 0,
            };
            Ok((hash, row))
        };
        let hashes = hashes.map(|hash| [Cell::text(hash)]).collect();
        let rows = bulk::run(&mut *self.readers.acquire().await?, select, hashes).await?;
        rows.iter().map(|row| decode(Row::from_row(row)?)).collect()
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
    /// The most recently used devices come first.
    pub(crate) async fn devices_of(&mut self, player: Uuid) -> Result<Vec<DeviceRow>> {
        let query = sqlx::query_as(
            "SELECT id, label, created_at, used_at, let_in_by,
               (SELECT COUNT(*) FROM recovery_codes WHERE player_id = $1 AND made_by = devices.id),
               (SELECT COUNT(*) FROM accounts WHERE player_id = $1 AND linked_by = devices.id)
             FROM devices WHERE player_id = $1 ORDER BY used_at DESC",
        );
        query.bind(player.to_string()).fetch_all(self.db()).await?.into_iter().map(decode).collect()
    }

    pub(crate) async fn insert_device(
        &mut self,
        player: Uuid,
        token_hash: &str,
        label: &str,
        let_in_by: Option<Uuid>,
    ) -> Result<()> {
        let insert = sqlx::query(
            "INSERT INTO devices (id, player_id, token_hash, label, created_at, used_at, let_in_by)
             VALUES ($1, $2, $3, $4, $5, $5, $6)",
        );
        let insert = insert.bind(Uuid::new_v4().to_string()).bind(player.to_string()).bind(token_hash).bind(label);
        insert.bind(now_ms()).bind(let_in_by.map(|id| id.to_string())).execute(self.db()).await.map(drop)
    }

    /// Has each of the player's sockets look at its token again, after the commit.
    pub(crate) async fn recheck_tokens_of(&mut self, player: Uuid) -> Result<()> {
        let query = sqlx::query_scalar("SELECT token_hash FROM devices WHERE player_id = $1").bind(player.to_string());
        query
            .fetch_all(self.db())
            .await?
            .into_iter()
            .for_each(|token_hash| self.record(Change::TokenChanged { token_hash }));
        Ok(())
    }

    /// Ends its token and its link codes, and closes its sockets. Whatever else it made now counts as made by the
    /// device that let it in. Otherwise an intruder could hide a recovery code by signing out after making it.
    pub(crate) async fn delete_device(&mut self, player: Uuid, device: Uuid) -> Result<()> {
        let (player, device) = (player.to_string(), device.to_string());
        let delete = "DELETE FROM devices WHERE player_id = $1 AND id = $2 RETURNING token_hash, let_in_by";
        let mut deleted: Vec<(String, Option<String>)> =
            sqlx::query_as(delete).bind(&player).bind(&device).fetch_all(self.db()).await?;
        let Some((token_hash, let_in_by)) = deleted.pop() else { return Ok(()) };
        for pass_on in [
            "UPDATE devices SET let_in_by = $3 WHERE player_id = $1 AND let_in_by = $2",
            "UPDATE recovery_codes SET made_by = $3 WHERE player_id = $1 AND made_by = $2",
            "UPDATE accounts SET linked_by = $3 WHERE player_id = $1 AND linked_by = $2",
        ] {
            sqlx::query(pass_on).bind(&player).bind(&device).bind(let_in_by.clone()).execute(self.db()).await?;
        }
        self.record(Change::TokenChanged { token_hash });
        Ok(())
    }
}
