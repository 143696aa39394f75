//! Connecting to either kind of database.

use std::path::PathBuf;
use std::pin::pin;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use futures_util::TryFutureExt;
use lianliankan_migrations::{MIGRATOR, latest_version};
use sqlx::any::AnyPoolOptions;
use sqlx::migrate::{MigrateDatabase, MigrateError};
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{Any, AnyConnection, ConnectOptions, Connection, Executor};
use tokio::time::timeout;

use crate::base::private_files;
use crate::store::{QUERY_TIMEOUT, Result, Store, with_timeout};

/// To PostgreSQL: one for the server's lock, and half of the others each for reading and for writing.
pub(crate) const DEFAULT_CONNECTIONS: u32 = 9;
/// Under a request's time limit. A class that starts together may queue for nearly as long.
const ACQUIRE_TIMEOUT: Duration = Duration::from_secs(4);
/// A connection that has rested for longer is tested before it is used. On a busy server, the test would only add a
/// round trip to every query.
const TRUSTED_WHILE_IDLE: Duration = Duration::from_millis(50);
/// Under that, so that there is time to say why.
const FIRST_ANSWER_TIMEOUT: Duration = Duration::from_millis(1500);
/// `FULL`, with `fullfsync` on macOS, makes a commit survive a power cut, which is what lets a result be announced.
/// Rarer checkpoints copy a busy page less often, and a long statement's undo log stays off the disk. A WAL that has
/// grown beside a long read is cut back to a little more than the 4,000 pages between checkpoints.
/// `secure_delete` overwrites what is deleted, so that an erased player's name does not stay in a free page.
const SQLITE_SETUP: &str = "PRAGMA busy_timeout = 5000; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;
    PRAGMA fullfsync = ON; PRAGMA wal_autocheckpoint = 4000; PRAGMA temp_store = MEMORY;
    PRAGMA journal_size_limit = 20000000; PRAGMA secure_delete = ON";

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(in crate::store) enum Engine {
    Sqlite,
    Postgres,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum OpenError {
    #[error("the URL must start with sqlite: or postgres://")]
    UnknownScheme,
    #[error("another server is using this database; stop it, or run both on PostgreSQL with --nats-url")]
    InUse,
    #[error(
        "a node of another version of Lianliankan is using this database, and two versions cannot share a cluster; \
         stop every node, and then start them all on one version"
    )]
    MixedCluster,
    #[error("--nats-url needs a postgres:// database")]
    ClusterOnSqlite,
    #[error(transparent)]
    Connect(#[from] sqlx::Error),
    #[error(transparent)]
    Migrate(#[from] MigrateError),
    #[error("no server has run on this database")]
    NeverServed,
    #[error("it was last served by another version of Lianliankan; use that one, or upgrade")]
    OtherVersion,
}

impl Store {
    /// Connects and migrates, creating a missing SQLite file.
    pub(crate) async fn open(url: &str) -> Result<Self, OpenError> {
        Self::open_with(url, DEFAULT_CONNECTIONS).await
    }

    /// As [`Self::open`], with at least three `connections` to PostgreSQL.
    pub(crate) async fn open_with(url: &str, connections: u32) -> Result<Self, OpenError> {
        let engine = Engine::of(url)?;
        if engine == Engine::Sqlite && !Any::database_exists(url).await? {
            // SQLite accepts an empty file. If it created the file itself, every user could read it.
            private_files::open_or_create(&sqlite_path(url)?).map_err(sqlx::Error::Io)?;
        }
        // A pool would retry, and report only that it timed out.
        let mut first = AnyConnection::connect(url).await?;
        engine.set_up(&mut first).await?;
        match MIGRATOR.run(&mut first).await {
            Err(MigrateError::VersionMissing(_) | MigrateError::VersionMismatch(_)) => Err(OpenError::OtherVersion),
            migrated => migrated.map_err(OpenError::Migrate),
        }?;
        let store = Self::with_pools(engine, url, connections)?;
        store.backfill_members_once().await?;
        Ok(store)
    }

    /// For work that goes through whole tables, where a slow statement is no news.
    pub(crate) fn expect_slow_statements(&self) {
        for pool in [&self.readers, &self.writers] {
            pool.set_connect_options((*pool.connect_options()).clone().disable_statement_logging());
        }
    }

    /// Connects without creating or migrating anything, since the URL may be mistyped or a server may be running.
    pub(crate) async fn open_existing(url: &str) -> Result<Self, OpenError> {
        let engine = Engine::of(url)?;
        if engine == Engine::Sqlite && !Any::database_exists(url).await? {
            return Err(OpenError::NeverServed);
        }
        let mut first = AnyConnection::connect(url).await?;
        let version = sqlx::query_scalar("SELECT MAX(version) FROM _sqlx_migrations").fetch_one(&mut first).await;
        match version {
            Ok(version) if Some(latest_version()) == version => Self::with_pools(engine, url, DEFAULT_CONNECTIONS),
            Ok(_) => Err(OpenError::OtherVersion),
            Err(sqlx::Error::Database(_)) => Err(OpenError::NeverServed),
            Err(error) => Err(error.into()),
        }
    }

    fn with_pools(engine: Engine, url: &str, connections: u32) -> Result<Self, OpenError> {
        let answers = Arc::<AtomicU64>::default();
        let pool = |size| {
            let options = AnyPoolOptions::new().max_connections(size).acquire_timeout(ACQUIRE_TIMEOUT);
            let options = match engine {
                // A file's connections do not break.
                Engine::Sqlite => options.test_before_acquire(false),
                Engine::Postgres => with_network_checks(options, answers.clone()),
            };
            options.after_connect(move |connection, _| Box::pin(engine.set_up(connection))).connect_lazy(url)
        };
        let (readers, writers) = match engine {
            Engine::Sqlite => (pool(4)?, pool(1)?),
            Engine::Postgres => (pool((connections - 1) / 2)?, pool(connections / 2)?),
        };
        Ok(Self { engine, readers, writers, answers })
    }
}

fn with_network_checks(options: AnyPoolOptions, answers: Arc<AtomicU64>) -> AnyPoolOptions {
    let options = options.test_before_acquire(false).before_acquire(|db, usage| {
        Box::pin(
            async move { if usage.idle_for < TRUSTED_WHILE_IDLE { Ok(true) } else { db.ping().await.map(|()| true) } },
        )
    });
    // sqlx's own check has no time limit, so a silent connection would keep its place in the pool.
    options.after_release(move |db, _| {
        let answers = answers.clone();
        Box::pin(async move {
            with_timeout(QUERY_TIMEOUT, db.ping()).await?;
            answers.fetch_add(1, Ordering::Relaxed);
            Ok(true)
        })
    })
}

impl Engine {
    pub(in crate::store) fn of(url: &str) -> Result<Self, OpenError> {
        sqlx::any::install_default_drivers();
        match url.split_once(':') {
            Some(("sqlite", _)) => Ok(Self::Sqlite),
            Some(("postgres" | "postgresql", _)) => Ok(Self::Postgres),
            _ => Err(OpenError::UnknownScheme),
        }
    }

    pub(in crate::store) async fn set_up(self, connection: &mut AnyConnection) -> Result<()> {
        match self {
            Self::Sqlite => connection.execute(SQLITE_SETUP).await.map(drop),
            Self::Postgres => await_first_answer(connection).await,
        }
    }
}

pub(super) fn sqlite_path(url: &str) -> Result<PathBuf> {
    Ok(url.parse::<SqliteConnectOptions>()?.get_filename().into())
}

/// A pooler that is full lets a connection in, and then keeps its first query waiting.
async fn await_first_answer(connection: &mut AnyConnection) -> Result<()> {
    let mut answer = pin!(connection.execute("SELECT 1").map_ok(drop));
    if let Ok(answered) = timeout(FIRST_ANSWER_TIMEOUT, &mut answer).await {
        return answered;
    }
    tracing::warn!(
        "a new connection to the database gets no answer; behind a pooler, its pool must hold \
         --database-connections for every node"
    );
    answer.await
}
