//! What all the rooms of one running server share.

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use lianliankan_shared::Ms;
use lianliankan_shared::room::Timing;
use tokio::sync::Semaphore;
use tokio::time::Instant;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;
use uuid::Uuid;

use super::journal::Journal;
use crate::store::{self, Code, PATIENCE, Role, Store, StoredRoom, within};

/// After a restart thousands of rooms wake at once, and must leave the journal a connection.
const CONCURRENT_WAKES: usize = 2;

pub(crate) struct Node {
    pub(crate) id: Uuid,
    pub(crate) store: Store,
    pub(super) journal: Journal,
    pub(super) timing: Timing,
    stopping: CancellationToken,
    /// A child of `stopping`, for the rooms woken since the lease last ran out.
    term: Mutex<CancellationToken>,
    /// The uptime until which no other node can take this one's rooms.
    lease_ms: AtomicU64,
    wakes: Semaphore,
    started: Instant,
    tasks: TaskTracker,
    searches: Semaphore,
}

impl Node {
    pub(super) async fn start(id: Uuid, role: Role, store: Store, timing: Timing) -> store::Result<Arc<Self>> {
        let (started, stopping) = (Instant::now(), CancellationToken::new());
        if role == Role::Alone {
            store.become_only_node(id).await?;
        }
        // Searches never have every core, so that they cannot hold up moves.
        let spare_cores = std::thread::available_parallelism().map_or(1, |cores| (cores.get() - 1).max(1));
        Ok(Arc::new(Self {
            journal: Journal::start(store.clone(), id, started),
            id,
            store,
            timing,
            term: Mutex::new(stopping.child_token()),
            stopping,
            lease_ms: AtomicU64::new(if role == Role::Alone { Ms::MAX } else { 0 }),
            wakes: Semaphore::new(CONCURRENT_WAKES),
            started,
            tasks: TaskTracker::new(),
            searches: Semaphore::new(spare_cores),
        }))
    }

    /// The time that rooms go by.
    pub(crate) fn uptime_ms(&self) -> Ms {
        self.started.elapsed().as_millis() as Ms
    }

    pub(crate) fn instant(&self, uptime_ms: Ms) -> Instant {
        self.started + Duration::from_millis(uptime_ms)
    }

    pub(crate) fn holds_lease(&self, uptime_ms: Ms) -> bool {
        uptime_ms < self.lease_ms.load(Ordering::Acquire)
    }

    pub(crate) fn extend_lease(&self, until_uptime_ms: Ms) {
        self.lease_ms.store(until_uptime_ms, Ordering::Release);
    }

    /// Stops every room that is awake now. Those woken later are not affected.
    pub(crate) fn give_up_rooms(&self) {
        let mut term = self.term.lock().unwrap_or_else(PoisonError::into_inner);
        std::mem::replace(&mut *term, self.stopping.child_token()).cancel();
    }

    /// Takes a sleeping room. The token is cancelled when the node has to stop serving it.
    pub(super) async fn take_room(&self, code: Code) -> store::Result<Option<(StoredRoom, CancellationToken)>> {
        let stop = self.term.lock().unwrap_or_else(PoisonError::into_inner).child_token();
        let _turn = self.wakes.acquire().await;
        if stop.is_cancelled() || !self.holds_lease(self.uptime_ms()) {
            return Ok(None);
        }
        Ok(within(PATIENCE, self.store.take_room(code, self.id, self.uptime_ms())).await?.map(|room| (room, stop)))
    }

    /// Runs `work`. If it may be slow, it waits its turn and then has a thread to itself.
    pub(super) async fn compute<T>(&self, may_be_slow: bool, work: impl FnOnce() -> T) -> T {
        if !may_be_slow {
            return work();
        }
        let _turn = self.searches.acquire().await;
        tokio::task::block_in_place(work)
    }

    /// Spawns a task that ends by itself once the node is stopping.
    pub(super) fn spawn(&self, task: impl Future<Output = ()> + Send + 'static) {
        self.tasks.spawn(task);
    }

    pub(crate) fn spawn_until_stopped(&self, task: impl Future<Output = ()> + Send + 'static) {
        self.tasks.spawn(self.stopping.clone().run_until_cancelled_owned(task));
    }

    pub(super) async fn stop(&self) {
        self.stopping.cancel();
        self.tasks.close();
        self.tasks.wait().await;
        if let Err(error) = self.store.retire_node(self.id).await {
            tracing::warn!(%error, "could not sign off; the next node to look will do it");
        }
    }
}
