//! Rows that mean nothing once their time has passed.

use chrono::{DateTime, Utc};

use crate::store::{Result, Store};

const DELETE_EXPIRED: [&str; 6] = [
    "DELETE FROM link_codes WHERE expires_at < $1",
    "DELETE FROM invitations WHERE expires_at < $1",
    "DELETE FROM guesses WHERE until < $1",
    "DELETE FROM visitors WHERE seen_at < $1",
    // The last one keeps the numbers going.
    "DELETE FROM changes WHERE committed_at < $1 AND number < (SELECT MAX(number) FROM changes)",
    // One that was answered is part of the players' record.
    "DELETE FROM challenges WHERE expires_at < $1 AND changed_at < $1 AND answer_id IS NULL",
];

impl Store {
    /// Returns how many rows.
    pub(crate) async fn delete_expired_before(&self, instant: DateTime<Utc>) -> Result<usize> {
        let mut deleted = 0;
        for delete in DELETE_EXPIRED {
            deleted +=
                sqlx::query(delete).bind(instant.timestamp_millis()).execute(&self.writers).await?.rows_affected();
        }
        Ok(deleted as usize)
    }
}
