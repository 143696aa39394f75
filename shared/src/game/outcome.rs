use std::cmp::Reverse;

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::event::Exit;
use super::progress::Progress;
use super::state::State;
use crate::level::Level;
use crate::settings::{Mode, ModeTraits, Settings};
use crate::{Ms, SeatNo};

/// How one seat finished.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[non_exhaustive]
pub struct Outcome {
    #[schema(value_type = u8)]
    pub seat: SeatNo,
    /// From 1. Equal results share a place.
    pub place: u8,
    pub score: u32,
    pub cleared: bool,
    /// With penalties. Null unless cleared.
    #[schema(value_type = Option<u64>)]
    pub time_ms: Option<Ms>,
    pub tiles_left: usize,
    pub out: Option<Exit>,
    /// From 1 to 3, for a level that was won.
    pub stars: Option<u8>,
    /// Whether the run counts for a leaderboard.
    pub ranked: bool,
    /// Null if the run is ranked, or if its mode has no leaderboard.
    pub unranked_reason: Option<Unranked>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Unranked {
    NotCleared,
    CustomSettings,
    KnownDeal,
    Paused,
    Interrupted,
    TooFast,
}

impl State {
    /// Every seat's outcome, by seat, once the game has ended.
    pub fn outcomes(&self, settings: &Settings, min_pair_ms: Ms) -> Option<Vec<Outcome>> {
        let ended_at_ms = self.ended_at_ms?;
        Some(self.players.iter().map(|player| self.outcome(settings, player, ended_at_ms, min_pair_ms)).collect())
    }

    /// Whether the seat averaged less than `min_pair_ms` a link over the whole game.
    pub(crate) fn was_too_fast(&self, player: &Progress, min_pair_ms: Ms) -> bool {
        self.ended_at_ms.is_some_and(|ended_at_ms| ended_at_ms < min_pair_ms.saturating_mul(player.links.into()))
    }

    fn outcome(&self, settings: &Settings, player: &Progress, ended_at_ms: Ms, min_pair_ms: Ms) -> Outcome {
        let tiles_left = self.board_of(player).tile_count();
        let cleared = tiles_left == 0 && player.is_in();
        let time_ms = cleared.then_some(ended_at_ms + player.penalty_ms);
        let level = settings.level.and_then(Level::get);
        let has_leaderboard = settings.mode.traits().leaderboard;
        let unranked_reason = self.unranked_reason(settings, player, min_pair_ms).filter(|_| has_leaderboard);
        Outcome {
            seat: player.seat,
            place: self.place(settings.mode, player),
            score: player.score,
            cleared,
            time_ms,
            tiles_left,
            out: player.out,
            stars: level.zip(time_ms).map(|(level, time_ms)| level.stars(time_ms)),
            ranked: has_leaderboard && unranked_reason.is_none(),
            unranked_reason,
        }
    }

    fn place(&self, mode: Mode, player: &Progress) -> u8 {
        let ahead = self.players.iter().filter(|other| self.merit(mode, other) > self.merit(mode, player));
        ahead.count() as u8 + 1
    }

    /// Orders seats: the greater places ahead.
    fn merit(&self, mode: Mode, player: &Progress) -> Option<(bool, Reverse<usize>, u32)> {
        let tiles_left = |player: &Progress| self.board_of(player).tile_count();
        match mode.traits() {
            _ if player.out == Some(Exit::Resigned) => None,
            ModeTraits { rivals: false, .. } => Some((true, Reverse(0), 0)),
            ModeTraits { own_boards: false, .. } => Some((true, Reverse(0), player.score)),
            ModeTraits { own_boards: true, .. } => {
                // First to clear, last left in, or ahead when time is up.
                let won = player.is_in() && self.still_in().all(|other| tiles_left(other) >= tiles_left(player));
                Some((won, Reverse(tiles_left(player)), 0))
            }
        }
    }

    fn unranked_reason(&self, settings: &Settings, player: &Progress, min_pair_ms: Ms) -> Option<Unranked> {
        let faults = [
            (Unranked::NotCleared, !self.board_of(player).is_cleared()),
            (Unranked::CustomSettings, !settings.are_standard()),
            (Unranked::KnownDeal, self.known_deal),
            (Unranked::Paused, self.was_paused),
            (Unranked::Interrupted, self.was_interrupted),
            (Unranked::TooFast, self.was_too_fast(player, min_pair_ms)),
        ];
        faults.into_iter().find_map(|(reason, applies)| applies.then_some(reason))
    }
}
