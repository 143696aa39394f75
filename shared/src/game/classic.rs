//! One board as a part of a classic run: its points, its lives, the cost of its pauses, and the board that follows.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;
use uuid::Uuid;

use super::{Cause, Game, GameEvent, State, Unranked};
use crate::settings::{RunStart, Settings};
use crate::{Ms, Refusal};

const POINTS_FOR_A_SECOND_LEFT: Ms = 10;
/// Each cleared board earns these hints and shuffles.
const HINTS_EARNED: u8 = 2;
const SHUFFLES_EARNED: u8 = 1;
/// The free pauses on each board. Someone who pauses more often could be studying it with the clock stopped.
const FREE_PAUSES: u32 = 2;
const PAUSE_COST_MS: Ms = 5_000;

/// How a classic run stands.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct Run {
    /// From 1. Between two boards, it is the one that was just cleared.
    pub board: u32,
    /// Of all its boards, with the points for time left.
    pub score: u32,
    pub lives: u32,
    pub over: bool,
}

/// What a run needs to know of one board's events.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(super) struct RunTally {
    game_id: Option<Uuid>,
    jams: u32,
    /// The pauses that the player made. A pause that follows an interruption is the server's, and is not counted.
    pauses: u32,
    is_servers_pause: bool,
    is_given_up: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum PauseCost {
    Free,
    Time,
    /// A pause must not end a run. So if little time is left, what the player saw is made useless instead.
    Shuffle,
}

impl PauseCost {
    pub(super) fn time_ms(self) -> Option<Ms> {
        (self == Self::Time).then_some(PAUSE_COST_MS)
    }
}

impl RunTally {
    pub(super) fn note(&mut self, event: &GameEvent) {
        match event {
            GameEvent::Started { game_id, .. } => self.game_id = Some(*game_id),
            GameEvent::Rearranged(change) if change.cause == Cause::DeadBoard => self.jams += 1,
            GameEvent::Interrupted => self.is_servers_pause = true,
            GameEvent::Paused => self.pauses += u32::from(!self.is_servers_pause),
            GameEvent::Resumed { .. } => self.is_servers_pause = false,
            GameEvent::RunGivenUp => self.is_given_up = true,
            _ => {}
        }
    }
}

impl Run {
    pub(crate) fn at_start_of(settings: &Settings) -> Option<Self> {
        settings.run.map(|RunStart { board, score, lives, .. }| Self { board, score, lives, over: false })
    }

    /// Follows play on a board. The points for time left, and the run's end, come with the board's result.
    pub(crate) fn apply(&mut self, start: RunStart, event: &GameEvent) {
        match event {
            GameEvent::Removed(removal) => self.score = start.score + removal.score,
            GameEvent::Rearranged(change) if change.cause == Cause::DeadBoard => {
                self.lives = self.lives.saturating_sub(1)
            }
            _ => {}
        }
    }
}

impl State {
    /// `None` in any other mode.
    pub(crate) fn run(&self, settings: &Settings) -> Option<Run> {
        let (start, player) = settings.run.zip(self.players.first())?;
        let cleared_at = self.ended_at_ms.filter(|_| self.board_of(player).is_cleared());
        let left_ms = self.time_limit(settings).zip(cleared_at).map_or(0, |(limit, at)| limit.saturating_sub(at));
        Some(Run {
            board: start.board,
            score: start.score + player.score + (left_ms / 1_000 * POINTS_FOR_A_SECOND_LEFT) as u32,
            lives: start.lives.saturating_sub(self.run_tally.jams),
            over: self.run_tally.is_given_up || (self.ended_at_ms.is_some() && cleared_at.is_none()),
        })
    }

    /// The settings of the run's next board. `None` unless this board has ended and the run goes on.
    /// The caller updates `too_fast` and `flagged` for this board.
    pub(crate) fn next_board(&self, settings: &Settings) -> Option<Settings> {
        let (start, run, player) = (settings.run?, self.run(settings).filter(|run| !run.over)?, self.players.first()?);
        let next = RunStart {
            board: start.board + 1,
            score: run.score,
            lives: run.lives,
            time_ms: start.time_ms + self.ended_at_ms?,
            first_game: start.first_game.or(self.run_tally.game_id),
            ..start
        };
        let left = |allowed: Option<u8>, used: u32| u32::from(allowed.unwrap_or(0)).saturating_sub(used) as u8;
        let hints = left(settings.hints, player.hints_used).saturating_add(HINTS_EARNED);
        Some(settings.for_board(
            next,
            hints,
            left(settings.shuffles, player.shuffles_used).saturating_add(SHUFFLES_EARNED),
        ))
    }

    /// Whether this board, or an earlier board of its run, was played too fast to be ranked.
    pub(crate) fn is_run_too_fast(&self, start: RunStart, min_pair_ms: Ms) -> bool {
        start.too_fast || self.players.iter().any(|player| self.was_too_fast(player, min_pair_ms))
    }

    /// Why a run that is over is not ranked, if it is not.
    pub(super) fn unranked_run(&self, start: RunStart, run: Run, min_pair_ms: Ms) -> Option<Unranked> {
        let too_fast = self.is_run_too_fast(start, min_pair_ms);
        (run.score == 0).then_some(Unranked::NotCleared).or(too_fast.then_some(Unranked::TooFast))
    }

    /// What the current pause costs if it ends at `now`.
    pub(super) fn pause_cost(&self, settings: &Settings, now: Ms) -> PauseCost {
        let RunTally { pauses, is_servers_pause, .. } = self.run_tally;
        match settings.run.and(self.time_limit(settings)) {
            Some(_) if pauses <= FREE_PAUSES || is_servers_pause => PauseCost::Free,
            Some(limit) if limit.saturating_sub(now) >= 2 * PAUSE_COST_MS => PauseCost::Time,
            Some(_) => PauseCost::Shuffle,
            None => PauseCost::Free,
        }
    }
}

impl Game {
    /// Ends a run between two boards.
    pub(crate) fn give_up_run(&mut self) -> Result<(), Refusal> {
        let goes_on = self.state.run(self.settings()).is_some_and(|run| !run.over);
        self.emit(self.state.ended_at_ms.filter(|_| goes_on).ok_or(Refusal::NotPlaying)?, GameEvent::RunGivenUp);
        Ok(())
    }
}
