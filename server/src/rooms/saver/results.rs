//! Storing finished games, with everything that follows from them.

use lianliankan_shared::wire::Standing;

use crate::rooms::ResultHook;
use crate::store::{FinishedGame, GameResult, Result, SeatResult, Transaction};

/// Stores games and returns the standings of each. Of a game that is already stored, it only returns them.
pub(super) async fn store(
    tx: &mut Transaction,
    hooks: &[Box<dyn ResultHook>],
    games: Vec<&FinishedGame>,
) -> Result<Vec<Vec<Standing>>> {
    if games.is_empty() {
        return Ok(Vec::new());
    }
    let mut results: Vec<GameResult> = games.into_iter().map(GameResult::of).collect();
    lock_players(tx, &mut results).await?;
    for result in results.iter().filter(|result| result.record.gives_up_run()) {
        tx.delete_board_unless_last(result.record.id).await?;
    }
    let new_ids = tx.insert_games(results.iter().filter(|result| is_kept(result)).collect()).await?;
    for result in results.iter_mut().filter(|result| is_kept(result) && !new_ids.contains(&result.record.id)) {
        result.seats = tx.standings(result.record.id).await?.into_iter().map(SeatResult::unranked).collect();
    }
    let mut new: Vec<_> = results.iter_mut().filter(|result| new_ids.contains(&result.record.id)).collect();
    for hook in hooks {
        hook.on_results(tx, &mut new).await?;
    }
    tx.insert_results(results.iter().filter(|result| new_ids.contains(&result.record.id)).collect()).await?;
    Ok(results.into_iter().map(standings).collect())
}

/// Takes those who have been erased out of the results, and labels any who became bots just as they sat down.
async fn lock_players(tx: &mut Transaction, results: &mut [GameResult<'_>]) -> Result<()> {
    let people = results.iter().flat_map(|result| &result.seats).filter_map(SeatResult::person).collect();
    let existing = tx.lock_players(people).await?;
    let bots = tx.bots_among(existing.iter().copied().collect()).await?;
    for seat in results.iter_mut().flat_map(|result| &mut result.seats) {
        if seat.person().is_some_and(|id| !existing.contains(&id)) {
            seat.standing.player = None;
        }
        if let Some(player) = &mut seat.standing.player {
            player.declared_bot = bots.contains(&player.id);
        }
    }
    Ok(())
}

/// An erased player's games are erased with them, and that goes for the one they were playing.
fn is_kept(result: &GameResult) -> bool {
    result.seats.iter().any(|seat| seat.person().is_some())
}

fn standings(result: GameResult) -> Vec<Standing> {
    result.seats.into_iter().map(|seat| seat.standing).collect()
}
