//! How much one address or socket may ask for. The figures let a class of 60 behind one address play at full speed.

use std::net::IpAddr;
use std::num::NonZeroU32;

use governor::clock::Clock;
use governor::{DefaultDirectRateLimiter, DefaultKeyedRateLimiter, Quota, RateLimiter};

use super::problem::Problem;

const fn count(count: u32) -> NonZeroU32 {
    NonZeroU32::new(count).unwrap()
}

const NEW_PLAYERS: Quota = Quota::per_minute(count(20)).allow_burst(count(200));
const NEW_ROOMS: Quota = Quota::per_second(count(5)).allow_burst(count(300));
/// The burst is enough to play the largest board without waiting.
const SOCKET_MESSAGES: Quota = Quota::per_second(count(30)).allow_burst(count(600));
/// Above this many addresses, those that have been quiet are forgotten.
const REMEMBERED_ADDRESSES: usize = 10_000;

pub(super) struct Limits {
    enforced: bool,
    new_players: DefaultKeyedRateLimiter<IpAddr>,
    new_rooms: DefaultKeyedRateLimiter<IpAddr>,
}

impl Limits {
    pub(super) fn new(enforced: bool) -> Self {
        Self { enforced, new_players: RateLimiter::keyed(NEW_PLAYERS), new_rooms: RateLimiter::keyed(NEW_ROOMS) }
    }

    pub(super) fn new_player(&self, address: IpAddr) -> Result<(), Problem> {
        self.check(&self.new_players, address, "new players from this address")
    }

    pub(super) fn new_room(&self, address: IpAddr) -> Result<(), Problem> {
        self.check(&self.new_rooms, address, "new rooms from this address")
    }

    pub(super) fn socket_messages(&self) -> Option<DefaultDirectRateLimiter> {
        self.enforced.then(|| RateLimiter::direct(SOCKET_MESSAGES))
    }

    fn check(&self, limiter: &DefaultKeyedRateLimiter<IpAddr>, address: IpAddr, what: &str) -> Result<(), Problem> {
        if !self.enforced {
            return Ok(());
        }
        if limiter.len() > REMEMBERED_ADDRESSES {
            limiter.retain_recent();
        }
        limiter
            .check_key(&address)
            .map_err(|early| Problem::rate_limited(what, early.wait_time_from(limiter.clock().now())))
    }
}
