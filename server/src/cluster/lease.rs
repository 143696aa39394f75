//! Keeps this node's lease, and takes over from nodes that have lost theirs.

use std::time::Duration;

use tokio::time::{sleep, sleep_until, timeout};

use crate::base::Uptime;
use crate::rooms::{Node, Rooms};
use crate::store::{self, QUERY_TIMEOUT};

/// This, and one `INTERVAL`, is how long a dead node's games stand still. This, less one `INTERVAL`, is the longest stall
/// of the database that a node survives.
const LEASE: Duration = Duration::from_millis(2_600);
const INTERVAL: Duration = Duration::from_millis(200);

pub(super) async fn hold(rooms: Rooms) -> store::Result<()> {
    let node = rooms.node.clone();
    let until = renew(&node).await?;
    node.spawn_until_stopped(keep_renewing(rooms.clone(), until));
    node.spawn_until_stopped(keep_adopting(rooms));
    Ok(())
}

/// Returns the uptime at which the lease ends. Counted from before the request, it ends here no later than it does in
/// the database.
async fn renew(node: &Node) -> store::Result<Uptime> {
    let until = node.clock.now() + LEASE;
    node.store.renew_lease(node.id, LEASE).await?;
    node.extend_lease(until);
    Ok(until)
}

async fn keep_renewing(rooms: Rooms, mut until: Uptime) {
    let node = &rooms.node;
    loop {
        // The end is looked at first: after a freeze, a late renewal must not hide that the lease ran out.
        tokio::select! {
            biased;
            () = sleep_until(node.clock.instant(until)) => {
                tracing::error!("the lease has run out; giving up this node's rooms");
                node.give_up_rooms();
                until = renew_eventually(node).await;
                tracing::info!("holding a lease again");
            }
            renewed = renew_eventually(node) => until = renewed,
        }
    }
}

async fn renew_eventually(node: &Node) -> Uptime {
    loop {
        sleep(INTERVAL).await;
        if let Ok(Ok(until)) = timeout(LEASE, renew(node)).await {
            return until;
        }
    }
}

async fn keep_adopting(rooms: Rooms) {
    loop {
        let adopt = async {
            rooms.node.store.retire_lapsed_nodes().await?;
            rooms.resume_interrupted().await
        };
        // The lease reports an outage. A node without one would only take rooms to give them up.
        if rooms.is_healthy() {
            let _ = timeout(QUERY_TIMEOUT, adopt).await;
        }
        sleep(INTERVAL).await;
    }
}
