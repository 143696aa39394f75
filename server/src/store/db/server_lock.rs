//! The right to serve from a database. It is a lock that ends with its holder, so a crash never blocks a restart.

use std::fs::File;
use std::io::{self, ErrorKind};
use std::path::Path;
use std::time::Duration;

use lianliankan_migrations::latest_version;
use sha2::{Digest, Sha256};
use sqlx::{AnyConnection, Connection, Executor};
use tokio::time::{Instant, sleep, timeout};
use uuid::Uuid;

use super::open::{Engine, OpenError, sqlite_path};
use crate::base::private_files;

/// The advisory lock's key: "lianlian" in ASCII.
const LOCK_KEY: i64 = 0x6c69_616e_6c69_616e;
/// Without this, PostgreSQL would keep the lock of a host that lost power until TCP gave up on it, hours later.
const END_SILENT_SESSION: &str = "SET idle_session_timeout = '4s'";
/// Long enough for such a session to be ended.
const LOCK_TIMEOUT: Duration = Duration::from_secs(5);
const CHECK_INTERVAL: Duration = Duration::from_secs(1);
const RETRY_INTERVAL: Duration = Duration::from_millis(100);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Role {
    Alone,
    ClusterMember,
}

pub(crate) enum ServerLock {
    /// Closing a database's file drops the locks that SQLite has on it, so keep this until the store is closed.
    Files { _locked: Vec<File> },
    /// A PostgreSQL session with an advisory lock, which a cluster's members share.
    Session { url: String, role: Role, connection: AnyConnection },
}

impl ServerLock {
    /// Comes before migrating, which a server that is refused must not do under the one that runs.
    pub(crate) async fn take(url: &str, role: Role) -> Result<Self, OpenError> {
        match (Engine::of(url)?, role) {
            (Engine::Sqlite, Role::ClusterMember) => Err(OpenError::ClusterOnSqlite),
            (Engine::Sqlite, Role::Alone) => match lock_files(&sqlite_path(url)?) {
                Ok(files) => Ok(Self::Files { _locked: files }),
                Err(error) if error.kind() == ErrorKind::WouldBlock => Err(OpenError::InUse),
                Err(error) => Err(sqlx::Error::Io(error).into()),
            },
            (Engine::Postgres, _) => {
                let connection = lock(url, role).await?;
                Ok(Self::Session { url: url.to_owned(), role, connection })
            }
        }
    }

    /// Keeps the lock through database outages. Returns only if another server has taken over meanwhile.
    pub(crate) async fn keep(&mut self, node: Uuid) {
        let Self::Session { url, role, connection } = self else { return std::future::pending().await };
        loop {
            sleep(CHECK_INTERVAL).await;
            if let Ok(Ok(_)) = timeout(LOCK_TIMEOUT, connection.execute("SELECT 1")).await {
                continue;
            }
            match timeout(2 * LOCK_TIMEOUT, regain(url, *role, node)).await {
                Ok(Ok(regained)) => *connection = regained,
                Ok(Err(OpenError::InUse | OpenError::MixedCluster)) => return,
                Ok(Err(_)) | Err(_) => {}
            }
        }
    }
}

/// Locks a file beside the database's real name. On Linux, where it does not get in the way of SQLite's own locks, it
/// locks the database itself as well, which holds for a hard link or a second mount too.
fn lock_files(database: &Path) -> io::Result<Vec<File>> {
    let itself = private_files::open_or_create(database)?;
    let real_name = database.canonicalize()?;
    let beside = private_files::open_or_create(&real_name.with_added_extension("lock"))?;
    let files = if cfg!(target_os = "linux") { vec![itself, beside] } else { vec![beside] };
    files.iter().try_for_each(File::try_lock)?;
    make_private(&real_name);
    Ok(files)
}

/// Tightens the files that exist. SQLite gives each file that it creates later the permissions of the database.
fn make_private(database: &Path) {
    for suffix in ["", "-wal", "-shm", "-journal", ".lock"] {
        let mut file = database.as_os_str().to_owned();
        file.push(suffix);
        // This fails if the file's owner has shared it with the server's user, or if the disk has no permissions.
        if let Err(error) = private_files::restrict(file.as_ref()) {
            tracing::warn!(%error, "cannot make {file:?} private, so other users may be able to read it");
        }
    }
}

async fn regain(url: &str, role: Role, node: Uuid) -> Result<AnyConnection, OpenError> {
    let mut connection = lock(url, role).await?;
    // Another server may have come and gone, and retired this one.
    let row =
        sqlx::query("SELECT 1 FROM nodes WHERE id = $1").bind(node.to_string()).fetch_optional(&mut connection).await?;
    if role == Role::ClusterMember || row.is_some() { Ok(connection) } else { Err(OpenError::InUse) }
}

/// A session that holds the lock. It waits a while, in case the holder has died and its session is yet to end.
async fn lock(url: &str, role: Role) -> Result<AnyConnection, OpenError> {
    let mut connection = AnyConnection::connect(url).await?;
    Engine::Postgres.set_up(&mut connection).await?;
    connection.execute(END_SILENT_SESSION).await?;
    sqlx::query("SELECT 1 FROM pg_advisory_lock_shared($1)").bind(version_key()).execute(&mut connection).await?;
    let deadline = Instant::now() + LOCK_TIMEOUT;
    loop {
        match try_lock(&mut connection, role).await {
            Err(OpenError::InUse | OpenError::MixedCluster) if Instant::now() < deadline => sleep(RETRY_INTERVAL).await,
            outcome => return outcome.map(|()| connection),
        }
    }
}

async fn try_lock(connection: &mut AnyConnection, role: Role) -> Result<(), OpenError> {
    let statement = match role {
        Role::Alone => "SELECT 1 WHERE pg_try_advisory_lock($1)",
        Role::ClusterMember => {
            // While it held the lock, a node that is about to be refused would get the right ones refused too.
            refuse_other_versions(connection).await?;
            "SELECT 1 WHERE pg_try_advisory_lock_shared($1)"
        }
    };
    sqlx::query(statement).bind(LOCK_KEY).fetch_optional(&mut *connection).await?.ok_or(OpenError::InUse)?;
    // A node of another version may have joined since the first check.
    refuse_other_versions(connection).await
}

/// Fails if any session holds the server's lock without the lock of this version.
async fn refuse_other_versions(connection: &mut AnyConnection) -> Result<(), OpenError> {
    let others = sqlx::query(
        "SELECT 1 FROM (
           SELECT pid, classid::bigint << 32 | objid::bigint AS key FROM pg_locks
           WHERE locktype = 'advisory' AND database = (SELECT oid FROM pg_database WHERE datname = current_database())
         ) AS held GROUP BY pid HAVING bool_or(key = $1) AND NOT bool_or(key = $2)",
    );
    let other = others.bind(LOCK_KEY).bind(version_key()).fetch_optional(connection).await?;
    other.map_or(Ok(()), |_| Err(OpenError::MixedCluster))
}

/// The key of a second advisory lock, which shows the other nodes which version this one is.
fn version_key() -> i64 {
    let hash = Sha256::digest(format!("{} {}", env!("CARGO_PKG_VERSION"), latest_version()));
    i64::from_be_bytes(*hash.first_chunk().expect("the hash has 32 bytes"))
}
