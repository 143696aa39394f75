use chrono::{DateTime, Utc};

use crate::base::Zone;
use crate::store::db::codec::{instant, now_ms, parse};
use crate::store::{Result, Store};

impl Store {
    /// Each zone that the site has changed to, and when, oldest first.
    pub(crate) async fn time_zone_changes(&self) -> Result<Vec<(DateTime<Utc>, Zone)>> {
        let rows: Vec<(i64, String)> =
            sqlx::query_as("SELECT since, name FROM time_zones ORDER BY since").fetch_all(&self.readers).await?;
        rows.into_iter().map(|(since, name)| Ok((instant(since), parse(&name)?))).collect()
    }

    pub(crate) async fn add_time_zone_change(&self, zone: &Zone) -> Result<()> {
        let insert = sqlx::query("INSERT INTO time_zones (since, name) VALUES ($1, $2) ON CONFLICT DO NOTHING");
        insert.bind(now_ms()).bind(zone.name()).execute(&self.writers).await.map(drop)
    }
}
