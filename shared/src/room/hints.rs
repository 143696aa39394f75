//! A hint is paid for, so the room keeps it for as long as it is good. It is in no event, since rivals see those.

use serde::{Deserialize, Serialize};

use super::Room;
use crate::SeatNo;
use crate::board::Pair;
use crate::wire::Reply;

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub(super) struct GivenHint {
    pair: Pair,
    /// How long the journal then was. Later events decide whether it stands, so a move has nothing to update.
    position: usize,
}

impl Room {
    pub(super) fn give_hint(&mut self, seat: SeatNo, pair: Pair) -> Reply {
        let position = self.game.as_ref().map_or(0, |game| game.journal().len());
        self.hints.insert(seat, GivenHint { pair, position });
        reply(pair)
    }

    pub(super) fn repeat_hint(&self, seat: SeatNo) -> Option<Reply> {
        self.standing_hint(seat).map(reply)
    }

    pub(super) fn standing_hint(&self, seat: SeatNo) -> Option<Pair> {
        let (game, &GivenHint { pair, position }) = self.game.as_ref().zip(self.hints.get(&seat))?;
        let board = game.state().player(seat)?.board;
        let is_outdated = game.journal().get(position..)?.iter().any(|timed| timed.event.outdates_hint(board, pair));
        (!is_outdated).then_some(pair)
    }
}

fn reply([a, b]: Pair) -> Reply {
    Reply::Hint { a, b }
}
