//! One reader's way through the feed. It has a position, and no queue.

use std::time::Duration;

use axum::body::Bytes;
use tokio::sync::watch;
use tokio::time::{Instant, timeout};

use super::batch::{Batch, ITEMS_AT_A_TIME};
use crate::base::CostAccount;
use crate::http::app::App;
use crate::http::cutoff::Cutoff;
use crate::http::limits::FeedPlace;

/// A comment, which keeps a proxy from taking a quiet feed for a dead one.
const KEEP_ALIVE: Bytes = Bytes::from_static(b":\n\n");
/// Half of the time for which the cluster's balancer waits for a silent node.
const LONGEST_SILENCE: Duration = Duration::from_secs(3);
// On the async workers.
const LOOKING_UP_AN_ITEM: Duration = Duration::from_micros(100);
const SENDING: Duration = Duration::from_micros(10);
const SENDING_A_BYTE: Duration = Duration::from_nanos(1);

pub(super) struct Reader {
    pub(super) app: App,
    pub(super) cost_account: CostAccount,
    pub(super) cutoff: Cutoff,
    pub(super) latest: watch::Receiver<Batch>,
    /// The position of the last item that this reader has been sent.
    pub(super) position: i64,
    pub(super) since: Instant,
    pub(super) member: Option<watch::Receiver<()>>,
    pub(super) _place: FeedPlace,
}

impl Reader {
    /// What to write next. `None` if the node is stopping, the database fails or a member's token is in doubt, since
    /// the reader can resume.
    ///
    /// The connection asks only when it has room, so one that does not ask again in time is not being read.
    pub(super) async fn next(&mut self) -> Option<Bytes> {
        self.cutoff.reset();
        let text = self.next_text().await?;
        if self.member.as_ref().is_some_and(|member| member.has_changed().unwrap_or(true)) {
            return None;
        }
        self.cost_account.charge_serving(SENDING + SENDING_A_BYTE * text.len() as u32);
        self.cutoff.set(self.app.heartbeat);
        Some(text)
    }

    async fn next_text(&mut self) -> Option<Bytes> {
        let position = self.position;
        let shared = match timeout(LONGEST_SILENCE, self.latest.wait_for(|batch| batch.last > position)).await {
            Ok(batch) => batch.ok()?.clone(),
            Err(_) => return Some(KEEP_ALIVE),
        };
        self.cost_account.keep_pace().await;
        // One that is older than the reader could show what has since been erased.
        let fits = shared.after == position && shared.read_at >= self.since;
        let batch = if fits { shared } else { self.catch_up(shared.last).await? };
        self.position = batch.last;
        Some(if batch.text.is_empty() { KEEP_ALIVE } else { batch.text })
    }

    /// From the database, at the reader's own cost. It stops at `shared`, so that the next shared batch fits.
    async fn catch_up(&self, shared: i64) -> Option<Batch> {
        let _under_way = self.cost_account.begin_request().await;
        self.cost_account.keep_pace().await;
        let items = ITEMS_AT_A_TIME.min(shared - self.position);
        self.cost_account.charge_serving(LOOKING_UP_AN_ITEM * items as u32);
        let batch = Batch::read(&self.app.store, self.position, items).await.ok()?;
        // The batch has no new item if the database has been restored to an earlier state.
        (batch.last > self.position).then_some(batch)
    }
}
