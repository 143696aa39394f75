//! Time zones. Their rules change several times a year, so the system's data comes before the copy in this program.

use std::fmt;
use std::str::FromStr;

use chrono::{DateTime, NaiveDate, TimeDelta, Utc};
use jiff::tz::{TimeZone, TimeZoneDatabase};
use jiff::{Timestamp, Zoned};

#[derive(Debug, Clone)]
pub(crate) struct Zone(TimeZone);

impl Zone {
    pub(crate) const UTC: Self = Self(TimeZone::UTC);

    /// As the tz database spells it.
    pub(crate) fn name(&self) -> &str {
        self.0.iana_name().unwrap_or("UTC")
    }

    pub(crate) fn day_of(&self, instant: DateTime<Utc>) -> NaiveDate {
        (instant + TimeDelta::seconds(self.at(instant).offset().seconds().into())).date_naive()
    }

    /// Where summer time skips midnight, the next day begins an hour later by the clock.
    pub(crate) fn end_of_day(&self, instant: DateTime<Utc>) -> DateTime<Utc> {
        let start = self.at(instant).date().tomorrow().and_then(|day| day.to_zoned(self.0.clone()));
        start.ok().and_then(|start| DateTime::from_timestamp(start.timestamp().as_second(), 0)).unwrap_or(instant)
    }

    fn at(&self, instant: DateTime<Utc>) -> Zoned {
        Timestamp::from_second(instant.timestamp()).unwrap_or_default().to_zoned(self.0.clone())
    }
}

/// In any letter case.
impl FromStr for Zone {
    type Err = jiff::Error;

    fn from_str(name: &str) -> Result<Self, jiff::Error> {
        // Some systems leave out old names such as `US/Pacific`, which a database may have stored.
        TimeZone::get(name).or_else(|_| TimeZoneDatabase::bundled().get(name)).map(Self)
    }
}

impl fmt::Display for Zone {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_day_ends_when_the_zones_next_one_begins() {
        for (zone, instant, end) in [
            ("Asia/Shanghai", "2026-12-27T15:59:59Z", "2026-12-27T16:00:00Z"),
            ("Asia/Shanghai", "2026-12-27T16:00:00Z", "2026-12-28T16:00:00Z"),
            // A day of 25 hours, a midnight that is skipped, and one that comes twice.
            ("Europe/London", "2024-10-26T23:00:00Z", "2024-10-28T00:00:00Z"),
            ("America/Havana", "2024-03-09T12:00:00Z", "2024-03-10T05:00:00Z"),
            ("America/Havana", "2024-11-02T12:00:00Z", "2024-11-03T04:00:00Z"),
        ] {
            let found = zone.parse::<Zone>().unwrap().end_of_day(instant.parse().unwrap());
            assert_eq!(found, end.parse::<DateTime<Utc>>().unwrap(), "{zone}");
        }
    }
}
