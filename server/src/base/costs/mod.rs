//! What clients cost the server, and how much of it each may have.
//!
//! Every cost is charged to two balances: the client's, and the larger one of its address. So one client cannot use up
//! the share of others at its address, and many made-up clients cannot use up the server.

mod account;
mod meter;
mod pool;

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tokio::sync::Semaphore;

use super::Address;
pub(crate) use account::{CostAccount, RoomSpace};
use meter::{Meter, Quota};
pub(crate) use pool::{MAX_THREADS, ThreadPool, WorkPermit};

const MIB: u64 = 1 << 20;

struct Allowance {
    /// Time on the async workers, which every move needs too. The burst is how long a move can be kept waiting.
    serving: Quota,
    /// Time in the thread pools.
    working: Quota,
    /// Bytes of games, as JSON. They take less than that in memory, and much less on disk once a game is over.
    storing: Quota,
    jobs_at_once: usize,
    requests_at_once: usize,
    /// The bytes of long replies that have not been read yet.
    unsent_bytes: u64,
    /// The memory of contests' rooms and of rooms with outsize boards, for as long as they are awake.
    room_bytes: u64,
}

const CLIENT: Allowance = Allowance {
    serving: Quota::of_a_core(0.1, Duration::from_millis(8)),
    working: Quota::of_a_core(0.1, Duration::from_secs(5)),
    storing: Quota::bytes_an_hour(36 * MIB, 24 * MIB),
    jobs_at_once: 1,
    requests_at_once: 2,
    unsent_bytes: 20 * MIB,
    room_bytes: 16 * MIB,
};
/// For requests without a token. A hall that arrives together sends many at once.
const STRANGERS: Allowance =
    Allowance { serving: Quota::of_a_core(0.25, Duration::from_millis(8)), requests_at_once: 16, ..CLIENT };
/// A hall of 500 at play uses under half of this.
const ADDRESS: Allowance = Allowance {
    serving: Quota::of_a_core(0.4, Duration::from_millis(40)),
    working: Quota::of_a_core(0.5, Duration::from_secs(20)),
    storing: Quota::bytes_an_hour(480 * MIB, 240 * MIB),
    jobs_at_once: 3,
    requests_at_once: 48,
    unsent_bytes: 60 * MIB,
    room_bytes: 150 * MIB,
};
/// For one contest, and for all the contests of an address. A round of 2,000 players on the `large` board uses under
/// half of this.
const CONTESTS: Allowance = Allowance {
    serving: Quota::of_a_core(0.4, Duration::from_secs(2)),
    working: Quota::of_a_core(0.25, Duration::from_secs(5)),
    jobs_at_once: 2,
    ..ADDRESS
};

struct Balance {
    allowance: &'static Allowance,
    serving: Meter,
    working: Meter,
    storing: Meter,
    jobs: Arc<Semaphore>,
    requests: Semaphore,
    unsent_bytes: Arc<Semaphore>,
    room_bytes: Arc<Semaphore>,
}

/// The balances of clients that are known by a `K`.
pub(crate) struct Ledger<K> {
    is_enforced: bool,
    balances: Mutex<HashMap<Party<K>, Arc<Balance>>>,
}

#[derive(PartialEq, Eq, Hash)]
enum Party<K> {
    Client(K),
    /// All at one address who have not said who they are count as one client.
    Strangers(Address),
    /// All at one address together. `None` is for work whose address is not known, such as waking a room.
    Everyone(Option<Address>),
    Contest(K),
    /// All the contests that are run from one address.
    Contests(Option<Address>),
}

impl<K> Party<K> {
    fn allowance(&self) -> &'static Allowance {
        match self {
            Self::Client(_) => &CLIENT,
            Self::Strangers(_) => &STRANGERS,
            Self::Everyone(_) => &ADDRESS,
            Self::Contest(_) | Self::Contests(_) => &CONTESTS,
        }
    }
}

impl<K: Hash + Eq> Ledger<K> {
    pub(crate) fn new(is_enforced: bool) -> Self {
        Self { is_enforced, balances: Mutex::default() }
    }

    pub(crate) fn cost_account(&self, address: Option<Address>, client: Option<K>) -> CostAccount {
        match client.map(Party::Client).or(address.map(Party::Strangers)) {
            Some(own) => self.open([own, Party::Everyone(address)]),
            None => CostAccount::NOBODY,
        }
    }

    /// For what the server does by itself for a contest. `address` is where the contest is run from.
    pub(crate) fn contest_account(&self, address: Option<Address>, contest: K) -> CostAccount {
        self.open([Party::Contest(contest), Party::Contests(address)])
    }

    fn open(&self, parties: [Party<K>; 2]) -> CostAccount {
        if !self.is_enforced {
            return CostAccount::NOBODY;
        }
        let mut balances = self.balances();
        CostAccount::with(
            parties
                .map(|party| balances.entry(party).or_insert_with_key(|party| Balance::new(party.allowance())).clone()),
        )
    }

    /// Forgets the balances that are not in use and owe nothing.
    pub(crate) fn prune(&self) {
        let mut balances = self.balances();
        balances.retain(|_, balance| Arc::strong_count(balance) > 1 || !balance.is_settled());
        balances.shrink_to_fit();
    }

    fn balances(&self) -> MutexGuard<'_, HashMap<Party<K>, Arc<Balance>>> {
        self.balances.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Balance {
    fn new(allowance: &'static Allowance) -> Arc<Self> {
        Arc::new(Self {
            allowance,
            serving: Meter::new(&allowance.serving),
            working: Meter::new(&allowance.working),
            storing: Meter::new(&allowance.storing),
            jobs: Arc::new(Semaphore::new(allowance.jobs_at_once)),
            requests: Semaphore::new(allowance.requests_at_once),
            unsent_bytes: Arc::new(Semaphore::new(allowance.unsent_bytes as usize)),
            room_bytes: Arc::new(Semaphore::new(allowance.room_bytes as usize)),
        })
    }

    fn is_settled(&self) -> bool {
        let has_read_all = self.unsent_bytes.available_permits() == self.allowance.unsent_bytes as usize;
        has_read_all && [&self.serving, &self.working, &self.storing].into_iter().all(Meter::is_settled)
    }
}
