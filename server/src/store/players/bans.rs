//! Accounts that may not sign on: those that are or were linked to a suspended player.
//!
//! While the player exists, the ban follows from their suspension, and has no row. Erasing the player writes it down.

use chrono::{DateTime, Utc};
use uuid::Uuid;

use super::accounts::AccountRow;
use crate::store::db::codec::{instant, now_ms, parse};
use crate::store::{Result, Store, Transaction};

/// The banned accounts of one player.
pub(crate) struct BanRow {
    pub(crate) player: Uuid,
    pub(crate) accounts: i64,
    /// `None` if the player was erased.
    pub(crate) name: Option<String>,
    pub(crate) erased_at: Option<DateTime<Utc>>,
}

impl Store {
    /// The bans of erased players come first, newest first.
    pub(crate) async fn bans(&self, limit: i64) -> Result<Vec<BanRow>> {
        let query = sqlx::query_as(
            "SELECT id, total, name, erased_at FROM (
                SELECT player_id AS id, COUNT(*) AS total, CAST(NULL AS TEXT) AS name, MAX(erased_at) AS erased_at
                FROM banned_accounts GROUP BY player_id
                UNION ALL
                SELECT id, (SELECT COUNT(*) FROM accounts WHERE player_id = players.id)
                    + (SELECT COUNT(*) FROM former_accounts WHERE player_id = players.id), name, CAST(NULL AS BIGINT)
                FROM players WHERE admin + suspended > 0 AND suspended = 1
             ) AS bans WHERE total > 0 ORDER BY COALESCE(erased_at, 0) DESC, id LIMIT $1",
        );
        let decode = |(player, accounts, name, erased_at): (String, i64, Option<String>, Option<i64>)| {
            Ok(BanRow { player: parse(&player)?, accounts, name, erased_at: erased_at.map(instant) })
        };
        query.bind(limit).fetch_all(&self.readers).await?.into_iter().map(decode).collect()
    }
}

impl Transaction {
    /// A suspended or erased player whose ban holds an account that is no longer linked to them. It is one statement,
    /// so it cannot miss a ban that an erasure is moving from one table to the other.
    pub(crate) async fn ban_on(&mut self, account: &AccountRow) -> Result<Option<Uuid>> {
        let query = sqlx::query_scalar(
            "SELECT player_id FROM banned_accounts WHERE hash = $1
             UNION ALL
             SELECT player_id FROM former_accounts JOIN players ON players.id = player_id
             WHERE hash = $1 AND suspended = 1 LIMIT 1",
        );
        let player: Option<String> = query.bind(account.hash()).fetch_optional(self.db()).await?;
        player.as_deref().map(parse).transpose()
    }

    /// For a player who is locked, and is about to be erased. It keeps nothing unless they are suspended.
    pub(crate) async fn keep_ban_of(&mut self, player: Uuid) -> Result<()> {
        self.unlink_all_accounts(player).await?;
        let keep = sqlx::query(
            "INSERT INTO banned_accounts (player_id, hash, erased_at)
             SELECT id, hash, $2 FROM former_accounts JOIN players ON players.id = player_id
             WHERE id = $1 AND suspended = 1",
        );
        keep.bind(player.to_string()).bind(now_ms()).execute(self.db()).await.map(drop)
    }

    /// For a player who was erased. Returns whether they had a ban.
    pub(crate) async fn delete_ban_of(&mut self, player: Uuid) -> Result<bool> {
        let delete = sqlx::query("DELETE FROM banned_accounts WHERE player_id = $1").bind(player.to_string());
        Ok(delete.execute(self.db()).await?.rows_affected() > 0)
    }
}
