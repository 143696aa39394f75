//! One task reads the feed for all of a node's readers. Nodes learn of each other's items from the database.

use std::time::Duration;

use tokio::sync::watch;
use tokio::time::sleep;

use super::batch::Batch;
use crate::rooms::Node;
use crate::store::{self, QUERY_TIMEOUT, Store, with_timeout};

const POLL_INTERVAL: Duration = Duration::from_millis(200);
const MAX_ITEMS_A_POLL: i64 = 1_024;

/// The newest batch. Its receivers are closed when the node stops.
#[derive(Clone)]
pub(in crate::http) struct LatestBatch(pub(super) watch::Receiver<Batch>);

impl LatestBatch {
    pub(in crate::http) fn start(node: &Node) -> Self {
        let (sender, receiver) = watch::channel(Batch::empty(0));
        node.spawn_until_stopped(keep_reading(node.store.clone(), sender));
        Self(receiver)
    }
}

async fn keep_reading(store: Store, latest: watch::Sender<Batch>) {
    loop {
        // The saver reports an outage.
        if let Err(error) = read_while_wanted(&store, &latest).await {
            tracing::debug!(%error, "could not read the feed");
        }
        sleep(POLL_INTERVAL).await;
    }
}

/// It starts from the end. Readers fetch for themselves whatever came before that.
async fn read_while_wanted(store: &Store, latest: &watch::Sender<Batch>) -> store::Result<()> {
    // One receiver is the app's, for readers to copy.
    let is_wanted = || latest.receiver_count() > 1;
    if is_wanted() {
        latest.send_replace(Batch::empty(with_timeout(QUERY_TIMEOUT, store.last_feed_position()).await?));
    }
    while is_wanted() {
        let after = latest.borrow().last;
        let batch = Batch::read(store, after, MAX_ITEMS_A_POLL).await?;
        if batch.last > after {
            latest.send_replace(batch);
        }
        sleep(POLL_INTERVAL).await;
    }
    Ok(())
}
