//! How much one address, player or socket may ask for. What those things cost is kept in a [`Ledger`].

mod connections;
mod crowding;
mod feed_readers;
mod flags;
mod messages;
mod proxies;
pub(super) mod rates;
mod uploads;

use std::hash::{BuildHasher, Hash, RandomState};
use std::net::IpAddr;
use std::num::NonZeroU32;
use std::sync::Arc;
use std::time::Duration;

use axum::http::{HeaderMap, header};

use super::problem::Problem;
pub(super) use crate::base::Address;
use crate::base::{CostAccount, Ledger};
use connections::Connections;
pub(super) use connections::{MAX_REFUSING, Slot};
pub(super) use feed_readers::FeedPlace;
use feed_readers::FeedReaders;
pub(crate) use flags::LimitFlags;
pub(super) use messages::{Admission, Allowance};
use proxies::TrustedProxies;
use rates::{Rate, RateCounters};
use uploads::UploadsUnderWay;

const fn count(count: u32) -> NonZeroU32 {
    NonZeroU32::new(count).unwrap()
}

const MAX_UNFINISHED_ROOMS: usize = 100;
const MAX_UNFINISHED_CONTESTS: usize = 20;
const MAX_OPEN_HOMEWORK: usize = 200;

pub(crate) struct Limits {
    enforced: bool,
    proxies: TrustedProxies,
    connections: Arc<Connections>,
    rates: RateCounters,
    pub(super) header_timeout: Duration,
    pub(super) feed_readers: FeedReaders,
    pub(super) uploads: UploadsUnderWay,
    pub(super) upload_limit_bytes: i64,
    /// By a hash of the token. It is not the sockets' ledger, so no flood of requests can slow a game.
    request_costs: Ledger<u64>,
    hasher: RandomState,
}

impl Limits {
    /// Raises the process's limit on open files as far as the connections need.
    pub(crate) fn new(flags: &LimitFlags) -> anyhow::Result<Self> {
        let enforced = !flags.no_rate_limit;
        let per_address = enforced.then_some(flags.max_connections_per_address.get());
        Ok(Self {
            enforced,
            proxies: TrustedProxies(flags.trusted_proxy.clone()),
            connections: Connections::new(flags.max_connections, per_address)?,
            rates: RateCounters::default(),
            header_timeout: Duration::from_millis(flags.header_timeout_ms.get().into()),
            feed_readers: FeedReaders::new(enforced),
            uploads: UploadsUnderWay::default(),
            upload_limit_bytes: i64::from(flags.upload_limit_mb) << 20,
            request_costs: Ledger::new(enforced),
            hasher: RandomState::new(),
        })
    }

    /// Counts one use of a rate, or refuses it.
    pub(super) fn check<K: Hash>(&self, rate: Rate<K>, key: K) -> Result<(), Problem> {
        self.check_many(rate, key, 1)
    }

    pub(super) fn check_many<K: Hash>(&self, rate: Rate<K>, key: K, times: usize) -> Result<(), Problem> {
        if self.enforced { self.rates.check(rate, key, times) } else { Ok(()) }
    }

    /// Admits a connection. A proxy's counts only towards the total, as it does not yet say whom it is for.
    pub(super) fn connection(&self, peer: IpAddr) -> Result<Slot, Problem> {
        self.connections.admit((!self.proxies.contains(peer)).then(|| peer.into()))
    }

    /// Whom a request from `peer` is from.
    pub(super) fn client(&self, peer: IpAddr, headers: &HeaderMap) -> Address {
        self.proxies.client(peer, headers).into()
    }

    /// The account that a request is charged to. The token is not checked yet, but made-up tokens still share their
    /// address's allowance.
    pub(super) fn cost_account(&self, client: Address, headers: &HeaderMap) -> CostAccount {
        self.request_costs.cost_account(Some(client), self.token_hash(headers))
    }

    pub(super) fn token_hash(&self, headers: &HeaderMap) -> Option<u64> {
        let token = headers.get(header::AUTHORIZATION)?.to_str().ok()?.split_whitespace().nth(1)?;
        Some(self.hasher.hash_one(token))
    }

    pub(crate) fn are_enforced(&self) -> bool {
        self.enforced
    }

    pub(super) fn socket_messages(&self) -> Option<Allowance> {
        self.enforced.then(Allowance::new)
    }

    pub(super) fn max_unfinished_rooms(&self) -> Option<usize> {
        self.enforced.then_some(MAX_UNFINISHED_ROOMS)
    }

    pub(super) fn max_unfinished_contests(&self, is_homework: bool) -> Option<usize> {
        self.enforced.then_some(if is_homework { MAX_OPEN_HOMEWORK } else { MAX_UNFINISHED_CONTESTS })
    }

    /// Forgets those whose allowances are full again.
    pub(super) fn prune(&self) {
        self.rates.prune();
        self.feed_readers.prune();
        self.uploads.prune();
        self.request_costs.prune();
    }
}
