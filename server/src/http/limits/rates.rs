//! How often an address or a player may do each thing. The figures let a hall of 2,000 behind one address get in.

use std::collections::HashMap;
use std::hash::{BuildHasher, Hash, RandomState};
use std::marker::PhantomData;
use std::num::NonZeroU32;
use std::sync::{Mutex, MutexGuard, PoisonError};

use governor::clock::Clock;
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use uuid::Uuid;

use super::count;
use crate::base::{Address, RoomCode};
use crate::http::problem::{Problem, ProblemCode};

/// A hall that arrives together, and then keeps its pages current, stays below this. Requests with a token and those
/// without are counted apart.
pub(in crate::http) const REQUESTS: Rate<(Address, bool)> =
    Rate::new("requests from this address", 40_000, Quota::per_second(count(300)));
/// By a hash of the token. It is checked first, so that one player cannot use up their address's requests.
pub(in crate::http) const OWN_REQUESTS: Rate<u64> =
    Rate::new("requests with this token", 10_000, Quota::per_second(count(100)));
pub(in crate::http) const NEW_PLAYERS: Rate<Address> =
    Rate::new("new players from this address", 2_500, Quota::per_minute(count(20)));
/// Each step may be a request to the provider. A sign-on has two.
pub(in crate::http) const SIGN_ONS: Rate<Address> =
    Rate::new("sign-ons from this address", 5_000, Quota::per_second(count(1)));
pub(in crate::http) const NEW_ROOMS: Rate<Address> =
    Rate::new("new rooms from this address", 600, Quota::per_second(count(5)));
/// Each new socket has a fresh allowance of messages, so reconnecting must not be free.
pub(in crate::http) const NEW_SOCKETS: Rate<Address> =
    Rate::new("new sockets from this address", 10_000, Quota::per_second(count(60)));
/// Past that, sockets to one room from one address, to find out whether they have a seat in it.
pub(in crate::http) const KNOCKS: Rate<(Address, RoomCode)> =
    Rate::new("new sockets to this room", 30, Quota::per_second(count(2)));
/// And of those, one player's returns to their own seats.
pub(in crate::http) const RETURNS: Rate<Uuid> = Rate::new("returns to a seat", 120, Quota::per_second(count(2)));
pub(in crate::http) const RENAMES: Rate<Uuid> = Rate::new("changes of name", 30, Quota::per_minute(count(6)));
pub(in crate::http) const NEW_CODES: Rate<Uuid> = Rate::new("new codes", 30, Quota::per_minute(count(2)));
/// By player, so that nobody else at the same address can keep a right code from working.
pub(in crate::http) const NEW_DEVICES: Rate<Uuid> =
    Rate::new("new devices for this player", 100, Quota::per_minute(count(10)));
/// Each is a commit. Challenges have a tighter limit of their own, on those that reach somebody.
pub(in crate::http) const CHOICES: Rate<Uuid> =
    Rate::new("challenges, blocks and reports", 120, Quota::per_minute(count(30)));
/// Each is a commit. A teacher can upload a whole term's pictures at once.
pub(in crate::http) const UPLOADS: Rate<Address> =
    Rate::new("sets and pictures from this address", 2_000, Quota::per_second(count(2)));
pub(in crate::http) const NEW_CONTESTS: Rate<Address> =
    Rate::new("new contests from this address", 60, Quota::per_minute(count(1)));
pub(in crate::http) const HOMEWORK_BOARDS: Rate<Uuid> =
    Rate::new("boards of homework", 300, Quota::per_minute(count(20)));
/// The longest contest of the largest size can be played at any pace.
pub(in crate::http) const CONTEST_SEATS: Rate<Address> =
    Rate::new("seats in contests from this address", 40_000, Quota::per_second(count(5)));

/// A limit that each `K` has for itself.
pub(in crate::http) struct Rate<K> {
    /// Completes "too many …". It also tells one rate from another.
    what: &'static str,
    quota: Quota,
    key: PhantomData<K>,
}

impl<K> Rate<K> {
    pub(super) const fn new(what: &'static str, at_once: u32, then: Quota) -> Self {
        Self { what, quota: then.allow_burst(count(at_once)), key: PhantomData }
    }
}

/// What everyone has used of every rate. Keys are hashed, so that one map serves every kind of key.
#[derive(Default)]
pub(super) struct RateCounters {
    by_rate: Mutex<HashMap<&'static str, DefaultKeyedRateLimiter<u64>>>,
    hasher: RandomState,
}

impl RateCounters {
    /// More than a whole burst can never be had, so it is refused without a time to wait.
    pub(super) fn check<K: Hash>(&self, rate: Rate<K>, key: K, times: usize) -> Result<(), Problem> {
        let Some(times) = NonZeroU32::new(times.try_into().unwrap_or(u32::MAX)) else { return Ok(()) };
        let mut by_rate = self.by_rate();
        let limiter = by_rate.entry(rate.what).or_insert_with(|| RateLimiter::keyed(rate.quota));
        let too_many = |_| Problem::new(ProblemCode::RateLimited, format!("too many {}", rate.what));
        let checked = limiter.check_key_n(&self.hasher.hash_one(key), times).map_err(too_many)?;
        checked.map_err(|early| Problem::rate_limited(rate.what, early.wait_time_from(limiter.clock().now())))
    }

    /// Forgets those whose allowances are full again.
    pub(super) fn prune(&self) {
        for limiter in self.by_rate().values() {
            limiter.retain_recent();
            limiter.shrink_to_fit();
        }
    }

    fn by_rate(&self) -> MutexGuard<'_, HashMap<&'static str, DefaultKeyedRateLimiter<u64>>> {
        self.by_rate.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
