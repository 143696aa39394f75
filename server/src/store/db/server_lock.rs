//! The right to serve from a database. It is a lock that ends with its holder, so a crash never blocks a restart.

use std::fs::File;
use std::io::{self, ErrorKind};
use std::path::Path;
use std::time::Duration;

use sqlx::{AnyConnection, Connection, Executor};
use tokio::time::{Instant, sleep, timeout};
use uuid::Uuid;

use super::open::{Engine, OpenError, sqlite_path};
use crate::base::private_files;
use crate::store::Result;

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
                let connection = lock(url, role).await?.ok_or(OpenError::InUse)?;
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
                Ok(Ok(Some(regained))) => *connection = regained,
                Ok(Ok(None)) => return,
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

async fn regain(url: &str, role: Role, node: Uuid) -> Result<Option<AnyConnection>> {
    let Some(mut connection) = lock(url, role).await? else { return Ok(None) };
    // Another server may have come and gone, and retired this one.
    let row =
        sqlx::query("SELECT 1 FROM nodes WHERE id = $1").bind(node.to_string()).fetch_optional(&mut connection).await?;
    Ok((role == Role::ClusterMember || row.is_some()).then_some(connection))
}

/// A session that holds the lock, or `None` if another server does.
async fn lock(url: &str, role: Role) -> Result<Option<AnyConnection>> {
    let try_lock = match role {
        Role::Alone => "SELECT 1 WHERE pg_try_advisory_lock($1)",
        Role::ClusterMember => "SELECT 1 WHERE pg_try_advisory_lock_shared($1)",
    };
    let mut connection = AnyConnection::connect(url).await?;
    Engine::Postgres.set_up(&mut connection).await?;
    connection.execute(END_SILENT_SESSION).await?;
    let deadline = Instant::now() + LOCK_TIMEOUT;
    while sqlx::query(try_lock).bind(LOCK_KEY).fetch_optional(&mut connection).await?.is_none() {
        if Instant::now() > deadline {
            return Ok(None);
        }
        sleep(RETRY_INTERVAL).await;
    }
    Ok(Some(connection))
}
