//! Empty databases to measure on.

use std::time::Duration;

use anyhow::{Context, Result};
use sqlx::{AnyConnection, AssertSqlSafe, Connection};
use tempfile::TempDir;
use uuid::Uuid;

use crate::distance::delay;
use crate::process::Process;

pub(crate) struct Database {
    pub(crate) url: String,
    _folder: Option<TempDir>,
}

/// The throwaway server that `bench/run` has started.
pub(crate) struct Postgres {
    pub(crate) process: Process,
    pub(crate) port: u16,
}

impl Database {
    pub(crate) fn sqlite() -> Result<Self> {
        // Beside the build, since /tmp is often in memory, where a commit costs nothing.
        let folder = TempDir::new_in(std::env::current_exe()?.with_file_name(""))?;
        Ok(Self { url: format!("sqlite://{}", folder.path().join("bench.db").display()), _folder: Some(folder) })
    }

    pub(crate) async fn execute(&self, sql: &str) -> Result<()> {
        sqlx::raw_sql(AssertSqlSafe(sql)).execute(&mut self.connect().await?).await?;
        Ok(())
    }

    pub(crate) async fn number(&self, sql: &str) -> Result<f64> {
        Ok(sqlx::query_scalar::<_, i64>(AssertSqlSafe(sql)).fetch_one(&mut self.connect().await?).await? as f64)
    }

    /// Of a SQLite database, with what is still in its WAL.
    pub(crate) async fn bytes(&self) -> Result<f64> {
        self.number("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size").await
    }

    async fn connect(&self) -> Result<AnyConnection> {
        sqlx::any::install_default_drivers();
        Ok(AnyConnection::connect(&self.url).await?)
    }
}

impl Postgres {
    pub(crate) fn find() -> Result<Self> {
        let folder = std::env::var("POSTGRES_FOLDER").context("start this table with bench/run")?;
        let file = std::fs::read_to_string(format!("{folder}/data/postmaster.pid"))?;
        let line = |index| file.lines().nth(index).context("PostgreSQL is still starting");
        Ok(Self { process: Process(line(0)?.parse()?), port: line(3)?.parse()? })
    }

    pub(crate) async fn database_at(&self, distance: Duration) -> Result<Database> {
        let (url, far_port) = (self.database().await?.url, delay(self.port, distance).await?);
        Ok(Database { url: url.replace(&format!(":{}/", self.port), &format!(":{far_port}/")), _folder: None })
    }

    pub(crate) async fn database(&self) -> Result<Database> {
        let at = |name| Database { url: format!("postgres://postgres@127.0.0.1:{}/{name}", self.port), _folder: None };
        let name = format!("bench_{}", Uuid::new_v4().simple());
        at("postgres").execute(&format!("CREATE DATABASE {name}")).await?;
        Ok(at(&name))
    }
}
