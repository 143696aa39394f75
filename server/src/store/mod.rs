//! All SQL. A query has one text for SQLite and PostgreSQL; only those that keep nodes apart need the latter.

mod archive;
mod audit;
mod boards;
mod bulk;
mod claim;
mod code;
mod codec;
mod daily;
mod games;
mod guests;
mod journal;
mod levels;
mod nodes;
mod players;
mod rankings;
mod ratings;
mod results;
mod rooms;
mod runs;
mod seekers;

use std::io::ErrorKind;
use std::time::Duration;

use futures_util::TryFutureExt;
use lianliankan_migrations::MIGRATOR;
use sqlx::any::AnyPoolOptions;
use sqlx::migrate::{MigrateDatabase, MigrateError};
use sqlx::{Any, AnyConnection, AnyPool, Connection, Executor};

pub(crate) use boards::{Leaderboard, Period};
pub(crate) use claim::{Claim, Role};
pub(crate) use code::Code;
pub(crate) use games::{PlayedGame, RankedRun, StoredGame};
pub(crate) use journal::{Fate, RoomWrite, Written};
pub(crate) use levels::Campaign;
pub(crate) use rankings::{Entry, Key, Page, Ranking, Start};
pub(crate) use ratings::Ladder;
pub(crate) use results::FinishedGame;
pub(crate) use rooms::{RoomHeader, StoredRoom, Tenure, Whereabouts};
pub(crate) use seekers::{Queue, Seeker};

pub(crate) type Result<T, E = sqlx::Error> = std::result::Result<T, E>;
type Transaction = sqlx::Transaction<'static, Any>;

/// The version of the JSON that is stored. Adding a field with a default does not raise it.
const FORMAT: i64 = 1;
/// Short, so that a request is refused promptly while the database is away.
const ACQUIRE_TIMEOUT: Duration = Duration::from_secs(2);
/// A file does not go away, and a class that starts together queues for its one writer.
const SQLITE_ACQUIRE_TIMEOUT: Duration = Duration::from_secs(4);
/// Far longer than a query for a room or a player takes.
pub(crate) const PATIENCE: Duration = Duration::from_secs(10);
/// For housekeeping that goes through whole tables.
pub(crate) const SWEEP_PATIENCE: Duration = Duration::from_secs(10 * 60);
/// `FULL`, with `fullfsync` on macOS, makes a commit survive a power cut, which is what lets a result be announced.
/// Rarer checkpoints copy a busy page less often, and a long statement's undo log stays off the disk.
const SQLITE_SETUP: &str = "PRAGMA busy_timeout = 5000; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;
    PRAGMA fullfsync = ON; PRAGMA wal_autocheckpoint = 4000; PRAGMA temp_store = MEMORY";

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Engine {
    Sqlite,
    Postgres,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum OpenError {
    #[error("the URL must start with sqlite: or postgres://")]
    UnknownScheme,
    #[error("another server is using this database; stop it, or run both on PostgreSQL with --nats-url")]
    InUse,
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

#[derive(Debug, Clone)]
pub(crate) struct Store {
    engine: Engine,
    /// Apart from the writers, so that a crowd of readers cannot hold up the journal.
    readers: AnyPool,
    writers: AnyPool,
}

impl Store {
    /// Connects and migrates, creating a missing SQLite file.
    pub(crate) async fn open(url: &str) -> Result<Self, OpenError> {
        let engine = Engine::of(url)?;
        if engine == Engine::Sqlite && !Any::database_exists(url).await? {
            Any::create_database(url).await?;
        }
        // A pool would retry, and report only that it timed out.
        let mut first = AnyConnection::connect(url).await?;
        engine.set_up(&mut first).await?;
        match MIGRATOR.run(&mut first).await {
            Err(MigrateError::VersionMissing(_) | MigrateError::VersionMismatch(_)) => Err(OpenError::OtherVersion),
            migrated => migrated.map_err(OpenError::Migrate),
        }?;
        Self::with_pools(engine, url)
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
            Ok(version) if MIGRATOR.iter().map(|known| known.version).max() == version => Self::with_pools(engine, url),
            Ok(_) => Err(OpenError::OtherVersion),
            Err(sqlx::Error::Database(_)) => Err(OpenError::NeverServed),
            Err(error) => Err(error.into()),
        }
    }

    fn with_pools(engine: Engine, url: &str) -> Result<Self, OpenError> {
        let patience = if engine == Engine::Sqlite { SQLITE_ACQUIRE_TIMEOUT } else { ACQUIRE_TIMEOUT };
        let pool = |size| {
            let mut options = AnyPoolOptions::new().max_connections(size).acquire_timeout(patience);
            if engine == Engine::Postgres {
                // sqlx's own check has no time limit, so a silent connection would keep its place in the pool.
                options = options.after_release(|db, _| Box::pin(within(PATIENCE, db.ping().map_ok(|()| true))));
            }
            options.after_connect(move |connection, _| Box::pin(engine.set_up(connection))).connect_lazy(url)
        };
        let writers = pool(if engine == Engine::Sqlite { 1 } else { 4 })?;
        Ok(Self { engine, readers: pool(4)?, writers })
    }

    pub(crate) async fn ping(&self) -> Result<()> {
        self.readers.execute("SELECT 1").await.map(drop)
    }

    pub(crate) async fn close(&self) {
        self.readers.close().await;
        self.writers.close().await;
    }

    /// A transaction whose reads all see the same moment.
    async fn begin_read(&self) -> Result<Transaction> {
        match self.engine {
            Engine::Sqlite => self.readers.begin().await,
            Engine::Postgres => self.readers.begin_with("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY").await,
        }
    }

    async fn begin_write(&self) -> Result<Transaction> {
        match self.engine {
            // A deferred transaction would fail, rather than wait, if another process wrote first.
            Engine::Sqlite => self.writers.begin_with("BEGIN IMMEDIATE").await,
            // A frozen or unplugged node must not keep its locks from the others.
            Engine::Postgres => {
                self.writers.begin_with("BEGIN; SET LOCAL idle_in_transaction_session_timeout = '4s'").await
            }
        }
    }
}

/// Gives up on `work` at the limit. sqlx sets no keepalive, so a query waits for ever on a connection that goes silent.
pub(crate) async fn within<T>(limit: Duration, work: impl Future<Output = Result<T>>) -> Result<T> {
    tokio::time::timeout(limit, work).await.unwrap_or_else(|_| Err(sqlx::Error::Io(ErrorKind::TimedOut.into())))
}

impl Engine {
    fn of(url: &str) -> Result<Self, OpenError> {
        sqlx::any::install_default_drivers();
        match url.split_once(':') {
            Some(("sqlite", _)) => Ok(Self::Sqlite),
            Some(("postgres" | "postgresql", _)) => Ok(Self::Postgres),
            _ => Err(OpenError::UnknownScheme),
        }
    }

    async fn set_up(self, connection: &mut AnyConnection) -> Result<()> {
        if self == Self::Sqlite {
            connection.execute(SQLITE_SETUP).await?;
        }
        Ok(())
    }
}

/// Held until a transaction ends. Without it, PostgreSQL would lose one of two read-then-write updates.
#[derive(Clone, Copy)]
enum Lock {
    /// Rankings, their counts, ratings, and the existence of players.
    Results,
    Seekers,
}

impl Lock {
    async fn take(self, db: &mut AnyConnection) -> Result<()> {
        let name = match self {
            Self::Results => "results",
            Self::Seekers => "seekers",
        };
        sqlx::query("UPDATE locks SET name = name WHERE name = $1").bind(name).execute(db).await.map(drop)
    }
}
