//! What a player has played: keeping it searchable, and how they have come on.

pub(crate) mod coach;
pub(crate) mod progress;
mod public_games;

use std::sync::Arc;
use std::time::Duration;

use tokio::time::{sleep, timeout};

use crate::rooms::Node;
use crate::store::{QUERY_TIMEOUT, Store, with_timeout};
pub(super) use public_games::MarkPublicGames;

/// Few, so that results do not wait long for SQLite's one writer.
const RESULTS_PER_TRANSACTION: i64 = 256;
/// How long a start may wait. Only after an upgrade or an import is there anything to wait for.
const HEAD_START: Duration = Duration::from_secs(5);
/// During an upgrade, older nodes go on storing results.
const INTERVAL: Duration = Duration::from_secs(10);

/// Files the results that this version did not write, so that filters find them. Many go on in the background.
pub(crate) async fn start_filing(node: &Arc<Node>) {
    let _ = timeout(HEAD_START, file_all(&node.store)).await;
    let store = node.store.clone();
    node.spawn_until_stopped(async move {
        loop {
            file_all(&store).await;
            sleep(INTERVAL).await;
        }
    });
}

async fn file_all(store: &Store) {
    loop {
        match with_timeout(QUERY_TIMEOUT, store.file_results(RESULTS_PER_TRANSACTION)).await {
            Ok(true) => {}
            Ok(false) => return,
            // The saver reports an outage.
            Err(error) => return tracing::debug!(%error, "could not file results"),
        }
    }
}
