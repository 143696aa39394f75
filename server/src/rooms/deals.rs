//! Where a game's board comes from: a feature, or else chance.

use std::sync::Arc;
use std::time::Duration;

use lianliankan_shared::game::Deal;
use lianliankan_shared::settings::{Rules, Settings};
use uuid::Uuid;

use super::costs::deal_pool;
use super::{NewGame, Node};
use crate::store::{self, QUERY_TIMEOUT, with_timeout};

const RETRY_INTERVAL: Duration = Duration::from_millis(500);
/// A room stands still for a forecast, so it does not wait long.
const FORECAST_TIMEOUT: Duration = Duration::from_secs(1);

/// If dealing needs the database, it waits for it.
pub(super) async fn deal(node: Arc<Node>, game: NewGame) -> Deal {
    loop {
        match from_a_feature(&node, &game).await {
            Ok(Some(deal)) => return deal,
            Ok(None) => return by_chance(&game).await,
            Err(error) => tracing::warn!(%error, "could not deal; retrying"),
        }
        tokio::time::sleep(RETRY_INTERVAL).await;
    }
}

/// For a deal that was never shown. It waits for the database.
pub(super) async fn take_back(node: Arc<Node>, game: NewGame) {
    for hook in &node.hooks.deals {
        while let Err(error) = with_timeout(QUERY_TIMEOUT, hook.take_back(&node.store, &game)).await {
            tracing::warn!(%error, "could not take a deal back; retrying");
            tokio::time::sleep(RETRY_INTERVAL).await;
        }
    }
}

/// A forecast of [`Deal::known`]. If the database is slow it says no, and the deal puts that right.
pub(super) async fn would_be_known(node: &Node, settings: &Settings, player: Uuid) -> bool {
    for hook in &node.hooks.deals {
        if with_timeout(FORECAST_TIMEOUT, hook.would_be_known(&node.store, settings, player)).await.unwrap_or(false) {
            return true;
        }
    }
    false
}

async fn from_a_feature(node: &Node, game: &NewGame) -> store::Result<Option<Deal>> {
    for hook in &node.hooks.deals {
        if let Some(deal) = with_timeout(QUERY_TIMEOUT, hook.deal(&node.store, game)).await? {
            return Ok(Some(deal));
        }
    }
    Ok(None)
}

async fn by_chance(game: &NewGame) -> Deal {
    let Rules { settings, dealer, .. } = &*game.rules;
    let board = game.cost_account.work(deal_pool(settings), || dealer.deal(&mut rand::rng())).await;
    // If a game to be played again has been erased meanwhile, the board is new, but the run is unranked as promised.
    Deal::new(game.id, board, settings.deal_of.is_some())
}
