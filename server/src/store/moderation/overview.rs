//! The whole site at a glance.

use chrono::{DateTime, Utc};
use uuid::Uuid;

use crate::store::db::codec::parse;
use crate::store::{Engine, Result, Store};

pub(crate) struct DiskUse {
    pub(crate) database_bytes: u64,
    /// SQLite's.
    pub(crate) file: Option<String>,
}

impl Store {
    pub(crate) async fn disk_use(&self) -> Result<DiskUse> {
        let select = match self.engine {
            Engine::Sqlite => {
                "SELECT (page_count - freelist_count) * page_size, file
                 FROM pragma_page_count, pragma_freelist_count, pragma_page_size, pragma_database_list WHERE name = 'main'"
            }
            Engine::Postgres => "SELECT pg_database_size(current_database()), CAST(NULL AS TEXT)",
        };
        let (bytes, file): (i64, _) = sqlx::query_as(select).fetch_one(&self.readers).await?;
        Ok(DiskUse { database_bytes: bytes as u64, file })
    }

    /// How many servers are running, and how many rooms they have awake.
    pub(crate) async fn count_nodes_and_rooms(&self) -> Result<(i64, i64)> {
        let select = "SELECT COUNT(*), (SELECT COUNT(*) FROM rooms WHERE node_id IN (SELECT id FROM nodes)) FROM nodes";
        sqlx::query_as(select).fetch_one(&self.readers).await
    }

    /// How many players have had the site open since then, and some of them.
    pub(crate) async fn all_visitors(&self, since: DateTime<Utc>, limit: i64) -> Result<(i64, Vec<Uuid>)> {
        let query = sqlx::query_as(
            "SELECT COUNT(*) OVER (), player_id FROM visitors WHERE seen_at > $1 GROUP BY player_id
             ORDER BY player_id LIMIT $2",
        );
        let rows: Vec<(i64, String)> =
            query.bind(since.timestamp_millis()).bind(limit).fetch_all(&self.readers).await?;
        Ok((rows.first().map_or(0, |&(count, _)| count), rows.iter().map(|(_, id)| parse(id)).collect::<Result<_>>()?))
    }
}
