//! Playing a finished game's deal again.

use async_trait::async_trait;
use lianliankan_shared::board::Board;
use lianliankan_shared::game::{Deal, GameEvent, TimedEvent};
use lianliankan_shared::set::Faces;
use lianliankan_shared::settings::Settings;

use crate::base::{CostAccount, ThreadPool};
use crate::features::sets::PairsOfGame;
use crate::rooms::costs::deal_pool;
use crate::rooms::{DealHook, NewGame};
use crate::store::{Result, Store};

pub(in crate::features) struct DealAgain;

#[async_trait]
impl DealHook for DealAgain {
    async fn deal(&self, store: &Store, game: &NewGame) -> Result<Option<Deal>> {
        let dealt = dealt_again(store, &game.rules.settings, &game.cost_account).await?;
        Ok(dealt.map(|(board, set)| Deal { game_id: game.id, board, known: true, set }))
    }
}

/// The first board of the game that `deal_of` names. `None` if there is none, or if that game or its set is gone.
pub(crate) async fn dealt_again(
    store: &Store,
    settings: &Settings,
    cost_account: &CostAccount,
) -> Result<Option<(Board, Faces)>> {
    let Some(original) = settings.deal_of else { return Ok(None) };
    // The permit comes first, so that a player has one replay in memory at a time.
    let permit = cost_account.work_permit().await;
    let Some(replay) = store.replay(original).await? else { return Ok(None) };
    let pairs = PairsOfGame::read(store, settings).await?;
    let pool = if pairs.bytes() > 0 { ThreadPool::Heavy } else { deal_pool(settings) };
    permit.run(pool, || replay.first_event().map_or(Ok(None), |first| first_board(first, &pairs))).await
}

fn first_board(mut first: TimedEvent, pairs: &PairsOfGame) -> Result<Option<(Board, Faces)>> {
    pairs.restore(&mut first)?;
    let GameEvent::Started { boards, set, .. } = first.event else { return Ok(None) };
    let is_whole = set.faces.len() == set.face_indexes.len();
    Ok(boards.into_iter().find(|board| is_whole && !board.is_cleared()).map(|board| (board, set)))
}
