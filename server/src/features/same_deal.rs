//! Playing a finished game's deal again.

use async_trait::async_trait;
use lianliankan_shared::board::Board;
use lianliankan_shared::game::{Deal, GameEvent};

use crate::rooms::{DealHook, NewGame};
use crate::store::{GameRow, Result, Store};

pub(super) struct DealAgain;

#[async_trait]
impl DealHook for DealAgain {
    async fn deal(&self, store: &Store, game: &NewGame) -> Result<Option<Deal>> {
        let Some(original) = game.rules.settings.deal_of else { return Ok(None) };
        let board = store.game(original).await?.and_then(first_board);
        Ok(board.map(|board| Deal { game_id: game.id, board, known: true }))
    }
}

fn first_board(game: GameRow) -> Option<Board> {
    match game.events.into_iter().next()?.event {
        GameEvent::Started { boards, .. } => boards.into_iter().find(|board| !board.is_cleared()),
        _ => None,
    }
}
