//! The log of what admins have done.

use chrono::{DateTime, Utc};
use lianliankan_shared::wire::Player;
use serde::Serialize;
use serde::de::DeserializeOwned;
use uuid::Uuid;

use crate::store::db::codec::{from_json, instant, now_ms, parse, to_json};
use crate::store::{Result, Store, Transaction};

pub(crate) struct LoggedAction<AdminAction> {
    pub(crate) number: i64,
    pub(crate) done_at: DateTime<Utc>,
    /// As they were called then, or with an empty name if they have been erased. `None` for the command line.
    pub(crate) admin: Option<Player>,
    pub(crate) action: AdminAction,
    pub(crate) subject: Option<String>,
}

type Columns = (i64, i64, Option<String>, Option<String>, String, Option<String>);

impl Store {
    /// Newest first.
    pub(crate) async fn actions_before<AdminAction: DeserializeOwned>(
        &self,
        number: i64,
        limit: i64,
    ) -> Result<Vec<LoggedAction<AdminAction>>> {
        let query = sqlx::query_as(
            "SELECT number, done_at, admin_id, admin_name, act, subject FROM acts
             WHERE number < $1 ORDER BY number DESC LIMIT $2",
        );
        let decode = |(number, done_at, id, name, action, subject): Columns| {
            let admin = id.zip(name).map(|(id, name)| parse(&id).map(|id| Player::person(id, name))).transpose()?;
            Ok(LoggedAction { number, done_at: instant(done_at), admin, action: from_json(&action)?, subject })
        };
        query.bind(number).bind(limit).fetch_all(&self.readers).await?.into_iter().map(decode).collect()
    }
}

impl Transaction {
    /// `player` is the one whose name is in `subject` or `act`. Needs `Lock::AdminActions`.
    pub(crate) async fn log_action(
        &mut self,
        admin: Option<&Player>,
        action: &impl Serialize,
        player: Option<Uuid>,
        subject: Option<String>,
    ) -> Result<()> {
        sqlx::query(
            "INSERT INTO acts (number, done_at, admin_id, admin_name, act, subject, player_id)
             SELECT COALESCE(MAX(number), 0) + 1, $1, $2, $3, $4, $5, $6 FROM acts",
        )
        .bind(now_ms())
        .bind(admin.map(|admin| admin.id.to_string()))
        .bind(admin.map(|admin| admin.name.clone()))
        .bind(to_json(action)?)
        .bind(subject)
        .bind(player.map(|id| id.to_string()))
        .execute(self.db())
        .await
        .map(drop)
    }

    /// Removes every name that the player has had from the log. What was done stays. Needs `Lock::AdminActions`.
    pub(crate) async fn erase_from_log(&mut self, player: Uuid) -> Result<()> {
        for erase in [
            "UPDATE acts SET admin_name = '' WHERE admin_id = $1",
            "UPDATE acts SET subject = NULL WHERE player_id = $1",
            r#"UPDATE acts SET act = '{"type":"rename_player","id":"' || player_id || '","name":""}'
               WHERE player_id = $1 AND act LIKE '{"type":"rename_player",%'"#,
        ] {
            sqlx::query(erase).bind(player.to_string()).execute(self.db()).await?;
        }
        Ok(())
    }
}
