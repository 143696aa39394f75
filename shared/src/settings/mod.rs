//! What a room plays: asked for as a [`SettingsRequest`], filled in as [`Settings`], and proved playable as [`Rules`].

mod board;
mod classic;
mod mode;
mod request;
mod size;

use std::sync::{Mutex, PoisonError};

use chrono::NaiveDate;
use rand::Rng;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;
use uuid::Uuid;

use crate::Ms;
use crate::SeatNo;
use crate::board::{Board, Gravity, Layout, LayoutError, Physics};
use crate::deal::{Dealer, face_count};
use crate::set::{Deck, Faces, SetKind, SetPair, SetVersion};
pub use classic::RunStart;
pub use mode::{Mode, ModeTraits};
pub use request::{SettingsError, SettingsRequest};
pub(crate) use request::{not_accepted, within};
pub use size::Size;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct Settings {
    pub mode: Mode,
    /// With a layout, the size whose limits apply.
    pub size: Size,
    #[schema(value_type = u8)]
    pub seats: SeatNo,
    /// How many sides the seats play in. Absent if each plays for itself.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub teams: Option<u8>,
    pub gravity: Gravity,
    pub edge_paths: bool,
    #[ts(as = "Option<String>")]
    #[schema(value_type = Option<String>)]
    pub layout: Option<Layout>,
    /// Null when there is no clock.
    #[schema(value_type = Option<u64>)]
    pub time_limit_ms: Option<Ms>,
    /// For each seat, or for all together in `coop`. Null when unlimited.
    pub hints: Option<u8>,
    /// Manual shuffles, counted like `hints`.
    pub shuffles: Option<u8>,
    pub level: Option<u16>,
    pub items: bool,
    pub public: bool,
    /// Declared bots may sit down with people, though the room is public.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[ts(as = "Option<bool>", optional)]
    pub bots: bool,
    /// The day whose daily deal is played.
    pub date: Option<NaiveDate>,
    /// The finished game whose deal is played again.
    pub deal_of: Option<Uuid>,
    /// Made by quick match: there is no host, and nobody else can take a seat.
    pub quick_match: bool,
    /// Made by a contest: it starts by itself, is played once, and is neither ranked nor rated.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub contest: Option<ContestRound>,
    /// The tile set that is played. Such a game is neither ranked nor rated.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub set: Option<Uuid>,
    /// Present with `set`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub set_version: Option<SetVersion>,
    /// Each deal gets ice, covers, stones and clocks.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[ts(as = "Option<bool>", optional)]
    pub specials: bool,
    /// The level is played without a clock.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[ts(as = "Option<bool>", optional)]
    pub relaxed: bool,
    /// The board is dealt for an upright screen, with more rows than columns.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[ts(as = "Option<bool>", optional)]
    pub upright: bool,
    /// In `classic`: how the run stood when this board began.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub run: Option<RunStart>,
}

/// The part of a contest that a room was made for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct ContestRound {
    /// The contest's.
    pub id: Uuid,
    /// From 1. In an arena or in homework, each batch of new rooms is a round.
    pub round: u32,
    /// How often a round of this contest was called off before. A round that is started again gets a new deal.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub restarts: Option<u32>,
}

impl Settings {
    pub fn physics(&self) -> Physics {
        Physics { gravity: self.gravity, edge_paths: self.edge_paths }
    }

    pub fn has_words(&self) -> bool {
        self.set_version.is_some_and(|version| version.kind == SetKind::Words)
    }

    /// The pairs of the set for the game that follows `games_finished` others in its room.
    pub fn faces(&self, deck: &Deck, games_finished: u32) -> Faces {
        let turn = self.contest.map_or(games_finished, |contest| contest.round - 1);
        deck.turn(self.set_version.map_or(0, |version| version.seed), turn, self.face_count())
    }

    /// How many of a set's pairs a board takes.
    pub fn face_count(&self) -> usize {
        let tiles = self.tile_count();
        if self.has_words() { tiles / 2 } else { face_count(tiles) }
    }

    /// Only homework has a contest's games without a clock.
    pub fn is_homework(&self) -> bool {
        self.contest.is_some() && !self.mode.traits().clock
    }

    /// Whether a run of this kind can be ranked.
    pub(crate) fn has_leaderboard(&self) -> bool {
        self.mode.traits().leaderboard && self.contest.is_none() && self.set.is_none()
    }

    /// Whether the board and clock are those of the size's leaderboard.
    pub(crate) fn are_standard(&self) -> bool {
        self.gravity == Gravity::None
            && self.edge_paths
            && self.layout.is_none()
            && !self.specials
            && self.time_limit_ms == Some(self.size.preset().time_limit_ms)
    }
}

/// Settings, with a dealer that is known to be able to deal them.
#[derive(Debug)]
pub struct Rules {
    pub settings: Settings,
    pub dealer: Dealer,
}

impl Rules {
    /// Searches for a clearing order, which for a hard layout is slow.
    pub fn new(settings: Settings) -> Result<Self, LayoutError> {
        let dealer = match &settings.layout {
            Some(layout) => Dealer::new(layout, settings.physics())?,
            None => standard_dealer(&settings)?,
        };
        Ok(Self { dealer: dealer.with_mix(settings.added_specials().mix), settings })
    }

    /// A board for these pairs of the set. With none, it has the theme's faces.
    pub fn deal(&self, faces: &[SetPair], rng: &mut impl Rng) -> Board {
        match faces.len() {
            0 => self.dealer.deal(rng),
            _ if self.settings.has_words() => self.dealer.deal_words(faces, rng),
            count => self.dealer.deal_faces(count, rng),
        }
    }

    /// The same, for the rooms of a contest's round.
    pub fn in_contest(&self, round: ContestRound) -> Self {
        Self { settings: Settings { contest: Some(round), ..self.settings.clone() }, dealer: self.dealer.clone() }
    }
}

/// Most rooms play one of these few boards, and share its dealer.
fn standard_dealer(settings: &Settings) -> Result<Dealer, LayoutError> {
    /// The size and physics, whether it has stones, and whether it is upright.
    type Kind = (Size, Physics, bool, bool);
    static MADE: Mutex<Vec<(Kind, Dealer)>> = Mutex::new(Vec::new());
    let kind = (settings.size, settings.physics(), settings.added_specials().stones, settings.upright);
    let mut made = MADE.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some((_, dealer)) = made.iter().find(|(known, _)| *known == kind) {
        return Ok(dealer.clone());
    }
    let dealer = Dealer::new(&settings.shape(), settings.physics())?;
    made.push((kind, dealer.clone()));
    Ok(dealer)
}
