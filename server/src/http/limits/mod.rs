//! How often one address, player or socket may ask for something. The figures let a hall of 500 behind one address play
//! at full speed. What those things cost is kept in a [`Ledger`].

mod connections;
mod crowding;
mod feed_readers;
mod flags;
mod messages;
mod proxies;

use std::hash::{BuildHasher, Hash, RandomState};
use std::net::IpAddr;
use std::num::NonZeroU32;
use std::sync::Arc;
use std::time::Duration;

use axum::http::{HeaderMap, header};
use governor::clock::Clock;
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use uuid::Uuid;

use super::problem::{Problem, ProblemCode};
pub(super) use crate::base::Address;
use crate::base::{Ledger, Payer, RoomCode};
use connections::Connections;
pub(super) use connections::{MAX_REFUSING, Slot};
use crowding::Crowding;
pub(super) use feed_readers::FeedPlace;
use feed_readers::FeedReaders;
pub(crate) use flags::LimitFlags;
pub(super) use messages::{Admission, Allowance};
use proxies::TrustedProxies;

const fn count(count: u32) -> NonZeroU32 {
    NonZeroU32::new(count).unwrap()
}

/// A hall that arrives together, and then keeps its pages current, stays below this.
const REQUESTS: Quota = Quota::per_second(count(300)).allow_burst(count(20_000));
const NEW_PLAYERS: Quota = Quota::per_minute(count(20)).allow_burst(count(1_000));
/// Each step may be a request to the provider. A sign-on has two.
const SIGN_ONS: Quota = Quota::per_second(count(1)).allow_burst(count(2_000));
const NEW_ROOMS: Quota = Quota::per_second(count(5)).allow_burst(count(600));
/// Each new socket has a fresh [`Allowance`], so reconnecting must not be free.
const NEW_SOCKETS: Quota = Quota::per_second(count(30)).allow_burst(count(2_000));
/// Past that, sockets to one room from one address, to find out whether they have a seat in it.
const KNOCKS: Quota = Quota::per_second(count(2)).allow_burst(count(30));
/// And of those, one player's returns to their own seats.
const RETURNS: Quota = Quota::per_second(count(2)).allow_burst(count(120));
const RENAMES: Quota = Quota::per_minute(count(6)).allow_burst(count(30));
const NEW_CODES: Quota = Quota::per_minute(count(2)).allow_burst(count(30));
/// By player, so that nobody else at the same address can keep a right code from working.
const NEW_DEVICES: Quota = Quota::per_minute(count(10)).allow_burst(count(100));
/// Each is a commit. Challenges have a tighter limit of their own, on those that reach somebody.
const CHOICES: Quota = Quota::per_minute(count(30)).allow_burst(count(120));
const NEW_CONTESTS: Quota = Quota::per_minute(count(1)).allow_burst(count(60));
/// The longest contest of the largest size can be played at any pace.
const CONTEST_SEATS: Quota = Quota::per_second(count(5)).allow_burst(count(40_000));
const MAX_UNFINISHED_ROOMS: usize = 100;
const MAX_UNFINISHED_CONTESTS: usize = 20;

pub(crate) struct Limits {
    enforced: bool,
    proxies: TrustedProxies,
    connections: Arc<Connections>,
    pub(super) crowding: Crowding,
    pub(super) header_timeout: Duration,
    pub(super) requests: Rate<Address>,
    pub(super) new_players: Rate<Address>,
    pub(super) sign_ons: Rate<Address>,
    pub(super) new_rooms: Rate<Address>,
    pub(super) new_contests: Rate<Address>,
    pub(super) contest_seats: Rate<Address>,
    pub(super) new_sockets: Rate<Address>,
    pub(super) knocks: Rate<(Address, RoomCode)>,
    pub(super) returns: Rate<Uuid>,
    pub(super) renames: Rate<Uuid>,
    pub(super) new_codes: Rate<Uuid>,
    pub(super) new_devices: Rate<Uuid>,
    pub(super) choices: Rate<Uuid>,
    pub(super) feed_readers: FeedReaders,
    /// By a hash of the token. It is not the sockets' ledger, so no flood of requests can slow a game.
    request_costs: Ledger<u64>,
    hasher: RandomState,
}

/// How often each address or player may do something.
pub(super) struct Rate<K: Hash + Eq + Clone> {
    what: &'static str,
    limiter: Option<DefaultKeyedRateLimiter<K>>,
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
            crowding: Crowding::new(enforced),
            header_timeout: Duration::from_millis(flags.header_timeout_ms.get().into()),
            requests: Rate::new(enforced, REQUESTS, "requests from this address"),
            new_players: Rate::new(enforced, NEW_PLAYERS, "new players from this address"),
            sign_ons: Rate::new(enforced, SIGN_ONS, "sign-ons from this address"),
            new_rooms: Rate::new(enforced, NEW_ROOMS, "new rooms from this address"),
            new_contests: Rate::new(enforced, NEW_CONTESTS, "new contests from this address"),
            contest_seats: Rate::new(enforced, CONTEST_SEATS, "rounds started from this address"),
            new_sockets: Rate::new(enforced, NEW_SOCKETS, "new sockets from this address"),
            knocks: Rate::new(enforced, KNOCKS, "new sockets to this room"),
            returns: Rate::new(enforced, RETURNS, "returns to a seat"),
            renames: Rate::new(enforced, RENAMES, "changes of name"),
            new_codes: Rate::new(enforced, NEW_CODES, "new codes"),
            new_devices: Rate::new(enforced, NEW_DEVICES, "new devices for this player"),
            choices: Rate::new(enforced, CHOICES, "challenges, blocks and reports"),
            feed_readers: FeedReaders::new(enforced),
            request_costs: Ledger::new(enforced),
            hasher: RandomState::new(),
        })
    }

    /// Admits a connection. A proxy's counts only towards the total, as it does not yet say whom it is for.
    pub(super) fn connection(&self, peer: IpAddr) -> Result<Slot, Problem> {
        self.connections.admit((!self.proxies.contains(peer)).then(|| peer.into()))
    }

    /// Whom a request from `peer` is from.
    pub(super) fn client(&self, peer: IpAddr, headers: &HeaderMap) -> Address {
        self.proxies.client(peer, headers).into()
    }

    /// Who pays for a request. Its token is yet to be checked, but a false one gains only what its address may have.
    pub(super) fn payer(&self, client: Address, headers: &HeaderMap) -> Payer {
        let token = headers.get(header::AUTHORIZATION).and_then(|value| value.to_str().ok()?.split_whitespace().nth(1));
        self.request_costs.payer(Some(client), token.map(|token| self.hasher.hash_one(token)))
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

    pub(super) fn max_unfinished_contests(&self) -> Option<usize> {
        self.enforced.then_some(MAX_UNFINISHED_CONTESTS)
    }

    /// Forgets those whose allowances are full again.
    pub(super) fn prune(&self) {
        let by_address = [
            &self.requests,
            &self.new_players,
            &self.sign_ons,
            &self.new_rooms,
            &self.new_contests,
            &self.contest_seats,
            &self.new_sockets,
        ];
        by_address.into_iter().for_each(Rate::prune);
        [&self.returns, &self.renames, &self.new_codes, &self.new_devices, &self.choices]
            .into_iter()
            .for_each(Rate::prune);
        self.crowding.new_players.prune();
        self.knocks.prune();
        self.feed_readers.prune();
        self.request_costs.prune();
    }
}

impl<K: Hash + Eq + Clone> Rate<K> {
    fn new(enforced: bool, quota: Quota, what: &'static str) -> Self {
        Self { what, limiter: enforced.then(|| RateLimiter::keyed(quota)) }
    }

    pub(super) fn check(&self, key: K) -> Result<(), Problem> {
        self.check_many(key, 1)
    }

    /// More than a whole burst can never be had, so it is refused without a time to wait.
    pub(super) fn check_many(&self, key: K, times: usize) -> Result<(), Problem> {
        let times = NonZeroU32::new(times.try_into().unwrap_or(u32::MAX));
        let Some((limiter, times)) = self.limiter.as_ref().zip(times) else { return Ok(()) };
        let too_many = |_| Problem::new(ProblemCode::RateLimited, format!("too many {}", self.what));
        let checked = limiter.check_key_n(&key, times).map_err(too_many)?;
        checked.map_err(|early| Problem::rate_limited(self.what, early.wait_time_from(limiter.clock().now())))
    }

    fn prune(&self) {
        if let Some(limiter) = &self.limiter {
            limiter.retain_recent();
            limiter.shrink_to_fit();
        }
    }
}
