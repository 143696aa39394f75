use sqlx::{Any, AnyConnection};

use super::count_changes::CountChanges;
use super::open::Engine;
use crate::store::{Change, FeedItem, Result, Store};

/// Lets other layers put the store's queries together. Dropping it undoes them.
pub(crate) struct Transaction {
    pub(in crate::store) engine: Engine,
    inner: sqlx::Transaction<'static, Any>,
    pub(in crate::store) count_changes: CountChanges,
    pub(in crate::store) changes: Vec<Change>,
    pub(in crate::store) announced: Vec<FeedItem>,
}

/// Held until a transaction ends. Without it, PostgreSQL would lose one of two read-then-write updates.
/// What belongs to one player is under [`Transaction::lock_players`] instead.
#[derive(Clone, Copy)]
pub(crate) enum Lock {
    /// For admin actions, for signing on, and for erasing. It comes before any other.
    AdminActions,
    /// When two players are erased at the same time, the second must see that their games are no longer shared.
    Erasures,
    Seekers,
    /// For numbering changes and the feed's items, so that no reader sees a number before those below it. All nodes
    /// meet at it, so it is taken last.
    Changes,
}

impl Store {
    /// A transaction whose reads all see the same moment.
    pub(crate) async fn begin_read(&self) -> Result<Transaction> {
        let inner = match self.engine {
            Engine::Sqlite => self.readers.begin().await?,
            Engine::Postgres => self.readers.begin_with("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY").await?,
        };
        Ok(Transaction::new(self.engine, inner))
    }

    pub(crate) async fn begin_write(&self) -> Result<Transaction> {
        let begin = match self.engine {
            // A deferred transaction would fail, rather than wait, if another process wrote first.
            Engine::Sqlite => "BEGIN IMMEDIATE",
            // A frozen or unplugged node must not keep its locks from the others.
            Engine::Postgres => "BEGIN; SET LOCAL idle_in_transaction_session_timeout = '4s'",
        };
        Ok(Transaction::new(self.engine, self.writers.begin_with(begin).await?))
    }
}

impl Transaction {
    fn new(engine: Engine, inner: sqlx::Transaction<'static, Any>) -> Self {
        Self { engine, inner, count_changes: CountChanges::default(), changes: Vec::new(), announced: Vec::new() }
    }

    pub(crate) async fn lock(&mut self, lock: Lock) -> Result<()> {
        let name = match lock {
            Lock::AdminActions => "acts",
            Lock::Erasures => "results",
            Lock::Seekers => "seekers",
            Lock::Changes => "changes",
        };
        sqlx::query("UPDATE locks SET name = name WHERE name = $1").bind(name).execute(self.db()).await.map(drop)
    }

    pub(crate) async fn commit(mut self) -> Result<()> {
        std::mem::take(&mut self.count_changes).write(&mut self.inner).await?;
        if !self.announced.is_empty() {
            self.record(Change::FeedGrew);
        }
        if !self.changes.is_empty() {
            self.lock(Lock::Changes).await?;
            self.write_announced().await?;
            self.write_changes().await?;
        }
        self.inner.commit().await
    }

    pub(in crate::store) fn db(&mut self) -> &mut AnyConnection {
        &mut self.inner
    }
}
