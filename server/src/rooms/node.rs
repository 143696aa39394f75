//! What all the rooms of one running server share.

use std::sync::Arc;
use std::time::Duration;

use lianliankan_shared::Ms;
use lianliankan_shared::room::Timing;
use tokio::sync::Semaphore;
use tokio::time::Instant;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;
use uuid::Uuid;

use super::journal::Journal;
use crate::store::{self, Store};

pub(super) struct Node {
    pub(super) id: Uuid,
    pub(super) store: Store,
    pub(super) journal: Journal,
    pub(super) timing: Timing,
    pub(super) stopping: CancellationToken,
    started: Instant,
    tasks: TaskTracker,
    searches: Semaphore,
}

impl Node {
    pub(super) async fn start(store: Store, timing: Timing) -> store::Result<Arc<Self>> {
        let (id, started) = (Uuid::new_v4(), Instant::now());
        store.become_only_node(id).await?;
        // Searches never have every core, so that they cannot hold up moves.
        let spare_cores = std::thread::available_parallelism().map_or(1, |cores| (cores.get() - 1).max(1));
        Ok(Arc::new(Self {
            journal: Journal::start(store.clone(), id, started),
            id,
            store,
            timing,
            stopping: CancellationToken::new(),
            started,
            tasks: TaskTracker::new(),
            searches: Semaphore::new(spare_cores),
        }))
    }

    /// The time that rooms go by.
    pub(super) fn uptime_ms(&self) -> Ms {
        self.started.elapsed().as_millis() as Ms
    }

    pub(super) fn instant(&self, uptime_ms: Ms) -> Instant {
        self.started + Duration::from_millis(uptime_ms)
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

    pub(super) fn spawn_until_stopped(&self, task: impl Future<Output = ()> + Send + 'static) {
        self.tasks.spawn(self.stopping.clone().run_until_cancelled_owned(task));
    }

    pub(super) async fn stop(&self) {
        self.stopping.cancel();
        self.tasks.close();
        self.tasks.wait().await;
    }
}
