//! Wiping erased players from a SQLite database's files.
//!
//! SQLite overwrites a deleted row at once. Two kinds of copy remain: earlier versions of its page in the WAL and,
//! for about one row in fifty, bytes that were left behind when the row moved between pages. Only rewriting the file
//! removes those.

use std::time::Duration;

use tokio::sync::watch;
use tokio::time::{Instant, sleep};

use crate::store::{Result, Store};

/// Rewriting a larger file would keep results waiting too long, so it is left for the server's next start.
const LARGEST_FILE_WHILE_SERVING: u64 = 32 << 20;
/// Anyone can erase a new guest. So after a wipe, the next one waits this many times as long as the wipe took.
const REST: u32 = 50;
const SHORTEST_REST: Duration = Duration::from_millis(200);
const LONGEST_REST: Duration = Duration::from_secs(30);

/// A failure does not stop the start, since the disk may merely be too full for a second copy of the file.
pub(crate) async fn wipe_before_serving(store: &Store) {
    if let Err(error) = wipe(store, u64::MAX).await {
        tracing::warn!(%error, "could not wipe erased players from the database's file");
    }
}

/// For the command line, beside which a server may be running.
pub(crate) async fn wipe_now(store: &Store) -> Result<()> {
    wipe(store, LARGEST_FILE_WHILE_SERVING).await
}

pub(crate) async fn keep_wiping(store: Store, mut erased: watch::Receiver<()>) {
    while erased.changed().await.is_ok() {
        let began = Instant::now();
        if let Err(error) = wipe_now(&store).await {
            tracing::debug!(%error, "could not wipe erased players yet");
            erased.mark_changed();
        }
        sleep((REST * began.elapsed()).clamp(SHORTEST_REST, LONGEST_REST)).await;
    }
}

async fn wipe(store: &Store, largest_file: u64) -> Result<()> {
    if store.is_remote() {
        return Ok(());
    }
    let erasures = store.unwiped_erasures().await?;
    if erasures > 0 && store.disk_use().await?.database_bytes <= largest_file {
        store.rewrite_file(erasures).await?;
    }
    store.empty_wal().await
}
