//! Deleting codes, invitations, challenges and whatever else has had its time.

use std::sync::Arc;
use std::time::Duration;

use chrono::TimeDelta;

use crate::rooms::Node;
use crate::store::{SWEEP_TIMEOUT, with_timeout};

/// So that a challenge can still say that it has expired.
const KEPT_FOR: TimeDelta = TimeDelta::days(1);
const SWEEP_INTERVAL: Duration = Duration::from_secs(60 * 60);

pub(crate) async fn keep_deleting(node: Arc<Node>) {
    loop {
        let delete = node.store.delete_expired_before(node.trusted_time() - KEPT_FOR);
        if let Err(error) = with_timeout(SWEEP_TIMEOUT, delete).await {
            tracing::warn!(%error, "could not delete what has expired");
        }
        tokio::time::sleep(SWEEP_INTERVAL).await;
    }
}
