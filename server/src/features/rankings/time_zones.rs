//! The zones that a site's days have turned in. What was played keeps its day when the operator changes the zone.

use chrono::{DateTime, NaiveDate, Utc};

use crate::base::{Zone, time_zone};
use crate::store::{Result, Store};

/// Each zone, from when it was taken up. The first is UTC.
pub(crate) struct ZoneHistory(Vec<(DateTime<Utc>, Zone)>);

/// For a server that starts.
pub(crate) async fn note_any_change(store: &Store) -> Result<()> {
    let history = ZoneHistory::read(store).await?;
    let previous = history.zone_at(Utc::now());
    if previous.name() != time_zone().name() {
        tracing::info!("from now on, days change at midnight in {}", time_zone());
        store.add_time_zone_change(time_zone()).await?;
    }
    Ok(())
}

impl ZoneHistory {
    pub(in crate::features) async fn read(store: &Store) -> Result<Self> {
        Ok(Self([vec![(DateTime::<Utc>::MIN_UTC, Zone::UTC)], store.time_zone_changes().await?].concat()))
    }

    /// What day it then was on the site.
    pub(in crate::features) fn day_of(&self, instant: DateTime<Utc>) -> NaiveDate {
        self.zone_at(instant).day_of(instant)
    }

    /// What day it may have been, since a cluster's nodes take up a new zone one at a time.
    pub(in crate::features) fn possible_days_of(&self, instant: DateTime<Utc>) -> impl Iterator<Item = NaiveDate> {
        self.0.iter().map(move |(_, zone)| zone.day_of(instant))
    }

    /// Whether a change may have cut the day short, or skipped it.
    pub(in crate::features) fn disturbed(&self, day: NaiveDate) -> bool {
        self.0.array_windows().any(|[(_, old), (at, new)]| (old.day_of(*at)..=new.day_of(*at)).contains(&day))
    }

    fn zone_at(&self, instant: DateTime<Utc>) -> &Zone {
        &self.0.iter().rfind(|(since, _)| *since <= instant).unwrap_or(&self.0[0]).1
    }
}
