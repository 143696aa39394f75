use std::cmp::Reverse;

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::classic::Run;
use super::event::Exit;
use super::progress::Progress;
use super::state::State;
use crate::level::Level;
use crate::settings::{Mode, ModeTraits, Settings};
use crate::{Ms, SeatNo, TeamNo};

/// How one seat finished.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct Outcome {
    #[schema(value_type = u8)]
    pub seat: SeatNo,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    #[schema(value_type = Option<u8>)]
    pub team: Option<TeamNo>,
    /// From 1. Equal results share a place, and so do partners.
    pub place: u8,
    pub score: u32,
    pub cleared: bool,
    /// With penalties. Null unless cleared.
    #[schema(value_type = Option<u64>)]
    pub time_ms: Option<Ms>,
    pub tiles_left: usize,
    pub out: Option<Exit>,
    /// The seat resigned because its connection was lost.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[ts(as = "Option<bool>", optional)]
    pub disconnected: bool,
    /// From 1 to 3, for a level that was won.
    pub stars: Option<u8>,
    /// Whether the run counts for a leaderboard.
    pub ranked: bool,
    /// Null if the run is ranked, or if its mode has no leaderboard.
    pub unranked_reason: Option<Unranked>,
    /// The run looks scripted, and is `too_fast` until an admin clears it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[ts(as = "Option<bool>", optional)]
    pub flagged: bool,
    /// In `classic`: the run after this board. Only the board on which it is over can be `ranked`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub run: Option<Run>,
}

/// How a seat did against its rivals.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Finish {
    Won,
    /// Everybody shares first place.
    Drawn,
    Lost,
}

impl Outcome {
    /// `last_place` is the worst of any seat in the game. `None` in a mode without rivals.
    pub fn finish(&self, mode: Mode, last_place: u8) -> Option<Finish> {
        mode.traits().rivals.then_some(match (self.place, last_place) {
            (1, 1) => Finish::Drawn,
            (1, _) => Finish::Won,
            _ => Finish::Lost,
        })
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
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
        let run = self.run(settings);
        let can_be_ranked = settings.has_leaderboard() && run.is_none_or(|run| run.over);
        let unranked_reason = match settings.run.zip(run) {
            _ if !can_be_ranked => None,
            Some((start, run)) => self.unranked_run(start, run, min_pair_ms),
            None => self.unranked_reason(settings, player, min_pair_ms),
        };
        Outcome {
            seat: player.seat,
            team: player.team,
            place: self.place(settings.mode, player),
            score: player.score,
            cleared,
            time_ms,
            tiles_left,
            out: player.out,
            disconnected: player.disconnected,
            stars: level.zip(time_ms).map(|(level, time_ms)| if settings.relaxed { 1 } else { level.stars(time_ms) }),
            ranked: can_be_ranked && unranked_reason.is_none(),
            unranked_reason,
            flagged: false,
            run,
        }
    }

    /// Places count sides and not players, so the losers of two against two are second.
    fn place(&self, mode: Mode, player: &Progress) -> u8 {
        let merit = |player: &Progress| self.side_of(player).map(|member| self.merit(mode, member)).max();
        let speaks_for_side = |other: &&Progress| self.side_of(other).next() == Some(other);
        self.players.iter().filter(speaks_for_side).filter(|other| merit(other) > merit(player)).count() as u8 + 1
    }

    fn side_of(&self, player: &Progress) -> impl Iterator<Item = &Progress> {
        self.players.iter().filter(|other| other.sides_with(player))
    }

    /// Orders seats: the greater places ahead. A side has that of its best seat.
    fn merit(&self, mode: Mode, player: &Progress) -> Option<(bool, Reverse<usize>, u32)> {
        let tiles_left = |player: &Progress| self.board_of(player).tile_count();
        match mode.traits() {
            _ if player.out == Some(Exit::Resigned) => None,
            ModeTraits { rivals: false, .. } => Some((true, Reverse(0), 0)),
            ModeTraits { own_boards: false, .. } => {
                Some((true, Reverse(0), self.side_of(player).map(|member| member.score).sum()))
            }
            ModeTraits { own_boards: true, .. } => {
                // First to clear, last left in, or ahead when time is up.
                let won = player.is_in() && self.still_in().all(|other| tiles_left(other) >= tiles_left(player));
                Some((won, Reverse(tiles_left(player)), 0))
            }
        }
    }

    fn unranked_reason(&self, settings: &Settings, player: &Progress, min_pair_ms: Ms) -> Option<Unranked> {
        if !self.board_of(player).is_cleared() {
            return Some(Unranked::NotCleared);
        }
        let too_fast = self.was_too_fast(player, min_pair_ms).then_some(Unranked::TooFast);
        self.bar_to_ranking(settings).or(too_fast)
    }

    /// Why the run cannot be ranked, however the rest of it goes.
    pub(crate) fn bar_to_ranking(&self, settings: &Settings) -> Option<Unranked> {
        let paused = self.was_paused.then_some(Unranked::Paused);
        let interrupted = self.was_interrupted.then_some(Unranked::Interrupted);
        let stopped = paused.or(interrupted).filter(|_| settings.run.is_none());
        Unranked::from_the_start(settings, self.known_deal).or(stopped)
    }
}

impl Unranked {
    pub(crate) fn from_the_start(settings: &Settings, known_deal: bool) -> Option<Self> {
        match settings.run {
            Some(run) => run.too_fast.then_some(Self::TooFast),
            None if settings.are_standard() => known_deal.then_some(Self::KnownDeal),
            None => Some(Self::CustomSettings),
        }
    }
}
