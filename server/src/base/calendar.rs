//! The site's days, by which daily boards and leaderboards turn.

use std::sync::OnceLock;
use std::time::Duration;

use chrono::{DateTime, NaiveDate, Utc};

use super::Zone;

static TIME_ZONE: OnceLock<Zone> = OnceLock::new();

pub(crate) fn set_time_zone(zone: Zone) {
    TIME_ZONE.set(zone).expect("a process serves one site");
}

pub(crate) fn time_zone() -> &'static Zone {
    static UTC: Zone = Zone::UTC;
    TIME_ZONE.get().unwrap_or(&UTC)
}

pub(crate) fn day_of(instant: DateTime<Utc>) -> NaiveDate {
    time_zone().day_of(instant)
}

pub(crate) fn today() -> NaiveDate {
    day_of(Utc::now())
}

pub(crate) fn until_next_day(instant: DateTime<Utc>) -> Duration {
    (time_zone().end_of_day(instant) - instant).to_std().unwrap_or_default()
}
