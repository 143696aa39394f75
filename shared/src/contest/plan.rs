//! What a contest plays: asked for as a [`ContestRequest`], and filled in as a [`Plan`].

use std::ops::RangeInclusive;

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;
use uuid::Uuid;

use crate::Ms;
use crate::board::Gravity;
use crate::set::SetVersion;
use crate::settings::{Mode, Settings, SettingsError, SettingsRequest, Size, not_accepted, within};

const MINUTE_MS: Ms = 60_000;
const ROUNDS: RangeInclusive<u32> = 1..=20;
const TIME_LIMITS_MS: RangeInclusive<Ms> = 1_000..=60 * MINUTE_MS;
const DURATIONS_MS: RangeInclusive<Ms> = 1_000..=12 * 60 * MINUTE_MS;
const MAX_NOTICE_MS: Ms = 30 * 24 * 60 * MINUTE_MS;
const MAX_HOMEWORK_MS: Ms = 90 * 24 * 60 * MINUTE_MS;
const DEFAULT_ROUNDS: u32 = 3;
const DEFAULT_DURATION_MS: Ms = 20 * MINUTE_MS;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum ContestFormat {
    /// Everyone plays the same deal at once, each in a room of their own.
    Rounds,
    /// The players who are present are paired for one duel after another.
    Arena,
    /// Each player learns a set of words, board by board, at any time before it is due.
    Homework,
}

/// The contest that an organiser asks for. Whatever is left out takes its default.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub struct ContestRequest {
    /// 1 to 60 characters, tidied as a player's name is.
    pub name: String,
    pub format: ContestFormat,
    /// By default 3. The other formats ignore it.
    #[schema(minimum = 1, maximum = 20)]
    pub rounds: Option<u32>,
    pub size: Option<Size>,
    pub gravity: Option<Gravity>,
    pub edge_paths: Option<bool>,
    /// A shape, as for a room. It cannot fix faces, since every deal is new.
    pub layout: Option<String>,
    /// Adds special tiles to each deal, as for a room.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub specials: Option<bool>,
    /// The time limit of one round or one duel. The default depends on the size.
    #[schema(value_type = Option<u64>, minimum = 1_000, maximum = 3_600_000)]
    pub time_limit_ms: Option<Ms>,
    /// Lists the contest on the home page.
    pub public: Option<bool>,
    /// Makes it a contest for declared bots. Any other is for people.
    pub bots: Option<bool>,
    /// For an arena: when it starts by itself, up to 30 days ahead. Without it, the organiser starts it.
    pub starts_at: Option<DateTime<Utc>>,
    /// For an arena: how long it lasts; by default 20 minutes.
    #[schema(value_type = Option<u64>, minimum = 1_000, maximum = 43_200_000)]
    pub duration_ms: Option<Ms>,
    /// Required for homework: when it is due, up to 90 days ahead.
    pub due_at: Option<DateTime<Utc>>,
    /// The code of one of your contests. Its players are put on this one's roster, as `invited`.
    pub roster_of: Option<String>,
    /// The id of a tile set to play. With words, `size` gives 6, 9 or 12 pairs, and there is no `layout`.
    /// Homework needs a set of words.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub set: Option<Uuid>,
    /// The current version of `set`, which the server looks up before it resolves the request.
    #[serde(skip)]
    pub set_version: Option<SetVersion>,
}

/// What never changes in a contest.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename = "ContestPlan")]
#[schema(as = ContestPlan)]
pub struct Plan {
    pub name: String,
    pub format: ContestFormat,
    /// Null in other formats.
    pub rounds: Option<u32>,
    /// Null unless it is an arena.
    #[schema(value_type = Option<u64>)]
    pub duration_ms: Option<Ms>,
    /// The settings of each game. The mode is `timed` in a round, `duel` in an arena, and `casual` in homework.
    pub settings: Settings,
    pub public: bool,
    /// Only declared bots can join. Without it, only people can.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[ts(as = "Option<bool>", optional)]
    pub bots: bool,
}

impl ContestRequest {
    /// Fills in the defaults. The name is taken as it is.
    pub fn resolve(&self, now: Ms) -> Result<Plan, SettingsError> {
        let is_arena = self.format == ContestFormat::Arena;
        let rounds = (self.format == ContestFormat::Rounds).then(|| self.rounds.unwrap_or(DEFAULT_ROUNDS));
        within("rounds", rounds, ROUNDS)?;
        within("time_limit_ms", self.time_limit_ms, TIME_LIMITS_MS)?;
        within("duration_ms", self.duration_ms, DURATIONS_MS)?;
        let settings = self.game().resolve(None)?;
        self.check_homework(&settings, now)?;
        self.set_version.map(|version| version.check_audience(self.public)).transpose()?;
        match self.starts_at.map(unix_ms) {
            Some(_) if !is_arena => not_accepted("starts_at", "outside an arena"),
            Some(start) if start > now + MAX_NOTICE_MS => not_accepted("starts_at", "more than 30 days ahead"),
            _ if self.duration_ms.is_some() && !is_arena => not_accepted("duration_ms", "outside an arena"),
            _ if settings.layout.as_ref().is_some_and(|layout| layout.has_fixed_faces()) => {
                not_accepted("layout", "to fixed faces in a contest, whose deals are new and secret; use `?`")
            }
            _ => Ok(Plan {
                name: self.name.clone(),
                format: self.format,
                rounds,
                duration_ms: is_arena.then(|| self.duration_ms.unwrap_or(DEFAULT_DURATION_MS)),
                settings,
                public: self.public.unwrap_or(false),
                bots: self.bots.unwrap_or(false),
            }),
        }
    }

    /// When an arena starts by itself, or when homework is due, in Unix milliseconds. A start in the past means now.
    pub fn set_for(&self, now: Ms) -> Option<Ms> {
        self.starts_at.or(self.due_at).map(|instant| unix_ms(instant).max(now))
    }

    fn check_homework(&self, settings: &Settings, now: Ms) -> Result<(), SettingsError> {
        match (self.format == ContestFormat::Homework, self.due_at) {
            (false, None) => Ok(()),
            (false, Some(_)) => not_accepted("due_at", "outside homework"),
            (true, _) if self.public == Some(true) => not_accepted("public", "to homework, which is never listed"),
            (true, Some(due_at)) if settings.has_words() => check_due(due_at, now).map(drop),
            (true, _) => Err(SettingsError::IncompleteHomework),
        }
    }

    fn game(&self) -> SettingsRequest {
        let (mode, size) = match self.format {
            ContestFormat::Rounds => (Mode::Timed, self.size),
            ContestFormat::Arena => (Mode::Duel, self.size),
            ContestFormat::Homework => (Mode::Casual, self.size.or(Some(Size::Small))),
        };
        let Self { gravity, edge_paths, specials, time_limit_ms, set, set_version, .. } = *self;
        let layout = self.layout.clone();
        SettingsRequest {
            size,
            gravity,
            edge_paths,
            layout,
            specials,
            time_limit_ms,
            set,
            set_version,
            ..SettingsRequest::new(mode)
        }
    }
}

/// Checks that a due date is in the future and not too far ahead. Returns it in Unix milliseconds.
pub fn check_due(due_at: DateTime<Utc>, now: Ms) -> Result<Ms, SettingsError> {
    Some(unix_ms(due_at)).filter(|due| (now + 1..=now + MAX_HOMEWORK_MS).contains(due)).ok_or(SettingsError::BadDueDate)
}

/// An instant as a contest counts it.
pub fn unix_ms(instant: DateTime<Utc>) -> Ms {
    instant.timestamp_millis().try_into().unwrap_or(0)
}
