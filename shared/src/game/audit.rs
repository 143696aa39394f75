//! Rechecks a stored leaderboard run, trusting its events only for what was dealt, what was picked, and when.

use super::classic::PauseCost;
use super::{Cause, GameEvent, Outcome, Progress, Rearrangement, Removal, State, TimedEvent, judge, time_earned};
use crate::Ms;
use crate::board::{Board, Tile};
use crate::settings::{RunStart, Settings};

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Discrepancy {
    #[error("event {index} {fault}")]
    Event { index: usize, fault: &'static str },
    #[error("the stored result is not the one that its events give")]
    Outcome,
    #[error("the board's settings do not follow from the boards before it")]
    Settings,
}

/// One stored board of a classic run.
pub struct RunBoard<'a> {
    pub settings: &'a Settings,
    pub events: &'a [TimedEvent],
    pub outcome: &'a Outcome,
}

/// Checks that every move of a ranked run was legal, and that they add up to `claimed`.
pub fn audit(settings: &Settings, events: &[TimedEvent], claimed: &Outcome) -> Result<(), Discrepancy> {
    replay(settings, events, claimed).map(drop)
}

/// Checks one board of a classic run. `due` is the settings that the board before it led to, or `None` for the first.
/// Returns the settings that the next board must have, or `None` if the run is over.
pub fn audit_run(
    due: Option<Settings>,
    RunBoard { settings, events, outcome }: RunBoard,
) -> Result<Option<Settings>, Discrepancy> {
    // The player's screen and the verdict on their pace are not rechecked.
    let terms = |settings: &Settings| {
        let run = settings.run.map(|run| RunStart { too_fast: false, flagged: false, ..run });
        Settings { upright: false, run, ..settings.clone() }
    };
    if terms(settings) != terms(&due.unwrap_or_else(|| settings.for_new_run())) {
        return Err(Discrepancy::Settings);
    }
    Ok(replay(settings, events, outcome)?.next_board(settings))
}

fn replay(settings: &Settings, events: &[TimedEvent], claimed: &Outcome) -> Result<State, Discrepancy> {
    let mut auditor = Auditor { settings, state: State::fold(settings.mode, []), last_ms: 0, owed: None };
    for (index, timed) in events.iter().enumerate() {
        auditor.check(timed).map_err(|fault| Discrepancy::Event { index, fault })?;
        auditor.apply(timed);
    }
    // The least time for a pair is the operator's setting of the day, and is not rechecked.
    match auditor.state.outcomes(settings, 0).as_deref() {
        Some([outcome]) if outcome == claimed => Ok(auditor.state),
        _ => Err(Discrepancy::Outcome),
    }
}

type Verdict = Result<(), &'static str>;

fn require(holds: bool, fault: &'static str) -> Verdict {
    if holds { Ok(()) } else { Err(fault) }
}

struct Auditor<'a> {
    settings: &'a Settings,
    state: State,
    last_ms: Ms,
    /// The cost of the pause that the last event ended, if it ended one.
    owed: Option<PauseCost>,
}

impl Auditor<'_> {
    fn apply(&mut self, timed: &TimedEvent) {
        let resumes = matches!(timed.event, GameEvent::Resumed { .. });
        self.owed = resumes.then(|| self.state.pause_cost(self.settings, timed.at_ms));
        self.state.apply(timed);
        self.last_ms = timed.at_ms;
    }

    fn check(&self, TimedEvent { at_ms, event }: &TimedEvent) -> Verdict {
        let (settings, state, at_ms) = (self.settings, &self.state, *at_ms);
        let limit = state.time_limit(settings).unwrap_or(Ms::MAX);
        let is_time_up = settings.run.is_some() && *event == GameEvent::Ended && at_ms == limit;
        require(self.last_ms <= at_ms && (at_ms < limit || is_time_up), "is outside the game's time")?;
        let ([board], [player]) = (&state.boards[..], &state.players[..]) else {
            return require(is_full_solo_deal(settings, event), "is not part of one solo game on a full board");
        };
        let is_owed_shuffle = matches!(event, GameEvent::Rearranged(change) if change.cause == Cause::Pause);
        require(
            is_owed_shuffle == (self.owed == Some(PauseCost::Shuffle)),
            "does not pay for a pause as the rules say",
        )?;
        let is_in_play = !state.paused && state.run(settings).is_none_or(|run| run.lives > 0);
        match event {
            _ if state.ended_at_ms.is_some() => {
                require(*event == GameEvent::RunGivenUp && settings.run.is_some(), "comes after the game's end")
            }
            GameEvent::Removed(removal) => {
                require(is_in_play && is_legal(settings, board, removal), "is not a legal link")?;
                require(player.after_link(at_ms) == (removal.combo, removal.score), "has the wrong score")
            }
            GameEvent::Rearranged(change) => require(
                is_due(settings, board, player, change) && keeps_the_tiles(board, change),
                "is a shuffle that the rules do not allow",
            ),
            &GameEvent::HintUsed { seat, penalty_ms, .. } => require(
                (seat, penalty_ms) == (0, settings.hint_penalty_ms())
                    && has_one_left(settings.hints, player.hints_used),
                "is a hint that the rules do not allow",
            ),
            GameEvent::SeatAway { .. } | GameEvent::SeatBack { .. } => Ok(()),
            GameEvent::Ended => {
                require(at_ms == self.last_ms || is_time_up, "does not end the game with its last link")
            }
            _ if settings.run.is_some() => self.check_in_classic_run(board, event, at_ms),
            _ => Err("has no place in a ranked run"),
        }
    }

    fn check_in_classic_run(&self, board: &Board, event: &GameEvent, at_ms: Ms) -> Verdict {
        match event {
            GameEvent::Paused | GameEvent::Interrupted | GameEvent::SeatOut { .. } => Ok(()),
            GameEvent::Resumed { boards, lost_ms } => require(
                *boards == self.state.boards && *lost_ms == self.state.pause_cost(self.settings, at_ms).time_ms(),
                "does not end a pause as the rules say",
            ),
            GameEvent::Uncovered { tile, .. } => {
                require(board.tile(*tile).is_some_and(|tile| tile.cover), "uncovers a tile that has no cover")
            }
            _ => Err("has no place in a classic run"),
        }
    }
}

fn is_full_solo_deal(settings: &Settings, event: &GameEvent) -> bool {
    let GameEvent::Started { boards, seats_playing, .. } = event else { return false };
    seats_playing == &[0] && matches!(&boards[..], [board] if board.tile_count() == settings.tile_count())
}

fn is_legal(settings: &Settings, board: &Board, removal: &Removal) -> bool {
    let pair = [removal.a, removal.b];
    judge(board, pair, settings.edge_paths).is_ok()
        && board.freed_by(pair).as_ref() == removal.freed.as_deref()
        && time_earned(settings, board, pair) == removal.bonus_ms
        && board.clone().remove(pair, settings.gravity) == removal.moved
}

fn is_due(settings: &Settings, board: &Board, player: &Progress, change: &Rearrangement) -> bool {
    match change.cause {
        Cause::DeadBoard => board.is_dead(settings.edge_paths),
        Cause::Shuffle => {
            let is_paid_for = (change.seat, change.penalty_ms) == (Some(0), settings.shuffle_penalty_ms());
            is_paid_for && has_one_left(settings.shuffles, player.shuffles_used)
        }
        Cause::Pause => true,
        Cause::Undo | Cause::Item => false,
    }
}

fn keeps_the_tiles(board: &Board, change: &Rearrangement) -> bool {
    let identity = |tile: Tile| (tile.id, tile.face);
    board.tiles().map(identity).eq(change.tiles.iter().copied().map(identity))
        && board.tiles().filter(|tile| tile.clock).count() == change.tiles.iter().filter(|tile| tile.clock).count()
        && change.tiles.iter().all(|tile| board.cell(tile.pos()).is_some())
}

fn has_one_left(allowed: Option<u8>, used: u32) -> bool {
    allowed.is_none_or(|allowed| used < allowed.into())
}
