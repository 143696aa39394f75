//! What the routes of contests take and answer.

use chrono::{DateTime, Utc};
use lianliankan_shared::contest::{Attendance, ContestInfo, ContestStanding, Contestant, You};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

/// A contest, with a page of its standings.
#[derive(Serialize, TS, ToSchema)]
pub(in crate::http) struct ContestPage {
    #[serde(flatten)]
    pub(super) contest: ContestInfo,
    /// The path of the contest's page.
    pub(super) url: String,
    /// By the server's clock.
    pub(super) now: DateTime<Utc>,
    /// How many players the standings have.
    pub(super) total: usize,
    pub(super) standings: Vec<ContestStanding>,
    pub(super) next_cursor: Option<String>,
    /// Null without a token.
    pub(super) you: Option<You>,
}

#[derive(Serialize, TS, ToSchema)]
pub(in crate::http) struct ContestList {
    /// By the server's clock.
    pub(super) now: DateTime<Utc>,
    /// At most 50.
    pub(super) contests: Vec<ContestSummary>,
}

#[derive(Serialize, TS, ToSchema)]
pub(in crate::http) struct ContestSummary {
    #[serde(flatten)]
    pub(super) contest: ContestInfo,
    /// The path of the contest's page.
    pub(super) url: String,
    /// How many players the standings have.
    pub(super) total: usize,
}

/// Everyone who has joined a contest, newest first, for its organiser.
#[derive(Serialize, TS, ToSchema)]
pub(in crate::http) struct Roster {
    /// How many match the search.
    pub(super) total: usize,
    pub(super) players: Vec<RosterEntry>,
    pub(super) next_cursor: Option<String>,
}

#[derive(Serialize, TS, ToSchema)]
pub(super) struct RosterEntry {
    /// With their name, even if it is `hidden`.
    pub(super) player: Contestant,
    pub(super) attendance: Attendance,
    pub(super) points: u32,
    /// An admin has suspended them. They get no game and are not in the standings, until they are reinstated.
    pub(super) suspended: bool,
}

/// Whatever is left out stays as it is.
#[derive(Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub(in crate::http) struct ContestChange {
    /// Keeps newcomers out.
    pub(super) locked: Option<bool>,
    /// For homework: up to 90 days ahead. It opens homework that is closed.
    pub(super) due_at: Option<DateTime<Utc>>,
}

/// Whatever is left out stays as it is.
#[derive(Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub(in crate::http) struct ContestantChange {
    /// Hides their name and their id from everyone else, in the contest and in its games.
    pub(super) hidden: Option<bool>,
    /// Takes them out of their game and the standings. False lets them back, with their points.
    pub(super) removed: Option<bool>,
}

#[derive(Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
pub(in crate::http) struct BreakChange {
    /// A game that is on is played out.
    pub(super) on_break: bool,
}
