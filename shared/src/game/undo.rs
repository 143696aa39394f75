//! Going back, in casual games.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::state::Position;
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
        let verdict = |position: &Position| self.clearability(&self.board_at(position));
        let clearable = past[dealt + 1..].partition_point(|position| verdict(position) == Clearability::Clearable);
        // Only a deal of fixed faces can have been lost from the start.
        if clearable == 0 && verdict(&past[dealt]) == Clearability::NotClearable {
            return Err(Refusal::NothingToUndo);
        }
        self.return_to(dealt + clearable, seat, now);
        Ok(())
    }

    fn return_to(&mut self, index: usize, seat: SeatNo, now: Ms) {
        let position = &self.state.past[index];
        let change = self.rearrangement(0, Cause::Undo, Some(seat), &self.board_at(position));
        let undone = self.state.past.len() - index;
        self.emit(now, Rearrangement { scores: vec![position.score], undone, ..change }.into());
    }

    fn board_at(&self, position: &Position) -> Board {
        self.state.boards[0].with_tiles(position.tiles.iter().copied())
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
