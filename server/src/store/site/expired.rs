//! Rows that mean nothing once their time has passed.

use chrono::{DateTime, Utc};

use crate::store::{Result, Store};

const DELETE_EXPIRED: [&str; 6] = [
    "DELETE FROM link_codes WHERE expires_at < $1",
    "DELETE FROM invitations WHERE expires_at < $1",
    "DELETE FROM guesses WHERE until < $1",
    "DELETE FROM visitors WHERE seen_at < $1",
    // The last one keeps the numbers going.
    "DELETE FROM signals WHERE sent_at < $1 AND number < (SELECT MAX(number) FROM signals)",
    // One that was answered is part of the players' record.
    "DELETE FROM challenges WHERE expires_at < $1 AND changed_at < $1 AND answer_id IS NULL",
];

impl Store {
    pub(crate) async fn delete_expired_before(&self, instant: DateTime<Utc>) -> Result<()> {
        for delete in DELETE_EXPIRED {
            sqlx::query(delete).bind(instant.timestamp_millis()).execute(&self.writers).await?;
        }
        Ok(())
    }
}
