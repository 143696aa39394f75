//! Saves all rooms. Moves are written behind, in batches; whoever needs a write to be durable waits for it.
//!
//! What a room has yet to store is merged into one write. While the database is away, that is bounded: no room can be
//! created or woken meanwhile, none gets past the end of its current game, and a game's journal has a limit of its own.

mod backlog;
mod batch;
mod results;
mod task;

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use lianliankan_shared::wire::Standing;
use tokio::sync::{Notify, oneshot};
use tokio::time::Instant;
use tokio_util::sync::CancellationToken;
use uuid::Uuid;

use super::Hooks;
use crate::base::UptimeClock;
use crate::store::{Ownership, RoomWrite, Store};

/// Resolves once a write is committed or fenced, with the standings if it finished a game.
pub(super) type Receipt = oneshot::Receiver<Option<Vec<Standing>>>;

/// A room that this node has taken.
pub(super) struct OwnedRoom {
    pub(super) ownership: Ownership,
    /// Tells the room to stop. The saver cancels it on finding that the room is another node's.
    pub(super) stop: CancellationToken,
}

#[derive(Default)]
pub(super) struct Saver {
    inbox: Mutex<BTreeMap<Ownership, Unsaved>>,
    has_work: Notify,
    urgent: Notify,
    failing: AtomicBool,
}

/// All that one room has yet to store.
struct Unsaved {
    room: Arc<OwnedRoom>,
    write: RoomWrite,
    receipts: Vec<oneshot::Sender<Option<Vec<Standing>>>>,
    since: Instant,
}

impl Saver {
    pub(super) fn start(store: Store, hooks: Arc<Hooks>, node: Uuid, clock: UptimeClock) -> Arc<Self> {
        let saver = Arc::new(Self::default());
        tokio::spawn(task::run(saver.clone(), batch::Committer { store, hooks, node, clock }));
        saver
    }

    pub(super) fn is_healthy(&self) -> bool {
        !self.failing.load(Ordering::Relaxed)
    }

    pub(super) fn write_behind(&self, room: &Arc<OwnedRoom>, write: RoomWrite) {
        self.add(room, write, Vec::new());
    }

    pub(super) fn write_soon(&self, room: &Arc<OwnedRoom>, write: RoomWrite) -> Receipt {
        let (sender, receipt) = oneshot::channel();
        self.add(room, write, vec![sender]);
        self.urgent.notify_one();
        receipt
    }

    fn add(&self, room: &Arc<OwnedRoom>, write: RoomWrite, receipts: Vec<oneshot::Sender<Option<Vec<Standing>>>>) {
        let mut inbox = self.inbox();
        if inbox.is_empty() {
            self.has_work.notify_one();
        }
        Unsaved { room: room.clone(), write, receipts, since: Instant::now() }.add_to(&mut inbox);
    }

    fn inbox(&self) -> MutexGuard<'_, BTreeMap<Ownership, Unsaved>> {
        self.inbox.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Unsaved {
    /// It comes after whatever its room has there.
    fn add_to(self, rooms: &mut BTreeMap<Ownership, Self>) {
        match rooms.entry(self.room.ownership) {
            Entry::Vacant(vacant) => drop(vacant.insert(self)),
            Entry::Occupied(earlier) => {
                let earlier = earlier.into_mut();
                earlier.write.merge(self.write);
                earlier.receipts.extend(self.receipts);
            }
        }
    }
}
