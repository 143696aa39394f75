//! Where the [`TrustedClock`](crate::base::TrustedClock) stands.

use chrono::{DateTime, Utc};

use crate::store::db::codec::{instant, now_ms};
use crate::store::{Result, Store};

impl Store {
    /// If none is stored, as after an import or an upgrade, the last time at which the database was seen in use.
    pub(crate) async fn trusted_time(&self) -> Result<DateTime<Utc>> {
        let query = sqlx::query_scalar(
            "SELECT COALESCE((SELECT instant FROM trusted_time), (SELECT MAX(latest) FROM (
               SELECT MAX(saved_at) AS latest FROM rooms UNION ALL SELECT MAX(created_at) FROM players) AS uses), $1)",
        );
        query.bind(now_ms()).fetch_one(&self.readers).await.map(instant)
    }

    pub(crate) async fn save_trusted_time(&self, time: DateTime<Utc>) -> Result<()> {
        let save = "INSERT INTO trusted_time (id, instant) VALUES (1, $1) ON CONFLICT (id) DO UPDATE SET instant = $1";
        sqlx::query(save).bind(time.timestamp_millis()).execute(&self.writers).await.map(drop)
    }
}
