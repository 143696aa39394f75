//! Going back, in casual games.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Cause, Game, Progress, Rearrangement};
use crate::board::Board;
use crate::solver::{Verdict, solve};
use crate::{Ms, Refusal, SeatNo};

/// Whether a board can be cleared without a shuffle.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Clearability {
    Clearable,
    NotClearable,
    /// The search ran out of budget.
    Unknown,
}

impl Game {
    /// Takes back the last link or manual shuffle.
    pub(crate) fn undo(&mut self, seat: SeatNo, now: Ms) -> Result<(), Refusal> {
        self.casual_player(seat, now)?;
        let last = self.state.past.len().checked_sub(1).ok_or(Refusal::NothingToUndo)?;
        self.return_to(last, seat, now);
        Ok(())
    }

    pub(crate) fn check(&self, seat: SeatNo, now: Ms) -> Result<Clearability, Refusal> {
        Ok(self.clearability(self.state.board_of(self.casual_player(seat, now)?)))
    }

    /// Goes back to the last position that is known to be clearable.
    pub(crate) fn rewind(&mut self, seat: SeatNo, now: Ms) -> Result<(), Refusal> {
        if self.check(seat, now)? == Clearability::Clearable {
            return Err(Refusal::StillClearable);
        }
        if self.state.freshly_dealt {
            return Err(Refusal::NothingToUndo);
        }
        // Since the last shuffle, every position before a clearable one is clearable too, so bisect.
        let past = &self.state.past;
        let dealt = past.iter().rposition(|position| position.freshly_dealt).unwrap_or(0);
        let verdict = |index| self.clearability(&self.state.past_board(index));
        let since_then = Vec::from_iter(dealt + 1..past.len());
        let clearable = since_then.partition_point(|&index| verdict(index) == Clearability::Clearable);
        // Only a deal of fixed faces can have been lost from the start.
        if clearable == 0 && verdict(dealt) == Clearability::NotClearable {
            return Err(Refusal::NothingToUndo);
        }
        self.return_to(dealt + clearable, seat, now);
        Ok(())
    }

    fn return_to(&mut self, index: usize, seat: SeatNo, now: Ms) {
        let position = &self.state.past[index];
        let change = self.rearrangement(0, Cause::Undo, Some(seat), &self.state.past_board(index));
        let undone = self.state.past.len() - index;
        self.emit(now, Rearrangement { scores: vec![position.score], undone, ..change }.into());
    }

    fn casual_player(&self, seat: SeatNo, now: Ms) -> Result<&Progress, Refusal> {
        let player = self.aided_mover(seat, now)?;
        if self.settings().mode.traits().undo { Ok(player) } else { Err(Refusal::NotAllowed) }
    }

    fn clearability(&self, board: &Board) -> Clearability {
        match solve(board, self.settings().physics()) {
            Verdict::Clearable(_) => Clearability::Clearable,
            Verdict::NotClearable => Clearability::NotClearable,
            Verdict::Unknown => Clearability::Unknown,
        }
    }
}
