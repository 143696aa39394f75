//! What clients cost the server, and how much of it each may have.
//!
//! Every cost is charged twice: to a client, and to its address, which has room for several. So one client cannot use
//! up its neighbours' share, and a crowd of made-up clients cannot use up the server.

mod meter;
mod payer;
mod pool;

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tokio::sync::Semaphore;

use super::Address;
use meter::{Meter, Quota};
pub(crate) use payer::Payer;
pub(crate) use pool::{Lane, Turn};

const MIB: u64 = 1 << 20;

struct Terms {
    /// Time on the async workers, which every move needs too. The burst is how long a move can be kept waiting.
    serving: Quota,
    /// Time in the pool.
    working: Quota,
    /// Bytes of games, as JSON. They take less than that in memory, and much less on disk once a game is over.
    storing: Quota,
    jobs_at_once: usize,
    requests_at_once: usize,
    /// Of long replies that have not been read yet.
    unsent_bytes: u64,
}

const CLIENT: Terms = Terms {
    serving: Quota::of_a_core(0.1, Duration::from_millis(8)),
    working: Quota::of_a_core(0.1, Duration::from_secs(5)),
    storing: Quota::bytes_an_hour(36 * MIB, 24 * MIB),
    jobs_at_once: 1,
    requests_at_once: 2,
    unsent_bytes: 20 * MIB,
};
/// A hall that arrives together has no tokens yet.
const STRANGERS: Terms = Terms { requests_at_once: 8, ..CLIENT };
/// A hall of 500 at play uses under half of this.
const ADDRESS: Terms = Terms {
    serving: Quota::of_a_core(0.4, Duration::from_millis(40)),
    working: Quota::of_a_core(0.5, Duration::from_secs(20)),
    storing: Quota::bytes_an_hour(480 * MIB, 240 * MIB),
    jobs_at_once: 3,
    requests_at_once: 12,
    unsent_bytes: 60 * MIB,
};

struct Account {
    terms: &'static Terms,
    serving: Meter,
    working: Meter,
    storing: Meter,
    jobs: Arc<Semaphore>,
    requests: Semaphore,
    unsent_bytes: Arc<Semaphore>,
}

/// The accounts of clients that are known by a `K`.
pub(crate) struct Ledger<K> {
    is_enforced: bool,
    accounts: Mutex<HashMap<Party<K>, Arc<Account>>>,
}

#[derive(PartialEq, Eq, Hash)]
enum Party<K> {
    Client(K),
    /// All at one address who have not said who they are count as one client.
    Strangers(Address),
    /// `None` for the sockets of a node that is too old to pass addresses on.
    Everyone(Option<Address>),
}

impl<K: Hash + Eq> Ledger<K> {
    pub(crate) fn new(is_enforced: bool) -> Self {
        Self { is_enforced, accounts: Mutex::default() }
    }

    pub(crate) fn payer(&self, address: Option<Address>, client: Option<K>) -> Payer {
        let Some(own) = client.map(Party::Client).or(address.map(Party::Strangers)).filter(|_| self.is_enforced) else {
            return Payer::NOBODY;
        };
        let mut accounts = self.accounts();
        let mut open = |party, terms| accounts.entry(party).or_insert_with(|| Account::new(terms)).clone();
        let terms = if matches!(own, Party::Strangers(_)) { &STRANGERS } else { &CLIENT };
        Payer::with([open(own, terms), open(Party::Everyone(address), &ADDRESS)])
    }

    /// Forgets the accounts that are not in use and owe nothing.
    pub(crate) fn prune(&self) {
        let mut accounts = self.accounts();
        accounts.retain(|_, account| Arc::strong_count(account) > 1 || !account.is_settled());
        accounts.shrink_to_fit();
    }

    fn accounts(&self) -> MutexGuard<'_, HashMap<Party<K>, Arc<Account>>> {
        self.accounts.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Account {
    fn new(terms: &'static Terms) -> Arc<Self> {
        Arc::new(Self {
            terms,
            serving: Meter::new(&terms.serving),
            working: Meter::new(&terms.working),
            storing: Meter::new(&terms.storing),
            jobs: Arc::new(Semaphore::new(terms.jobs_at_once)),
            requests: Semaphore::new(terms.requests_at_once),
            unsent_bytes: Arc::new(Semaphore::new(terms.unsent_bytes as usize)),
        })
    }

    fn is_settled(&self) -> bool {
        let has_read_all = self.unsent_bytes.available_permits() == self.terms.unsent_bytes as usize;
        has_read_all && [&self.serving, &self.working, &self.storing].into_iter().all(Meter::is_settled)
    }
}
