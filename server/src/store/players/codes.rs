//! The hashes of codes that let a device in, and the count of wrong guesses at them.

use chrono::{DateTime, Utc};
use uuid::Uuid;

use crate::store::db::codec::{instant, now_ms, parse};
use crate::store::{Result, Transaction};

/// Where a code or a sign-on account leads.
#[derive(Debug, Clone, Copy)]
pub(crate) struct WayIn {
    pub(crate) player: Uuid,
    /// The device that made the code, or linked the account.
    pub(crate) made_by: Option<Uuid>,
}

impl WayIn {
    pub(super) fn decode((player, made_by): (String, Option<String>)) -> Result<Self> {
        Ok(Self { player: parse(&player)?, made_by: made_by.as_deref().map(parse).transpose()? })
    }
}

impl Transaction {
    pub(crate) async fn insert_link_code(&mut self, hash: &str, device: Uuid, expires_at: DateTime<Utc>) -> Result<()> {
        sqlx::query("INSERT INTO link_codes (hash, device_id, expires_at) SELECT $1, id, $3 FROM devices WHERE id = $2")
            .bind(hash)
            .bind(device.to_string())
            .bind(expires_at.timestamp_millis())
            .execute(self.db())
            .await
            .map(drop)
    }

    pub(crate) async fn delete_link_code(&mut self, hash: &str) -> Result<()> {
        sqlx::query("DELETE FROM link_codes WHERE hash = $1").bind(hash).execute(self.db()).await.map(drop)
    }

    pub(crate) async fn replace_recovery_code(&mut self, hash: &str, device: Uuid) -> Result<()> {
        let replace = sqlx::query(
            "INSERT INTO recovery_codes (player_id, hash, created_at, made_by)
             SELECT player_id, $1, $3, id FROM devices WHERE id = $2
             ON CONFLICT (player_id) DO UPDATE SET hash = $1, created_at = $3, made_by = $2",
        );
        replace.bind(hash).bind(device.to_string()).bind(now_ms()).execute(self.db()).await.map(drop)
    }

    pub(crate) async fn delete_recovery_code(&mut self, player: Uuid) -> Result<()> {
        let delete = sqlx::query("DELETE FROM recovery_codes WHERE player_id = $1").bind(player.to_string());
        delete.execute(self.db()).await.map(drop)
    }

    pub(crate) async fn recovery_code_created_at(&mut self, player: Uuid) -> Result<Option<DateTime<Utc>>> {
        let query = sqlx::query_scalar("SELECT created_at FROM recovery_codes WHERE player_id = $1");
        Ok(query.bind(player.to_string()).fetch_optional(self.db()).await?.map(instant))
    }

    /// A code of either kind, if it is still good.
    pub(crate) async fn find_code(&mut self, hash: &str) -> Result<Option<WayIn>> {
        let query = sqlx::query_as(
            "SELECT player_id, device_id FROM link_codes JOIN devices ON devices.id = device_id
             WHERE hash = $1 AND expires_at > $2
             UNION ALL SELECT player_id, made_by FROM recovery_codes WHERE hash = $1",
        );
        query.bind(hash).bind(now_ms()).fetch_optional(self.db()).await?.map(WayIn::decode).transpose()
    }

    /// Returns how many there have been in the period, with this one. The guesser's next waits for the commit.
    pub(crate) async fn count_guess(&mut self, guesser: &str, until: DateTime<Utc>) -> Result<i64> {
        let count = sqlx::query_scalar(
            "INSERT INTO guesses (guesser, until, guesses) VALUES ($1, $2, 1)
             ON CONFLICT (guesser, until) DO UPDATE SET guesses = guesses.guesses + 1 RETURNING guesses",
        );
        let counts: Vec<i64> = count.bind(guesser).bind(until.timestamp_millis()).fetch_all(self.db()).await?;
        Ok(counts.iter().sum())
    }
}
