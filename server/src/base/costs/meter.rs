//! An allowance that can be overdrawn. A cost is often known only afterwards, and governor's limiters take no debt.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tokio::time::{Instant, sleep};

/// In seconds of a core, or in bytes.
pub(super) struct Quota {
    per_second: f64,
    burst: f64,
}

pub(super) struct Meter {
    quota: &'static Quota,
    /// When all that has been charged will have been earned.
    settled_at: Mutex<Instant>,
    /// The queue of tasks that wait for the overdraft to end.
    line: tokio::sync::Mutex<()>,
}

impl Quota {
    pub(super) const fn of_a_core(share: f64, burst: Duration) -> Self {
        Self { per_second: share, burst: burst.as_secs_f64() }
    }

    pub(super) const fn bytes_an_hour(bytes: u64, burst: u64) -> Self {
        Self { per_second: bytes as f64 / 3600.0, burst: burst as f64 }
    }

    fn time_to_earn(&self, amount: f64) -> Duration {
        Duration::from_secs_f64(amount / self.per_second)
    }
}

impl Meter {
    pub(super) fn new(quota: &'static Quota) -> Self {
        Self { quota, settled_at: Mutex::new(Instant::now()), line: tokio::sync::Mutex::new(()) }
    }

    pub(super) fn charge(&self, amount: f64) {
        let mut settled_at = self.settled_at();
        *settled_at = Instant::now().max(*settled_at) + self.quota.time_to_earn(amount);
    }

    /// How long until it is no longer overdrawn. `None` if it is not.
    pub(super) fn overdraft(&self) -> Option<Duration> {
        let covered_until = Instant::now() + self.quota.time_to_earn(self.quota.burst);
        self.settled_at().checked_duration_since(covered_until)
    }

    /// Waits in line until it is not overdrawn. Each waiter sees what was charged while it waited.
    pub(super) async fn wait_out_overdraft(&self) {
        let _first_in_line = self.line.lock().await;
        if let Some(wait) = self.overdraft() {
            sleep(wait).await;
        }
    }

    pub(super) fn is_settled(&self) -> bool {
        *self.settled_at() <= Instant::now()
    }

    fn settled_at(&self) -> MutexGuard<'_, Instant> {
        self.settled_at.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const QUOTA: Quota = Quota::bytes_an_hour(3600, 100);

    #[test]
    fn a_debt_is_worked_off_at_the_rate_and_idleness_saves_up_no_more_than_the_burst() {
        let meter = Meter::new(&QUOTA);
        *meter.settled_at() -= Duration::from_secs(10);
        meter.charge(99.0);
        assert_eq!((meter.overdraft(), meter.is_settled()), (None, false));
        meter.charge(3_601.0);
        assert_eq!(meter.overdraft().map(|wait| wait.as_secs().div_ceil(5)), Some(720));
    }
}
