//! One task reads the feed for all of a node's readers, whenever the feed has grown.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::watch;
use tokio::time::sleep;

use super::batch::Batch;
use crate::features::notifier::Topic;
use crate::http::app::App;
use crate::store::{self, QUERY_TIMEOUT, Store, with_timeout};

const MAX_ITEMS_A_BATCH: i64 = 1_024;
/// Between reads that follow each other, so that readers have time to take each batch.
const PAUSE: Duration = Duration::from_millis(200);

/// The newest batch. Its receivers are closed when the node stops.
#[derive(Clone)]
pub(super) struct LatestBatch(pub(super) Arc<watch::Receiver<Batch>>);

impl LatestBatch {
    pub(super) fn start(app: &App) -> Self {
        let (sender, receiver) = watch::channel(Batch::empty(0));
        app.rooms.node.spawn_until_stopped(keep_reading(app.store.clone(), app.notifier.listen(Topic::Feed), sender));
        Self(Arc::new(receiver))
    }
}

async fn keep_reading(store: Store, mut grown: watch::Receiver<()>, latest: watch::Sender<Batch>) {
    grown.mark_changed();
    while grown.changed().await.is_ok() {
        // The saver reports an outage.
        let read =
            read_next(&store, &latest).await.inspect_err(|error| tracing::debug!(%error, "could not read the feed"));
        if !read.is_ok_and(|is_at_end| is_at_end) {
            grown.mark_changed();
            sleep(PAUSE).await;
        }
    }
}

/// Returns whether it has reached the end of the feed.
async fn read_next(store: &Store, latest: &watch::Sender<Batch>) -> store::Result<bool> {
    let end = with_timeout(QUERY_TIMEOUT, store.last_feed_position()).await?;
    let after = latest.borrow().last;
    // One receiver is only there for readers to copy. A reader fetches for itself whatever was skipped.
    let is_wanted = latest.receiver_count() > 1 && after > 0;
    let batch = if is_wanted { Batch::read(store, after, MAX_ITEMS_A_BATCH).await? } else { Batch::empty(end) };
    let is_at_end = batch.last >= end;
    latest.send_replace(batch);
    Ok(is_at_end)
}
