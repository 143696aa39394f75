//! The site's days, by which daily boards and leaderboards turn.

use std::sync::OnceLock;
use std::time::Duration;

use chrono::{DateTime, NaiveDate, NaiveTime, TimeDelta, Utc};
use chrono_tz::Tz;

static TIME_ZONE: OnceLock<Tz> = OnceLock::new();

pub(crate) fn set_time_zone(zone: Tz) {
    TIME_ZONE.set(zone).expect("a process serves one site");
}

pub(crate) fn time_zone() -> Tz {
    TIME_ZONE.get().copied().unwrap_or(Tz::UTC)
}

pub(crate) fn day_in(zone: Tz, instant: DateTime<Utc>) -> NaiveDate {
    instant.with_timezone(&zone).date_naive()
}

pub(crate) fn day_of(instant: DateTime<Utc>) -> NaiveDate {
    day_in(time_zone(), instant)
}

pub(crate) fn today() -> NaiveDate {
    day_of(Utc::now())
}

/// Where summer time skips midnight, the next day begins an hour later by the clock.
pub(crate) fn end_of_day(zone: Tz, instant: DateTime<Utc>) -> DateTime<Utc> {
    let midnight = day_in(zone, instant).and_time(NaiveTime::MIN) + TimeDelta::days(1);
    let first = (0..).find_map(|hours| (midnight + TimeDelta::hours(hours)).and_local_timezone(zone).earliest());
    first.expect("no gap lasts for ever").to_utc()
}

pub(crate) fn until_next_day(instant: DateTime<Utc>) -> Duration {
    (end_of_day(time_zone(), instant) - instant).to_std().unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_day_ends_when_the_zones_next_one_begins() {
        for (zone, instant, end) in [
            (Tz::Asia__Shanghai, "2026-12-27T15:59:59Z", "2026-12-27T16:00:00Z"),
            (Tz::Asia__Shanghai, "2026-12-27T16:00:00Z", "2026-12-28T16:00:00Z"),
            // A day of 25 hours, a midnight that is skipped, and one that comes twice.
            (Tz::Europe__London, "2024-10-26T23:00:00Z", "2024-10-28T00:00:00Z"),
            (Tz::America__Havana, "2024-03-09T12:00:00Z", "2024-03-10T05:00:00Z"),
            (Tz::America__Havana, "2024-11-02T12:00:00Z", "2024-11-03T04:00:00Z"),
        ] {
            assert_eq!(end_of_day(zone, instant.parse().unwrap()), end.parse::<DateTime<Utc>>().unwrap(), "{zone}");
        }
    }
}
