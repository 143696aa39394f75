use sqlx::{Any, AnyConnection};

use super::open::Engine;
use super::{Result, Store};

/// Lets other layers put the store's queries together. Dropping it undoes them.
pub(crate) struct Transaction {
    pub(super) engine: Engine,
    inner: sqlx::Transaction<'static, Any>,
}

/// Held until a transaction ends. Without it, PostgreSQL would lose one of two read-then-write updates.
#[derive(Clone, Copy)]
pub(crate) enum Lock {
    /// Rankings, their counts, ratings, and the existence of players.
    Results,
    Seekers,
}

impl Store {
    /// A transaction whose reads all see the same moment.
    pub(crate) async fn begin_read(&self) -> Result<Transaction> {
        let inner = match self.engine {
            Engine::Sqlite => self.readers.begin().await?,
            Engine::Postgres => self.readers.begin_with("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY").await?,
        };
        Ok(Transaction { engine: self.engine, inner })
    }

    pub(crate) async fn begin_write(&self) -> Result<Transaction> {
        let begin = match self.engine {
            // A deferred transaction would fail, rather than wait, if another process wrote first.
            Engine::Sqlite => "BEGIN IMMEDIATE",
            // A frozen or unplugged node must not keep its locks from the others.
            Engine::Postgres => "BEGIN; SET LOCAL idle_in_transaction_session_timeout = '4s'",
        };
        Ok(Transaction { engine: self.engine, inner: self.writers.begin_with(begin).await? })
    }
}

impl Transaction {
    pub(crate) async fn lock(&mut self, lock: Lock) -> Result<()> {
        let name = match lock {
            Lock::Results => "results",
            Lock::Seekers => "seekers",
        };
        sqlx::query("UPDATE locks SET name = name WHERE name = $1").bind(name).execute(self.db()).await.map(drop)
    }

    pub(crate) async fn commit(self) -> Result<()> {
        self.inner.commit().await
    }

    pub(super) fn db(&mut self) -> &mut AnyConnection {
        &mut self.inner
    }
}
