//! The writes that go into one transaction.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::sync::Arc;

use lianliankan_shared::wire::Standing;
use tokio::sync::oneshot;
use uuid::Uuid;

use super::{OwnedRoom, QueuedWrite, results};
use crate::base::Uptime;
use crate::rooms::ResultHook;
use crate::store::{self, AfterWrite, Ownership, RoomWrite, Store};

#[derive(Default)]
pub(super) struct Batch {
    writes: BTreeMap<Ownership, RoomWrite>,
    receipts: Vec<(Ownership, oneshot::Sender<Option<Vec<Standing>>>)>,
    /// Every room that is awake, whether or not it has a write here.
    awake: HashMap<Ownership, AwakeRoom>,
}

struct AwakeRoom {
    room: Arc<OwnedRoom>,
    has_running_clock: bool,
}

pub(super) struct Committed {
    /// Of the games that the batch finished.
    standings: BTreeMap<Ownership, Vec<Standing>>,
    /// Rooms that are no longer this node's. Nothing of theirs was written.
    fenced: HashSet<Ownership>,
}

impl Batch {
    pub(super) fn is_empty(&self) -> bool {
        self.writes.is_empty()
    }

    /// While any room's clock is running, even an empty batch is committed, to record the time.
    pub(super) fn needs_commit(&self) -> bool {
        !self.is_empty() || self.awake.values().any(|awake| awake.has_running_clock)
    }

    pub(super) fn add(&mut self, QueuedWrite { room, write, receipt }: QueuedWrite) {
        let ownership = room.ownership;
        if write.then != AfterWrite::StayAwake {
            self.awake.remove(&ownership);
        } else if let Some(header) = &write.header {
            self.awake.insert(ownership, AwakeRoom { room, has_running_clock: header.keep_for.is_none() });
        }
        self.writes.entry(ownership).or_default().merge(write);
        self.receipts.extend(receipt.map(|receipt| (ownership, receipt)));
    }

    /// Changes nothing in memory, so that it can be tried again.
    pub(super) async fn commit(
        &self,
        store: &Store,
        hooks: &[Box<dyn ResultHook>],
        node: Uuid,
        now: Uptime,
    ) -> store::Result<Committed> {
        let mut tx = store.begin_write().await?;
        tx.record_uptime(node, now).await?;
        let fenced = tx.fence(node, self.writes.keys().copied().collect()).await?;
        let writes = self.writes_except(&fenced);
        tx.write_rooms(&writes).await?;
        let (finishers, games): (Vec<_>, Vec<_>) =
            writes.iter().filter_map(|&(ownership, write)| Some((ownership, write.result.as_ref()?))).unzip();
        let standings = results::store(&mut tx, hooks, games).await?;
        tx.commit().await?;
        Ok(Committed { standings: finishers.into_iter().zip(standings).collect(), fenced })
    }

    /// Tells the rooms what came of their writes, and starts afresh.
    pub(super) fn settle(&mut self, Committed { standings, fenced }: Committed) {
        self.writes.clear();
        for AwakeRoom { room, .. } in fenced.iter().filter_map(|ownership| self.awake.get(ownership)) {
            tracing::warn!(room = %room.ownership.code, "the room has been taken from this node");
            room.stop.cancel();
        }
        for (ownership, receipt) in self.receipts.drain(..) {
            let _ = receipt.send(standings.get(&ownership).cloned());
        }
    }

    fn writes_except(&self, fenced: &HashSet<Ownership>) -> Vec<(Ownership, &RoomWrite)> {
        let writes = self.writes.iter().map(|(&ownership, write)| (ownership, write));
        writes.filter(|(ownership, _)| !fenced.contains(ownership)).collect()
    }
}
