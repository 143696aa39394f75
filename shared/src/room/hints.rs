//! A hint is paid for, so the room keeps it for as long as it is good. In co-op it is everybody's.

use serde::{Deserialize, Serialize};

use super::Room;
use crate::board::Pair;
use crate::wire::Reply;
use crate::{Ms, Refusal, SeatNo};

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub(super) struct GivenHint {
    pair: Pair,
    /// How long the journal then was. Later events decide whether it stands, so a move has nothing to update.
    position: usize,
}

impl Room {
    /// Partners can ask at the same moment, and must not pay for one hint twice.
    pub(super) fn hint(&mut self, seat: SeatNo, at: Ms) -> Result<Reply, Refusal> {
        self.play(seat, |game, seat| game.mover(seat, at).map(drop))?;
        if let Some(pair) = self.partners_hint(seat) {
            return Ok(reply(pair));
        }
        let pair = self.play(seat, |game, seat| game.hint(seat, at))?;
        Ok(self.give_hint(seat, pair))
    }

    pub(super) fn give_hint(&mut self, seat: SeatNo, pair: Pair) -> Reply {
        let position = self.game.as_ref().map_or(0, |game| game.journal().len());
        self.hints.insert(seat, GivenHint { pair, position });
        reply(pair)
    }

    pub(super) fn repeat_hint(&self, seat: SeatNo) -> Option<Reply> {
        self.standing_hint(seat).map(reply)
    }

    pub(super) fn standing_hint(&self, seat: SeatNo) -> Option<Pair> {
        self.own_hint(seat).or_else(|| self.partners_hint(seat))
    }

    fn partners_hint(&self, seat: SeatNo) -> Option<Pair> {
        let is_shared = self.state.settings.mode.traits().pooled_aids;
        self.hints.keys().filter(|&&other| is_shared && other != seat).find_map(|&other| self.own_hint(other))
    }

    fn own_hint(&self, seat: SeatNo) -> Option<Pair> {
        let (game, &GivenHint { pair, position }) = self.game.as_ref().zip(self.hints.get(&seat))?;
        let board = game.state().player(seat)?.board;
        let is_outdated = game.journal().get(position..)?.iter().any(|timed| timed.event.outdates_hint(board, pair));
        (!is_outdated).then_some(pair)
    }
}

fn reply([a, b]: Pair) -> Reply {
    Reply::Hint { a, b }
}
