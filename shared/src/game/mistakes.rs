//! Wrong matches on a board of words. Each costs time, so that guessing does not pay.

use super::{Game, GameEvent, MAX_JOURNAL_WEIGHT};
use crate::board::{Side, Tile};
use crate::{Ms, SeatNo};

const MISTAKE_MS: Ms = 3_000;

impl Game {
    /// Charges for picking two tiles of different faces. It is a mistake only if they show opposite sides.
    pub(super) fn charge_mistake(&mut self, seat: SeatNo, [one, other]: [Tile; 2], now: Ms) {
        let (a, b) = match (one.side, other.side) {
            (Some(Side::A), Some(Side::B)) => (one.face, other.face),
            (Some(Side::B), Some(Side::A)) => (other.face, one.face),
            _ => return,
        };
        if self.journal_weight > MAX_JOURNAL_WEIGHT {
            return;
        }
        // A game with others is won by points or by being first, and added time would change neither.
        let (penalty_ms, wait_ms) = if self.settings().mode.is_solo() { (MISTAKE_MS, 0) } else { (0, MISTAKE_MS) };
        self.emit(now, GameEvent::Mistake { seat, a, b, penalty_ms, until_ms: now + wait_ms });
        if self.time_limit().is_some_and(|limit| limit <= now) {
            self.emit(now, GameEvent::Ended);
        }
    }
}
