//! The time by which old things are deleted. The system's clock can be wrong by years, and a deletion is for good.

use std::time::Duration;

use chrono::{DateTime, TimeDelta, Utc};

use super::Uptime;

/// A step up to this size is believed at once: it is a restart, or a correction.
const SMALL_STEP: TimeDelta = TimeDelta::hours(1);
/// A larger one is believed once the system's clock has run this long without another.
const PROBATION: TimeDelta = TimeDelta::days(30);

/// Never ahead of the system's clock. After a jump, or a long time switched off, it counts only the server's uptime.
#[derive(Debug)]
pub(crate) struct TrustedClock {
    time: DateTime<Utc>,
    read_at: Uptime,
    /// How far the system's clock is ahead, and what `time` was when it got so.
    gap: (TimeDelta, DateTime<Utc>),
}

impl TrustedClock {
    /// `last_trusted` is where the run before this one left it.
    pub(crate) fn resume(last_trusted: DateTime<Utc>, now: Uptime) -> Self {
        Self { time: last_trusted, read_at: now, gap: (TimeDelta::zero(), last_trusted) }
    }

    pub(crate) fn read(&mut self, system: DateTime<Utc>, now: Uptime) -> DateTime<Utc> {
        let expected = self.time + Duration::from_millis(now.as_ms().saturating_sub(self.read_at.as_ms()));
        let ahead = system - expected;
        if (ahead - self.gap.0).abs() > SMALL_STEP {
            self.gap = (ahead, expected);
            if ahead > SMALL_STEP {
                let hours = ahead.num_hours();
                tracing::warn!(hours, "the clock has jumped, or the server was off; nothing expires for that time yet");
            }
        }
        let is_believed = ahead <= SMALL_STEP || expected - self.gap.1 >= PROBATION;
        (self.time, self.read_at) = (if is_believed { system } else { expected }, now);
        self.time
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Reads it daily, with the system's clock this many days off. Returns how many days off it is itself at the end.
    fn error_after(system_errors: impl IntoIterator<Item = i64>) -> i64 {
        let start = DateTime::UNIX_EPOCH + TimeDelta::days(20_000);
        let mut clock = TrustedClock::resume(start, Uptime::ZERO);
        let read = |(day, error)| {
            let passed = TimeDelta::days(day);
            let uptime = Uptime::ZERO + passed.to_std().unwrap();
            (clock.read(start + passed + TimeDelta::days(error), uptime) - start - passed).num_days()
        };
        (0..).zip(system_errors).map(read).collect::<Vec<_>>().pop().unwrap()
    }

    #[test]
    fn a_jump_ahead_counts_only_after_thirty_steady_days() {
        assert_eq!(error_after([91; 30]), 0);
        assert_eq!(error_after([91; 31]), 91);
        assert_eq!(error_after([0; 100].into_iter().chain([91])), 0);
        assert_eq!(error_after([91; 20].into_iter().chain([200; 20])), 0);
        assert_eq!(error_after([91, 91, 0]), 0);
    }

    #[test]
    fn what_was_stored_under_a_clock_that_was_behind_is_not_old_when_that_is_put_right() {
        assert_eq!(error_after([0, -5_000, 0]), -5_000);
    }
}
