//! Which leaderboards there are, and which rankings a run belongs to.

use std::collections::HashMap;

use chrono::{Datelike, NaiveDate, Weekday};
use lianliankan_shared::Ms;
use lianliankan_shared::game::RunFigures;
use lianliankan_shared::settings::{Mode, Settings, Size};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;
use uuid::Uuid;

use crate::features::players::bots::League;
use crate::store::{self, RankedAs, Ranking, Store};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Leaderboard {
    TimedSmall,
    TimedMedium,
    TimedLarge,
    Daily,
    Classic,
}

/// All time, or a month, ISO week or day in the site's time zone.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Period {
    All,
    Month,
    Week,
    Day,
}

impl Leaderboard {
    pub(crate) const ALL: [Self; 5] =
        [Self::TimedSmall, Self::TimedMedium, Self::TimedLarge, Self::Daily, Self::Classic];

    pub(crate) fn of(settings: &Settings) -> Option<Self> {
        match (settings.mode, settings.size) {
            (Mode::Timed, Size::Small) => Some(Self::TimedSmall),
            (Mode::Timed, Size::Medium) => Some(Self::TimedMedium),
            (Mode::Timed, Size::Large) => Some(Self::TimedLarge),
            (Mode::Daily, _) => Some(Self::Daily),
            (Mode::Classic, _) => Some(Self::Classic),
            _ => None,
        }
    }

    pub(crate) fn of_run(run: &RankedAs) -> store::Result<Self> {
        store::from_keyword(run.board.clone())
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::TimedSmall => "timed-small",
            Self::TimedMedium => "timed-medium",
            Self::TimedLarge => "timed-large",
            Self::Daily => "daily",
            Self::Classic => "classic",
        }
    }

    /// Of the runs that hold these entries: each a game, and its score in one of this leaderboard's rankings.
    pub(crate) async fn figures(
        self,
        store: &Store,
        entries: Vec<(Uuid, i64)>,
    ) -> store::Result<HashMap<Uuid, RunFigures>> {
        if self == Self::Classic {
            return store.figures_of_runs(entries.into_iter().map(|(game, _)| game).collect()).await;
        }
        Ok(entries.into_iter().map(|(game, time_ms)| (game, RunFigures::with_time(time_ms as Ms, None))).collect())
    }

    /// The default comes first.
    pub(crate) fn periods(self) -> &'static [Period] {
        match self {
            Self::Daily => &[Period::Day],
            _ => &[Period::All, Period::Month, Period::Week, Period::Day],
        }
    }

    /// The ranking for the period that holds `date`.
    pub(crate) fn ranking(self, league: League, period: Period, date: NaiveDate) -> Ranking {
        let board = self.name();
        league.ranking(&match period {
            Period::All => board.to_owned(),
            Period::Month => format!("{board}/{}", date.format("%Y-%m")),
            Period::Week => format!("{board}/{}", date.format("%G-W%V")),
            Period::Day => format!("{board}/{date}"),
        })
    }
}

impl Period {
    /// The first day of the period that holds `date`. All time has none.
    pub(crate) fn start(self, date: NaiveDate) -> Option<NaiveDate> {
        match self {
            Self::All => None,
            Self::Month => date.with_day(1),
            Self::Week => date.week(Weekday::Mon).checked_first_day(),
            Self::Day => Some(date),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_week_that_spans_new_year_is_one_ranking() {
        let ranking =
            |period, date: &str| Leaderboard::TimedSmall.ranking(League::People, period, date.parse().unwrap()).0;
        assert_eq!(ranking(Period::Week, "2026-12-28"), "timed-small/2026-W53");
        assert_eq!(ranking(Period::Week, "2027-01-03"), "timed-small/2026-W53");
        assert_eq!(ranking(Period::Week, "2027-01-04"), "timed-small/2027-W01");
        assert_eq!(ranking(Period::Month, "2027-01-03"), "timed-small/2027-01");
    }
}
