//! Playing a finished game's deal again.

use async_trait::async_trait;
use lianliankan_shared::board::Board;
use lianliankan_shared::game::{Deal, GameEvent, TimedEvent};

use crate::rooms::costs::deal_pool;
use crate::rooms::{DealHook, NewGame};
use crate::store::{Result, Store};

pub(in crate::features) struct DealAgain;

#[async_trait]
impl DealHook for DealAgain {
    async fn deal(&self, store: &Store, game: &NewGame) -> Result<Option<Deal>> {
        let Some(original) = game.rules.settings.deal_of else { return Ok(None) };
        // The permit comes first, so that a player has one replay in memory at a time.
        let permit = game.cost_account.work_permit().await;
        let Some(replay) = store.replay(original).await? else { return Ok(None) };
        let board = permit.run(deal_pool(&game.rules.settings), || first_board(replay.first_event()?)).await;
        Ok(board.map(|board| Deal { game_id: game.id, board, known: true }))
    }
}

fn first_board(first: TimedEvent) -> Option<Board> {
    match first.event {
        GameEvent::Started { boards, .. } => boards.into_iter().find(|board| !board.is_cleared()),
        _ => None,
    }
}
