//! A stretch of the feed, as the bytes that its readers are sent.

use axum::body::Bytes;
use tokio::time::Instant;

use super::events::{self, FeedEvent};
use crate::store::{self, QUERY_TIMEOUT, Store, with_timeout};

/// Looking up this many keeps an async worker for about a millisecond.
pub(super) const ITEMS_AT_A_TIME: i64 = 64;

#[derive(Clone)]
pub(super) struct Batch {
    /// The batch has the items whose positions are above this one, up to `last`.
    pub(super) after: i64,
    pub(super) last: i64,
    pub(super) text: Bytes,
    pub(super) read_at: Instant,
}

impl Batch {
    pub(super) fn empty(position: i64) -> Self {
        Self { after: position, last: position, text: Bytes::new(), read_at: Instant::now() }
    }

    pub(super) async fn read(store: &Store, after: i64, max_items: i64) -> store::Result<Self> {
        let (mut batch, mut text) = (Self::empty(after), String::new());
        while let wanted @ 1.. = ITEMS_AT_A_TIME.min(max_items - (batch.last - after)) {
            let rows = with_timeout(QUERY_TIMEOUT, store.feed_after(batch.last, wanted)).await?;
            let (Some(&(first, _)), Some(&(last, _))) = (rows.first(), rows.last()) else { break };
            let gap = (first - 1 > batch.last).then_some((first - 1, FeedEvent::Gap));
            let events = with_timeout(QUERY_TIMEOUT, events::look_up(store, rows)).await?;
            text.extend(gap.iter().chain(&events).map(|(position, event)| frame(*position, event)));
            batch.last = last;
        }
        Ok(Self { text: text.into(), ..batch })
    }
}

/// axum's `Event` would be serialised anew for each reader. JSON has no line break that could end the field.
pub(super) fn frame(position: i64, event: &FeedEvent) -> String {
    let data = serde_json::to_value(event).expect("it has no fallible fields");
    format!("id: {position}\nevent: {}\ndata: {data}\n\n", data["type"].as_str().unwrap_or_default())
}
