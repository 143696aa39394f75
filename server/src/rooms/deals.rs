//! Where a game's board comes from: a feature, or else chance.

use std::sync::Arc;
use std::time::Duration;

use lianliankan_shared::game::Deal;
use lianliankan_shared::settings::Rules;
use uuid::Uuid;

use super::{NewGame, Node};
use crate::store::{self, QUERY_TIMEOUT, with_timeout};

const RETRY_INTERVAL: Duration = Duration::from_millis(500);

/// Deals for the room whose first seat is `player`'s. If that needs the database, it waits for it.
pub(super) async fn deal(node: Arc<Node>, rules: Arc<Rules>, player: Option<Uuid>) -> Deal {
    let game = NewGame { id: Uuid::new_v4(), rules: &rules, player };
    loop {
        match from_a_feature(&node, &game).await {
            Ok(Some(deal)) => return deal,
            Ok(None) => return by_chance(&node, &game).await,
            Err(error) => tracing::warn!(%error, "could not deal; retrying"),
        }
        tokio::time::sleep(RETRY_INTERVAL).await;
    }
}

async fn from_a_feature(node: &Node, game: &NewGame<'_>) -> store::Result<Option<Deal>> {
    for hook in &node.hooks.deals {
        if let Some(deal) = with_timeout(QUERY_TIMEOUT, hook.deal(&node.store, game)).await? {
            return Ok(Some(deal));
        }
    }
    Ok(None)
}

async fn by_chance(node: &Node, game: &NewGame<'_>) -> Deal {
    let Rules { settings, dealer, .. } = game.rules;
    let board = node.compute(settings.layout.is_some(), || dealer.deal(&mut rand::rng())).await;
    // If a game to be played again has been erased meanwhile, the board is new, but the run is unranked as promised.
    Deal { game_id: game.id, board, known: settings.deal_of.is_some() }
}
