//! Rechecks a stored leaderboard run, trusting its events only for what was dealt, what was picked, and when.

use super::aids::{HINT_PENALTY_MS, SHUFFLE_PENALTY_MS};
use super::{Cause, GameEvent, Outcome, State, TimedEvent, judge};
use crate::board::{Board, Tile};
use crate::settings::Settings;

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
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

fn fault(settings: &Settings, state: &State, timed: &TimedEvent, last_ms: u64) -> Option<&'static str> {
    let unless = |holds: bool, fault| (!holds).then_some(fault);
    let ([board], [player], None) = (&state.boards[..], &state.players[..], state.ended_at_ms) else {
        let is_full_deal = |board: &Board| board.tile_count() == settings.size.layout().board().tile_count();
        let starts = matches!(&timed.event, GameEvent::Started { boards, seats_playing, .. }
            if state.players.is_empty() && seats_playing == &[0]
                && matches!(&boards[..], [board] if is_full_deal(board)));
        return unless(starts, "is not part of one solo game on a full board");
    };
    let within = |allowed: Option<u8>, used: u32| allowed.is_none_or(|allowed| used < allowed.into());
    match &timed.event {
        GameEvent::Removed(removal) => {
            let pair = [removal.a, removal.b];
            let legal = judge(board, pair, settings.edge_paths).is_ok()
                && board.clone().remove(pair, settings.gravity) == removal.moved;
            let scored = player.after_link(timed.at_ms) == (removal.combo, removal.score);
            unless(legal, "is not a legal link").or(unless(scored, "has the wrong score"))
        }
        GameEvent::Rearranged(change) => {
            let due = match change.cause {
                Cause::DeadBoard => board.is_dead(settings.edge_paths),
                Cause::Shuffle => {
                    (change.seat, change.penalty_ms) == (Some(0), SHUFFLE_PENALTY_MS)
                        && within(settings.shuffles, player.shuffles_used)
                }
                Cause::Undo | Cause::Item => false,
            };
            let identity = |tile: Tile| (tile.id, tile.face);
            let same_tiles = board.tiles().map(identity).eq(change.tiles.iter().copied().map(identity))
                && change.tiles.iter().all(|tile| board.cell(tile.pos()).is_some());
            unless(due && same_tiles, "is a shuffle that the rules do not allow")
        }
        &GameEvent::HintUsed { seat, penalty_ms } => unless(
            (seat, penalty_ms) == (0, HINT_PENALTY_MS) && within(settings.hints, player.hints_used),
            "is a hint that the rules do not allow",
        ),
        GameEvent::Ended => unless(timed.at_ms == last_ms, "does not end the game with its last link"),
        _ => Some("has no place in a ranked run"),
    }
}
