//! The server has three kinds of time, and a type for each: a `DateTime` by the calendar, an [`Uptime`], and a
//! `Duration`. Bare milliseconds are left to the rules and to the database.

use std::ops::Add;
use std::time::Duration;

use lianliankan_shared::Ms;
use tokio::time::Instant;

/// An instant, as the time since this server started. Rooms and leases go by it, since it never jumps.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Uptime(Ms);

#[derive(Debug, Clone, Copy)]
pub(crate) struct UptimeClock {
    started: Instant,
}

impl Uptime {
    pub(crate) const ZERO: Self = Self(0);
    pub(crate) const NEVER: Self = Self(Ms::MAX);

    pub(crate) fn from_ms(ms: Ms) -> Self {
        Self(ms)
    }

    pub(crate) fn as_ms(self) -> Ms {
        self.0
    }
}

impl Add<Duration> for Uptime {
    type Output = Self;

    fn add(self, duration: Duration) -> Self {
        Self(self.0 + duration.as_millis() as Ms)
    }
}

impl UptimeClock {
    pub(crate) fn start() -> Self {
        Self { started: Instant::now() }
    }

    pub(crate) fn now(self) -> Uptime {
        Uptime::ZERO + self.started.elapsed()
    }

    /// For a timer to wait until.
    pub(crate) fn instant(self, uptime: Uptime) -> Instant {
        self.started + Duration::from_millis(uptime.0)
    }
}
