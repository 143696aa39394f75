use std::path::Path;
use std::sync::Arc;

use serde_json::Value;
use sqlx::{AnyConnection, AssertSqlSafe, Connection};
use tempfile::TempDir;
use uuid::Uuid;

use super::eventually;

#[derive(Clone)]
pub(crate) struct Database {
    pub(crate) url: String,
    _folder: Option<Arc<TempDir>>,
}

impl Database {
    /// An empty database, of the kind under test.
    pub(crate) async fn new() -> Self {
        match std::env::var("TEST_POSTGRES_URL") {
            Ok(server_url) => Self::postgres(&server_url).await,
            Err(_) => Self::sqlite(),
        }
    }

    pub(crate) fn sqlite() -> Self {
        let folder = TempDir::new().unwrap();
        Self { url: format!("sqlite://{}", folder.path().join("test.db").display()), _folder: Some(Arc::new(folder)) }
    }

    /// `server_url` has no database name.
    pub(crate) async fn postgres(server_url: &str) -> Self {
        let at = |name: &str| Self { url: format!("{server_url}/{name}"), _folder: None };
        let name = format!("test_{}", Uuid::new_v4().simple());
        at("postgres").execute(&format!("CREATE DATABASE {name}")).await;
        at(&name)
    }

    /// Of a SQLite database.
    pub(crate) fn file(&self) -> &Path {
        Path::new(self.url.strip_prefix("sqlite://").unwrap())
    }

    pub(crate) async fn connect(&self) -> AnyConnection {
        sqlx::any::install_default_drivers();
        AnyConnection::connect(&self.url).await.unwrap()
    }

    /// Of a SQLite database, until the connection is dropped.
    pub(crate) async fn lock_writers_out(&self) -> AnyConnection {
        let mut intruder = self.connect().await;
        sqlx::raw_sql("BEGIN IMMEDIATE").execute(&mut intruder).await.unwrap();
        intruder
    }

    pub(crate) async fn execute(&self, sql: &str) {
        sqlx::raw_sql(AssertSqlSafe(sql)).execute(&mut self.connect().await).await.unwrap();
    }

    /// Waits until the move that `removed` announced is in the room's journal.
    pub(crate) async fn journaled(&self, code: &str, removed: &Value) {
        // Not by the tiles' ids, which an earlier game of the room may have linked too.
        let event = format!(r#""seq":{}"#, removed["seq"]);
        let holding = format!("SELECT COUNT(*) FROM journal WHERE code = '{code}' AND events LIKE '%{event}%'");
        eventually("the move to be written", async || self.number(&holding).await > 0).await;
    }

    pub(crate) async fn number(&self, sql: &str) -> i64 {
        sqlx::query_scalar(AssertSqlSafe(sql)).fetch_one(&mut self.connect().await).await.unwrap()
    }
}
