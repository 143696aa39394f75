//! Where a game's board comes from: chance, the day's seed, or an earlier game.

use std::sync::Arc;
use std::time::Duration;

use chrono::Utc;
use lianliankan_shared::board::Board;
use lianliankan_shared::game::{Deal, GameEvent};
use lianliankan_shared::settings::Rules;
use rand::SeedableRng;
use rand::rngs::ChaCha20Rng;
use uuid::Uuid;

use super::node::Node;
use crate::store::{self, PATIENCE, StoredGame, within};

const RETRY_INTERVAL: Duration = Duration::from_millis(500);

/// Deals for the room whose first seat is `player`'s. If that needs the database, it waits for it.
pub(super) async fn deal(node: Arc<Node>, rules: Arc<Rules>, player: Option<Uuid>) -> Deal {
    let game_id = Uuid::new_v4();
    loop {
        match try_deal(&node, &rules, player, game_id).await {
            Ok(deal) => return deal,
            Err(error) => tracing::warn!(%error, "could not deal; retrying"),
        }
        tokio::time::sleep(RETRY_INTERVAL).await;
    }
}

async fn try_deal(node: &Node, rules: &Rules, player: Option<Uuid>, game_id: Uuid) -> store::Result<Deal> {
    let settings = &rules.settings;
    if let Some(original) = settings.deal_of
        && let Some(board) = within(PATIENCE, node.store.game(original)).await?.and_then(first_board)
    {
        return Ok(Deal { game_id, board, known: true });
    }
    if let (Some(date), Some(player), None) = (settings.date, player, settings.deal_of) {
        let seed = within(PATIENCE, node.store.daily_seed(date)).await?;
        let board = rules.dealer.deal(&mut ChaCha20Rng::from_seed(seed));
        // Once its day is over, a deal is open to everyone. The attempt is stored before the board is shown.
        let is_first_look = date == Utc::now().date_naive()
            && within(PATIENCE, node.store.claim_daily_attempt(player, date, game_id)).await?;
        return Ok(Deal { game_id, board, known: !is_first_look });
    }
    let board = node.compute(settings.layout.is_some(), || rules.dealer.deal(&mut rand::rng())).await;
    // If the original has been erased meanwhile, the board is new, but the run is unranked as promised.
    Ok(Deal { game_id, board, known: settings.deal_of.is_some() })
}

fn first_board(game: StoredGame) -> Option<Board> {
    match game.events.into_iter().next()?.event {
        GameEvent::Started { boards, .. } => boards.into_iter().find(|board| !board.is_cleared()),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use lianliankan_shared::settings::{Mode, SettingsRequest};

    use super::*;

    /// Everyone must get the same daily board, even across an upgrade. If the dealer has to change, keep the old one
    /// for the dates before the release.
    #[test]
    fn a_seed_deals_the_same_daily_board_in_every_version() {
        let rules = Rules::new(SettingsRequest::new(Mode::Daily).resolve(None).unwrap()).unwrap();
        let board = rules.dealer.deal(&mut ChaCha20Rng::from_seed([7; 32]));
        let faces: String = board.tiles().filter_map(|tile| char::from_digit(tile.face.0.into(), 36)).collect();
        assert_eq!(faces, "b05b9h57063jfhacb9153fb2161790c9eaj54hec6gkf4j4ghc6gadikdaejdekf182ik08g384327i8id72");
    }
}
