//! What every page is told of its site, in a `<meta>`. The client reads it as `site`, from `base/site.ts`.

use chrono::{DateTime, NaiveDate, Utc};
use serde::Serialize;
use ts_rs::TS;

use crate::base::{day_of, time_zone};
use crate::features::access::bulletin::Bulletin;
use crate::features::sets::quota::Uploads;

/// Anyone who can ask for a page can read it.
#[derive(Debug, Clone, Serialize, TS)]
pub(in crate::http) struct SiteSettings {
    /// Empty, or such as `/game`.
    pub(in crate::http) base_path: String,
    /// The scheme and host to hand to others, if not the page's own.
    pub(in crate::http) public_origin: Option<String>,
    pub(in crate::http) name: Option<String>,
    /// The picture's address.
    pub(in crate::http) logo: Option<String>,
    /// The code of the language for those who have not chosen one.
    pub(in crate::http) language: Option<&'static str>,
    /// For those who have not chosen one.
    pub(in crate::http) theme: Option<Theme>,
    pub(in crate::http) day: SiteDay,
    pub(in crate::http) members_only: bool,
    pub(in crate::http) uploads: Uploads,
    /// What the sign-on provider is called, if there is one.
    pub(in crate::http) sign_on: Option<String>,
    /// For visitors who have no player to ask with. Null if the site is for members only.
    pub(in crate::http) bulletin: Option<Bulletin>,
}

/// The day on which the page was asked for. A browser may be too old to know the zone.
#[derive(Debug, Clone, Serialize, TS)]
pub(in crate::http) struct SiteDay {
    time_zone: &'static str,
    date: NaiveDate,
    ends_at: DateTime<Utc>,
}

impl SiteDay {
    pub(super) fn now() -> Self {
        let now = Utc::now();
        Self { time_zone: time_zone().name(), date: day_of(now), ends_at: time_zone().end_of_day(now) }
    }
}

#[derive(Debug, Clone, Copy, Serialize, TS, clap::ValueEnum)]
#[serde(rename_all = "snake_case")]
pub(in crate::http) enum Theme {
    Pets,
    Fruit,
    Crystal,
    Mahjong,
    Numbers,
}
