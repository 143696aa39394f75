//! Rechecks a stored leaderboard run, trusting its events only for what was dealt, what was picked, and when.

use super::aids::{HINT_PENALTY_MS, SHUFFLE_PENALTY_MS};
use super::{Cause, GameEvent, Outcome, Progress, Rearrangement, Removal, State, TimedEvent, judge};
use crate::Ms;
use crate::board::{Board, Tile};
use crate::settings::Settings;

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Discrepancy {
    #[error("event {index} {fault}")]
    Event { index: usize, fault: &'static str },
    #[error("the stored result is not the one that its events give")]
    Outcome,
}

/// Checks that every move of a ranked run was legal, and that they add up to `claimed`.
pub fn audit(settings: &Settings, events: &[TimedEvent], claimed: &Outcome) -> Result<(), Discrepancy> {
    let mut state = State::fold(settings.mode, []);
    let mut last_ms = 0;
    for (index, timed) in events.iter().enumerate() {
        let in_time = last_ms <= timed.at_ms && settings.time_limit_ms.is_none_or(|limit| timed.at_ms < limit);
        let fault = if in_time { fault(settings, &state, timed, last_ms) } else { Some("is outside the game's time") };
        if let Some(fault) = fault {
            return Err(Discrepancy::Event { index, fault });
        }
        state.apply(timed);
        last_ms = timed.at_ms;
    }
    // The least time for a pair is the operator's setting of the day, and is not rechecked.
    match state.outcomes(settings, 0).as_deref() {
        Some([outcome]) if outcome == claimed => Ok(()),
        _ => Err(Discrepancy::Outcome),
    }
}

fn fault(settings: &Settings, state: &State, timed: &TimedEvent, last_ms: Ms) -> Option<&'static str> {
    let unless = |holds: bool, fault| (!holds).then_some(fault);
    let ([board], [player], None) = (&state.boards[..], &state.players[..], state.ended_at_ms) else {
        let starts = state.players.is_empty() && is_full_solo_deal(settings, &timed.event);
        return unless(starts, "is not part of one solo game on a full board");
    };
    match &timed.event {
        GameEvent::Removed(removal) => {
            let scored = player.after_link(timed.at_ms) == (removal.combo, removal.score);
            unless(is_legal(settings, board, removal), "is not a legal link").or(unless(scored, "has the wrong score"))
        }
        GameEvent::Rearranged(change) => unless(
            is_due(settings, board, player, change) && keeps_the_tiles(board, change),
            "is a shuffle that the rules do not allow",
        ),
        &GameEvent::HintUsed { seat, penalty_ms, .. } => unless(
            (seat, penalty_ms) == (0, HINT_PENALTY_MS) && has_one_left(settings.hints, player.hints_used),
            "is a hint that the rules do not allow",
        ),
        GameEvent::SeatAway { .. } | GameEvent::SeatBack { .. } => None,
        GameEvent::Ended => unless(timed.at_ms == last_ms, "does not end the game with its last link"),
        _ => Some("has no place in a ranked run"),
    }
}

fn is_full_solo_deal(settings: &Settings, event: &GameEvent) -> bool {
    let GameEvent::Started { boards, seats_playing, .. } = event else { return false };
    let full = settings.size.layout().board().tile_count();
    seats_playing == &[0] && matches!(&boards[..], [board] if board.tile_count() == full)
}

fn is_legal(settings: &Settings, board: &Board, removal: &Removal) -> bool {
    let pair = [removal.a, removal.b];
    judge(board, pair, settings.edge_paths).is_ok() && board.clone().remove(pair, settings.gravity) == removal.moved
}

fn is_due(settings: &Settings, board: &Board, player: &Progress, change: &Rearrangement) -> bool {
    match change.cause {
        Cause::DeadBoard => board.is_dead(settings.edge_paths),
        Cause::Shuffle => {
            let is_paid_for = (change.seat, change.penalty_ms) == (Some(0), SHUFFLE_PENALTY_MS);
            is_paid_for && has_one_left(settings.shuffles, player.shuffles_used)
        }
        Cause::Undo | Cause::Item => false,
    }
}

fn keeps_the_tiles(board: &Board, change: &Rearrangement) -> bool {
    let identity = |tile: Tile| (tile.id, tile.face);
    board.tiles().map(identity).eq(change.tiles.iter().copied().map(identity))
        && change.tiles.iter().all(|tile| board.cell(tile.pos()).is_some())
}

fn has_one_left(allowed: Option<u8>, used: u32) -> bool {
    allowed.is_none_or(|allowed| used < allowed.into())
}
