use std::ops::RangeInclusive;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;
use uuid::Uuid;

use super::{Mode, Settings, Size};
use crate::Ms;
use crate::SeatNo;
use crate::board::{Gravity, Layout, LayoutError, Physics};
use crate::level::Level;
use crate::set::{SetKind, SetVersion};

const TEAMS: RangeInclusive<u8> = 2..=3;
const TIME_LIMITS_MS: RangeInclusive<Ms> = 1..=24 * 60 * 60 * 1000;

/// The settings that a room is asked for. Whatever is left out takes its default.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub struct SettingsRequest {
    pub mode: Mode,
    pub size: Option<Size>,
    #[schema(value_type = Option<u8>, minimum = 1, maximum = 6)]
    pub seats: Option<SeatNo>,
    /// For `duel` and `race`: the number of sides. By default each then has two seats.
    #[schema(minimum = 2, maximum = 3)]
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub teams: Option<u8>,
    pub gravity: Option<Gravity>,
    pub edge_paths: Option<bool>,
    /// One line a row: `.` is empty, `#` a wall, `?` a tile to be dealt, and `0`–`9`, `a`–`z` a fixed face.
    /// `%` is a stone. `*`, `@` and `+` are dealt tiles with ice, a cover and a clock.
    pub layout: Option<String>,
    /// Adds ice, covers, stones and clocks to each deal. A `layout` gets no stones, so that it keeps its shape.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub specials: Option<bool>,
    #[schema(value_type = Option<u64>, minimum = 1, maximum = 86_400_000)]
    pub time_limit_ms: Option<Ms>,
    /// For `levels`: which one, from 1.
    #[schema(minimum = 1, maximum = 65_535)]
    pub level: Option<u16>,
    /// For `levels`: play with no clock, and with unlimited hints and shuffles. A win earns one star.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub relaxed: Option<bool>,
    /// For `race`.
    pub items: Option<bool>,
    /// Lists the room for anyone to join or watch.
    pub public: Option<bool>,
    /// Lets declared bots sit down with people in a public room. In any other, the link is their invitation.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub bots: Option<bool>,
    /// For `timed` and `casual`: a finished game whose board settings and deal are played again, unranked.
    pub deal_of: Option<Uuid>,
    /// For `daily`: the day that the player means. It is refused as `stale` unless that is today.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub date: Option<NaiveDate>,
    /// The id of a tile set to play. With words, `size` gives 6, 9 or 12 pairs, and there is no `layout`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub set: Option<Uuid>,
    /// The current version of `set`, which the server looks up before it resolves the request.
    #[serde(skip)]
    pub set_version: Option<SetVersion>,
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum SettingsError {
    #[error(transparent)]
    Layout(#[from] LayoutError),
    #[error("`{field}` cannot be set {context}")]
    NotAccepted { field: &'static str, context: &'static str },
    #[error("`{field}` must be from {} to {} here", range.start(), range.end())]
    OutOfRange { field: &'static str, range: RangeInclusive<u64> },
    #[error("there is no such set; its owner may have deleted it")]
    NoSuchSet,
    #[error(
        "a set can be played in public only after an admin has approved it; leave out `public`, and share the link"
    )]
    SetNotApproved,
    #[error("homework needs `due_at`, and a `set` of words")]
    IncompleteHomework,
    #[error("`due_at` must be in the future, and at most 90 days ahead")]
    BadDueDate,
}

impl SettingsRequest {
    pub fn new(mode: Mode) -> Self {
        Self {
            mode,
            size: None,
            seats: None,
            teams: None,
            gravity: None,
            edge_paths: None,
            layout: None,
            time_limit_ms: None,
            specials: None,
            level: None,
            relaxed: None,
            items: None,
            public: None,
            bots: None,
            deal_of: None,
            date: None,
            set: None,
            set_version: None,
        }
    }

    /// Fills in the defaults. `original` is the settings of the game that `deal_of` names.
    pub fn resolve(&self, original: Option<&Settings>) -> Result<Settings, SettingsError> {
        self.check()?;
        let mode = self.mode;
        let level = mode.traits().campaign.then(|| self.find_level()).transpose()?;
        let (mut layout, Physics { gravity, edge_paths }) = self.board(level, original)?;
        let size = self.size.or(original.map(|o| o.size)).or(layout.as_ref().map(Size::holding)).unwrap_or_default();
        let (set, set_version) = original.map_or((self.set, self.set_version), |o| (o.set, o.set_version));
        set_version.map(|version| version.check_audience(self.public)).transpose()?;
        if let Some(version) = self.set_version {
            layout = layout_for_set(version, size, layout)?;
        }
        let specials = original.map_or(self.specials == Some(true), |original| original.specials);
        if specials {
            check_takes_specials(layout.as_ref(), set_version)?;
        }
        let relaxed = self.relaxed == Some(true);
        let Limits { time_limit_ms, hints, shuffles } = match level {
            Some(_) if relaxed => Limits::default(),
            Some(level) => Limits::of(level),
            None => self.limits(size, original),
        };
        let settings = Settings {
            mode,
            size,
            seats: self.seats.or(self.teams.map(|teams| 2 * teams)).unwrap_or(*mode.seats().start()),
            teams: self.teams,
            gravity,
            edge_paths,
            layout,
            time_limit_ms,
            hints,
            shuffles,
            level: level.map(|level| level.number),
            items: self.items.unwrap_or(false),
            public: self.public.unwrap_or(false),
            bots: self.bots.unwrap_or(false),
            date: original.and_then(|original| original.date),
            deal_of: self.deal_of,
            quick_match: false,
            contest: None,
            set,
            set_version,
            specials,
            relaxed,
            upright: original.is_some_and(|original| original.upright),
            run: None,
        };
        Ok(if mode.traits().run { settings.for_new_run() } else { settings })
    }

    fn board(
        &self,
        level: Option<&Level>,
        original: Option<&Settings>,
    ) -> Result<(Option<Layout>, Physics), LayoutError> {
        Ok(match (level, original) {
            (Some(level), _) => (Some(level.layout.clone()), level.physics()),
            (None, Some(original)) => (original.layout.clone(), original.physics()),
            (None, None) => (
                self.layout.as_deref().map(str::parse).transpose()?,
                Physics { gravity: self.gravity.unwrap_or_default(), edge_paths: self.edge_paths.unwrap_or(true) },
            ),
        })
    }

    fn limits(&self, size: Size, original: Option<&Settings>) -> Limits {
        let (traits, preset) = (self.mode.traits(), size.preset());
        let asked_ms = self.time_limit_ms.or(original.and_then(|original| original.time_limit_ms));
        let allowance = |count| (!traits.unlimited_aids).then_some(count);
        Limits {
            time_limit_ms: traits.clock.then_some(asked_ms.unwrap_or(preset.time_limit_ms)),
            hints: allowance(preset.hints),
            shuffles: if traits.shuffles { allowance(preset.shuffles) } else { Some(0) },
        }
    }

    fn check(&self) -> Result<(), SettingsError> {
        if let Some((field, context)) = self.field_out_of_place() {
            return not_accepted(field, context);
        }
        if self.set.is_some() && self.set_version.is_none() {
            return Err(SettingsError::NoSuchSet);
        }
        within("teams", self.teams, TEAMS)?;
        let seats = self.mode.seats();
        within("seats", self.seats, self.teams.unwrap_or(*seats.start())..=*seats.end())?;
        within("time_limit_ms", self.time_limit_ms, TIME_LIMITS_MS)
    }

    /// The first field that is set where it has no meaning, and where that is.
    fn field_out_of_place(&self) -> Option<(&'static str, &'static str)> {
        let traits = self.mode.traits();
        let board_fields = [
            ("size", self.size.is_some()),
            ("gravity", self.gravity.is_some()),
            ("edge_paths", self.edge_paths.is_some()),
            ("layout", self.layout.is_some()),
            ("time_limit_ms", self.time_limit_ms.is_some()),
            ("set", self.set.is_some()),
            ("specials", self.specials == Some(true)),
        ];
        match board_fields.into_iter().find(|&(_, is_set)| is_set) {
            Some((field, _)) if !traits.custom_board => Some((field, "in `daily`, `levels` or `classic`")),
            Some((field, _)) if self.deal_of.is_some() => Some((field, "together with `deal_of`")),
            _ if self.time_limit_ms.is_some() && !traits.clock => Some(("time_limit_ms", "in `casual`")),
            _ if self.level.is_some() && !traits.campaign => Some(("level", "outside `levels`")),
            _ if self.relaxed == Some(true) && !traits.campaign => Some(("relaxed", "outside `levels`")),
            _ if self.date.is_some() && !traits.daily => Some(("date", "outside `daily`")),
            _ if self.teams.is_some() && !traits.rivals => Some(("teams", "outside `duel` and `race`")),
            _ if self.items == Some(true) && !traits.items => Some(("items", "outside `race`")),
            _ if self.deal_of.is_some() && !traits.same_deal => Some(("deal_of", "outside `timed` and `casual`")),
            _ => None,
        }
    }

    fn find_level(&self) -> Result<&'static Level, SettingsError> {
        let range = 1..=Level::all().len() as u64;
        Level::get(self.level.unwrap_or(1)).ok_or(SettingsError::OutOfRange { field: "level", range })
    }
}

impl SetVersion {
    pub(crate) fn check_audience(self, public: Option<bool>) -> Result<(), SettingsError> {
        if public == Some(true) && !self.approved { Err(SettingsError::SetNotApproved) } else { Ok(()) }
    }
}

fn layout_for_set(version: SetVersion, size: Size, asked: Option<Layout>) -> Result<Option<Layout>, SettingsError> {
    match (version.kind, asked) {
        (SetKind::Words, None) => Ok(Some(Layout::for_words(size.preset().word_pairs.min(version.total as usize)))),
        (SetKind::Words, Some(_)) => not_accepted("layout", "for a set of words, whose tiles are wide"),
        (SetKind::Pictures, Some(layout)) if layout.has_fixed_faces() => {
            not_accepted("layout", "to fixed faces for a set; use `?`")
        }
        (SetKind::Pictures, layout) => Ok(layout),
    }
}

fn check_takes_specials(layout: Option<&Layout>, set: Option<SetVersion>) -> Result<(), SettingsError> {
    match (set, layout) {
        (Some(SetVersion { kind: SetKind::Words, .. }), _) => not_accepted("specials", "for a set of words"),
        (_, Some(layout)) if layout.has_fixed_faces() => {
            not_accepted("specials", "for a layout of fixed faces; use `?`")
        }
        _ => Ok(()),
    }
}

/// How much time and help a game allows. `None` is without limit.
#[derive(Default)]
struct Limits {
    time_limit_ms: Option<Ms>,
    hints: Option<u8>,
    shuffles: Option<u8>,
}

impl Limits {
    fn of(level: &Level) -> Self {
        Self {
            time_limit_ms: Some(level.time_limit_ms.into()),
            hints: Some(level.hints),
            shuffles: Some(level.shuffles),
        }
    }
}

pub(crate) fn not_accepted<T>(field: &'static str, context: &'static str) -> Result<T, SettingsError> {
    Err(SettingsError::NotAccepted { field, context })
}

pub(crate) fn within<T: Copy + PartialOrd + Into<u64>>(
    field: &'static str,
    value: Option<T>,
    range: RangeInclusive<T>,
) -> Result<(), SettingsError> {
    if value.is_none_or(|value| range.contains(&value)) {
        return Ok(());
    }
    Err(SettingsError::OutOfRange { field, range: (*range.start()).into()..=(*range.end()).into() })
}
