//! One transaction.

use std::collections::{BTreeMap, HashSet};
use std::panic::AssertUnwindSafe;
use std::sync::Arc;

use anyhow::anyhow;
use futures_util::FutureExt;
use lianliankan_shared::wire::Standing;
use uuid::Uuid;

use super::{Unsaved, results};
use crate::base::UptimeClock;
use crate::rooms::Hooks;
use crate::store::{self, Ownership, QUERY_TIMEOUT, Store, with_timeout};

pub(super) struct Committer {
    pub(super) store: Store,
    pub(super) hooks: Arc<Hooks>,
    pub(super) node: Uuid,
    pub(super) clock: UptimeClock,
}

pub(super) struct Committed {
    /// Of the games that the batch finished.
    standings: BTreeMap<Ownership, Vec<Standing>>,
    /// Rooms that are no longer this node's. Nothing of theirs was written.
    fenced: HashSet<Ownership>,
}

impl Committer {
    /// Changes nothing in memory, so that it can be tried again. A hook that panics fails only its batch.
    pub(super) async fn commit(&self, batch: &[Unsaved]) -> anyhow::Result<Committed> {
        let outcome = AssertUnwindSafe(with_timeout(QUERY_TIMEOUT, self.write(batch))).catch_unwind().await;
        Ok(outcome.map_err(|_| anyhow!("a panic"))??)
    }

    async fn write(&self, batch: &[Unsaved]) -> store::Result<Committed> {
        let mut tx = self.store.begin_write().await?;
        tx.keep_node(self.node).await?;
        let mut writes: Vec<_> = batch.iter().map(|unsaved| (unsaved.room.ownership, &unsaved.write)).collect();
        let fenced = tx.fence(self.node, writes.iter().map(|&(ownership, _)| ownership).collect()).await?;
        writes.retain(|(ownership, _)| !fenced.contains(ownership));
        tx.write_rooms(&writes).await?;
        let (finishers, games): (Vec<_>, Vec<_>) =
            writes.iter().filter_map(|&(ownership, write)| Some((ownership, write.result.as_ref()?))).unzip();
        let standings = results::store(&mut tx, &self.hooks.results, games).await?;
        tx.record_uptime(self.node, self.clock.now()).await?;
        tx.commit().await?;
        Ok(Committed { standings: finishers.into_iter().zip(standings).collect(), fenced })
    }
}

impl Committed {
    /// Tells a room what came of its write.
    pub(super) fn report_to(&self, Unsaved { room, receipts, .. }: Unsaved) {
        if self.fenced.contains(&room.ownership) && !room.stop.is_cancelled() {
            tracing::warn!(room = %room.ownership.code, "the room has been taken from this node");
            room.stop.cancel();
        }
        for receipt in receipts {
            let _ = receipt.send(self.standings.get(&room.ownership).cloned());
        }
    }
}
