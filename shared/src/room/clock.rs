use std::ops::Add;

use crate::Ms;
use crate::wire::Phase;

/// An instant on the driver's clock. Public methods wrap their `now` in it at once, so that within a room a bare
/// [`Ms`] is game time or a duration, and cannot be taken for this.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct RoomTime(pub(super) Ms);

impl Add<Ms> for RoomTime {
    type Output = Self;

    fn add(self, duration: Ms) -> Self {
        Self(self.0 + duration)
    }
}

/// Game time, measured in room time: it stands still while paused, and after the end.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Clock {
    banked: Ms,
    running_since: Option<RoomTime>,
}

impl Clock {
    pub(super) fn running(elapsed: Ms, now: RoomTime) -> Self {
        Self { banked: elapsed, running_since: Some(now) }
    }

    pub(super) fn stopped(elapsed: Ms) -> Self {
        Self { banked: elapsed, running_since: None }
    }

    /// At zero, and running only to count down.
    pub(super) fn before_game(phase: Phase, now: RoomTime) -> Self {
        if phase == Phase::Countdown { Self::running(0, now) } else { Self::stopped(0) }
    }

    pub(super) fn elapsed(self, now: RoomTime) -> Ms {
        self.banked + self.running_since.map_or(0, |since| now.0.saturating_sub(since.0))
    }

    /// When the clock will show `elapsed`, if it is running.
    pub(super) fn when(self, elapsed: Ms) -> Option<RoomTime> {
        Some(self.running_since? + elapsed.saturating_sub(self.banked))
    }
}
