//! Whether players may be unable to reach this node's rooms, through a fault of the service.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use tokio::time::{Instant, sleep};

use super::Rooms;

const CHECK_INTERVAL: Duration = Duration::from_millis(250);
const PING_TIMEOUT: Duration = Duration::from_millis(750);
/// An outage counts for as long again as it lasted, up to this, since clients wait longer and longer between tries.
const LONGEST_AFTERMATH: Duration = Duration::from_secs(10);

#[derive(Default)]
pub(crate) struct Outage {
    is_on: AtomicBool,
    nodes_are_cut_off: AtomicBool,
}

impl Outage {
    pub(super) fn is_on(&self) -> bool {
        self.is_on.load(Ordering::Relaxed)
    }

    pub(crate) fn set_nodes_cut_off(&self, are_cut_off: bool) {
        self.nodes_are_cut_off.store(are_cut_off, Ordering::Relaxed);
    }
}

pub(super) async fn keep_watching(rooms: Rooms) {
    let (store, outage) = (&rooms.node.store, &rooms.node.outage);
    let (mut last_well, mut counts_until) = (Instant::now(), Instant::now());
    loop {
        sleep(CHECK_INTERVAL).await;
        // Joining takes a look at the token and the room.
        let is_database_away = store.is_remote() && !store.answers_within(PING_TIMEOUT).await;
        if is_database_away || outage.nodes_are_cut_off.load(Ordering::Relaxed) {
            counts_until = counts_until.max(Instant::now() + last_well.elapsed().min(LONGEST_AFTERMATH));
        } else {
            last_well = Instant::now();
        }
        let is_on = Instant::now() < counts_until;
        if outage.is_on.swap(is_on, Ordering::Relaxed) != is_on {
            tracing::warn!(
                "seats and clocks {} for players who are away",
                if is_on { "wait" } else { "no longer wait" }
            );
            rooms.nudge_all();
        }
    }
}
