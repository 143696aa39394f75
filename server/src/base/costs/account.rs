use std::sync::{Arc, LazyLock};
use std::time::Duration;

use tokio::sync::{OwnedSemaphorePermit, Semaphore, SemaphorePermit};

use super::{Balance, CLIENT, MIB};

static ALL_UNSENT_BYTES: LazyLock<Arc<Semaphore>> = LazyLock::new(|| Arc::new(Semaphore::new(512 * MIB as usize)));

/// What a client's costs are charged to: its own balance, and its address's.
#[derive(Clone)]
pub(crate) struct CostAccount(pub(super) Option<[Arc<Balance>; 2]>);

/// One room's share of an account's memory, which is free again when this is dropped.
pub(crate) struct RoomSpace {
    pub(crate) account: CostAccount,
    pub(crate) bytes: usize,
    _permits: Vec<OwnedSemaphorePermit>,
}

impl CostAccount {
    /// For work that no client can cause again and again, and for every client when limits are off.
    pub(crate) const NOBODY: Self = Self(None);

    pub(super) fn with(balances: [Arc<Balance>; 2]) -> Self {
        Self(Some(balances))
    }

    /// For time on the async workers. It is an estimate, so that nobody pays for a slow or busy machine.
    pub(crate) fn charge_serving(&self, cost: Duration) {
        self.balances().for_each(|balance| balance.serving.charge(cost.as_secs_f64()));
    }

    /// Returns at once, unless the client has had more than its share of the async workers. Safe to cancel.
    pub(crate) async fn keep_pace(&self) {
        for balance in self.balances() {
            if balance.serving.overdraft().is_some() {
                // Boxed, so that a socket does not carry the space for waiting all its life.
                Box::pin(balance.serving.wait_out_overdraft()).await;
            }
        }
    }

    pub(crate) fn charge_storing(&self, bytes: usize) {
        self.balances().for_each(|balance| balance.storing.charge(bytes as f64));
    }

    /// How long until the client may ask for more work or storage. `None` if it may now.
    pub(crate) fn overdraft(&self) -> Option<Duration> {
        self.balances().flat_map(|balance| [balance.working.overdraft(), balance.storing.overdraft()]).max().flatten()
    }

    /// Waits until few enough of the client's requests are under way. This one counts until the result is dropped.
    pub(crate) async fn begin_request(&self) -> Vec<SemaphorePermit<'_>> {
        let mut permits = Vec::new();
        for balance in self.balances() {
            permits.extend(balance.requests.acquire().await.ok());
        }
        permits
    }

    /// Counts a reply as unsent until the result is dropped. `None` if too much is unsent already.
    pub(crate) fn hold_unsent(&self, bytes: usize) -> Option<Vec<OwnedSemaphorePermit>> {
        // A reply of any length can be had, if it is the client's only one.
        let bytes = CLIENT.unsent_bytes.min(bytes as u64) as u32;
        let limits = self.balances().map(|balance| &balance.unsent_bytes).chain([&*ALL_UNSENT_BYTES]);
        limits.map(|limit| limit.clone().try_acquire_many_owned(bytes).ok()).collect()
    }

    /// `None` if the room does not fit.
    pub(crate) fn reserve_room(&self, bytes: usize) -> Option<RoomSpace> {
        let reserve = |balance: &Balance| balance.room_bytes.clone().try_acquire_many_owned(bytes as u32).ok();
        Some(RoomSpace { account: self.clone(), bytes, _permits: self.balances().map(reserve).collect::<Option<_>>()? })
    }

    /// Space for all of `count` rooms. `None` if they do not fit, or if the account has had too much work done.
    pub(crate) fn reserve_rooms(&self, count: usize, bytes_each: usize) -> Option<Vec<RoomSpace>> {
        let is_affordable = self.balances().all(|balance| balance.working.overdraft().is_none());
        (0..count).map(|_| self.reserve_room(bytes_each).filter(|_| is_affordable)).collect()
    }

    pub(super) fn balances(&self) -> impl Iterator<Item = &Balance> {
        self.0.iter().flatten().map(|balance| &**balance)
    }
}
