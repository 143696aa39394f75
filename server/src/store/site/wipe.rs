//! Removing the last copies of erased data from a SQLite database's files.

use std::io::ErrorKind;

use sqlx::{Connection, Executor};

use crate::store::{Error, Result, Store, Transaction};

impl Transaction {
    pub(crate) async fn count_erasure(&mut self) -> Result<()> {
        self.db().execute("UPDATE unwiped_erasures SET erasures = erasures + 1").await.map(drop)
    }
}

impl Store {
    /// How many erasures there have been since the file was last rewritten.
    pub(crate) async fn unwiped_erasures(&self) -> Result<i64> {
        sqlx::query_scalar("SELECT erasures FROM unwiped_erasures").fetch_one(&self.readers).await
    }

    /// Rewrites the file from its rows alone. Nobody else can write meanwhile.
    pub(crate) async fn rewrite_file(&self, erasures: i64) -> Result<()> {
        // The connection leaves the pool, since its setting changes: the copy must not be made in memory.
        let mut db = self.writers.acquire().await?.detach();
        db.execute("PRAGMA temp_store = FILE; VACUUM").await?;
        sqlx::query("UPDATE unwiped_erasures SET erasures = erasures - $1").bind(erasures).execute(&mut db).await?;
        db.close().await
    }

    /// Empties the WAL, which holds earlier versions of pages. It fails while a long read, such as an export, needs them.
    pub(crate) async fn empty_wal(&self) -> Result<()> {
        let mut db = self.writers.acquire().await?.detach();
        // Writers wait for as long as this waits for readers.
        db.execute("PRAGMA busy_timeout = 50; PRAGMA wal_checkpoint(PASSIVE)").await?;
        let (is_busy,): (i64,) = sqlx::query_as("PRAGMA wal_checkpoint(TRUNCATE)").fetch_one(&mut db).await?;
        db.close().await?;
        if is_busy == 0 { Ok(()) } else { Err(Error::Io(ErrorKind::ResourceBusy.into())) }
    }
}
