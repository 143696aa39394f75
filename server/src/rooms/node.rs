//! What all the rooms of one running server share.

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use chrono::{DateTime, Utc};
use lianliankan_shared::room::Timing;
use tokio::sync::Semaphore;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;
use uuid::Uuid;

use super::Hooks;
use super::outage::Outage;
use super::saver::Saver;
use crate::base::{Ledger, RoomCode, TrustedClock, Uptime, UptimeClock};
use crate::store::{self, QUERY_TIMEOUT, Role, Store, TakenRoom, with_timeout};

/// After a restart thousands of rooms wake at once, and must leave the saver a connection.
const CONCURRENT_WAKES: usize = 2;

pub(crate) struct Node {
    pub(crate) id: Uuid,
    pub(crate) store: Store,
    pub(crate) timing: Timing,
    pub(crate) clock: UptimeClock,
    pub(super) hooks: Arc<Hooks>,
    /// What each player's sockets and rooms cost.
    pub(crate) players: Ledger<Uuid>,
    pub(crate) outage: Outage,
    pub(super) saver: Arc<Saver>,
    stopping: CancellationToken,
    /// A child of `stopping`, for the rooms woken since the lease last ran out.
    stop_rooms: Mutex<CancellationToken>,
    /// The [`Uptime`] until which no other node can take this one's rooms.
    lease_until: AtomicU64,
    wakes: Semaphore,
    tasks: TaskTracker,
    trusted_clock: Mutex<TrustedClock>,
}

impl Node {
    pub(super) async fn start(
        id: Uuid,
        role: Role,
        store: Store,
        timing: Timing,
        hooks: Hooks,
        players: Ledger<Uuid>,
    ) -> store::Result<Arc<Self>> {
        let (clock, hooks, stopping) = (UptimeClock::start(), Arc::new(hooks), CancellationToken::new());
        // Before anything is stamped with a time that may be wrong.
        let trusted_clock = Mutex::new(TrustedClock::resume(store.trusted_time().await?, clock.now()));
        if role == Role::Alone {
            store.become_only_node(id).await?;
        }
        let lease_until = if role == Role::Alone { Uptime::NEVER } else { Uptime::ZERO };
        Ok(Arc::new(Self {
            saver: Saver::start(store.clone(), hooks.clone(), id, clock),
            id,
            store,
            timing,
            clock,
            hooks,
            stop_rooms: Mutex::new(stopping.child_token()),
            stopping,
            lease_until: AtomicU64::new(lease_until.as_ms()),
            wakes: Semaphore::new(CONCURRENT_WAKES),
            tasks: TaskTracker::new(),
            trusted_clock,
            players,
            outage: Outage::default(),
        }))
    }

    pub(crate) fn seat_hold(&self) -> Duration {
        Duration::from_millis(self.timing.seat_hold_ms)
    }

    pub(crate) fn holds_lease(&self, now: Uptime) -> bool {
        now < Uptime::from_ms(self.lease_until.load(Ordering::Acquire))
    }

    pub(crate) fn extend_lease(&self, until: Uptime) {
        self.lease_until.store(until.as_ms(), Ordering::Release);
    }

    /// Stops every room that is awake now. Those woken later are not affected.
    pub(crate) fn give_up_rooms(&self) {
        let mut stop_rooms = self.stop_rooms.lock().unwrap_or_else(PoisonError::into_inner);
        std::mem::replace(&mut *stop_rooms, self.stopping.child_token()).cancel();
    }

    /// For a room that wakes now. It is cancelled when the node has to stop serving the room.
    pub(super) fn stop_token(&self) -> CancellationToken {
        self.stop_rooms.lock().unwrap_or_else(PoisonError::into_inner).child_token()
    }

    /// Takes a sleeping room, with its [`Self::stop_token`].
    pub(super) async fn take_room(&self, code: RoomCode) -> store::Result<Option<(TakenRoom, CancellationToken)>> {
        let stop = self.stop_token();
        let _permit = self.wakes.acquire().await;
        if stop.is_cancelled() || !self.holds_lease(self.clock.now()) {
            return Ok(None);
        }
        let taken = with_timeout(QUERY_TIMEOUT, self.store.take_room(code, self.id, self.clock.now())).await?;
        Ok(taken.map(|room| (room, stop)))
    }

    /// The time by which to delete what has grown old.
    pub(crate) fn trusted_time(&self) -> DateTime<Utc> {
        self.trusted_clock.lock().unwrap_or_else(PoisonError::into_inner).read(Utc::now(), self.clock.now())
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
