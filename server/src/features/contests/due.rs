//! Driving the contests that have something to do, even if nobody is looking at them.

use std::time::Duration;

use tokio::time::sleep;

use super::Contests;
use crate::store::{QUERY_TIMEOUT, with_timeout};

const DUE_INTERVAL: Duration = Duration::from_secs(1);
/// Far more than run at once. Beyond it, a contest is driven once somebody looks at it.
const MAX_DUE: i64 = 2_000;

/// Every node drives every contest that is due, so none has to be taken over when a node dies.
pub(super) async fn keep_driving_the_due(contests: Contests) {
    loop {
        // The saver reports an outage.
        let due = with_timeout(QUERY_TIMEOUT, contests.rooms.node.store.due_contests(MAX_DUE)).await;
        contests.drivers().retain(|_, inbox| !inbox.is_closed());
        due.unwrap_or_default().into_iter().for_each(|code| contests.with_driver(code, |_| {}));
        sleep(DUE_INTERVAL).await;
    }
}
