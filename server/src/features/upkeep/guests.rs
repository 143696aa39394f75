//! Deleting players who were created and never played.

use std::sync::Arc;
use std::time::Duration;

use chrono::TimeDelta;

use crate::rooms::Node;
use crate::store::{OldGuest, Result, SWEEP_TIMEOUT, with_timeout};

const LIFETIME: TimeDelta = TimeDelta::days(30);
const SWEEP_INTERVAL: Duration = Duration::from_secs(60 * 60);
/// Few, so that results do not wait long for SQLite's one writer.
const GUESTS_PER_TRANSACTION: i64 = 256;

pub(crate) async fn keep_deleting_unused(node: Arc<Node>) {
    loop {
        match with_timeout(SWEEP_TIMEOUT, delete_unused(&node)).await {
            Ok(0) => {}
            Ok(guests) => tracing::info!(guests, "deleted unused guests"),
            Err(error) => tracing::warn!(%error, "could not delete unused guests"),
        }
        tokio::time::sleep(SWEEP_INTERVAL).await;
    }
}

/// Returns how many guests.
async fn delete_unused(node: &Node) -> Result<usize> {
    let (created_before, mut after, mut deleted) = (node.trusted_time() - LIFETIME, OldGuest::START, 0);
    loop {
        let guests = node.store.old_guests(created_before, after, GUESTS_PER_TRANSACTION).await?;
        let Some(&last) = guests.last() else { return Ok(deleted) };
        let mut tx = node.store.begin_write().await?;
        deleted += tx.delete_unused_guests(&guests).await?;
        tx.commit().await?;
        after = last;
    }
}
