use crate::Ms;

/// Game time, measured in room time: it stands still while paused, and after the end.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Clock {
    banked: Ms,
    running_since: Option<Ms>,
}

impl Clock {
    pub(super) fn new(elapsed: Ms, running: bool, now: Ms) -> Self {
        Self { banked: elapsed, running_since: running.then_some(now) }
    }

    pub(super) fn elapsed(self, now: Ms) -> Ms {
        self.banked + self.running_since.map_or(0, |since| now.saturating_sub(since))
    }

    /// The room time at which the clock will show `elapsed`, if it is running.
    pub(super) fn when(self, elapsed: Ms) -> Option<Ms> {
        Some(self.running_since? + elapsed.saturating_sub(self.banked))
    }
}
