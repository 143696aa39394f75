//! Leaderboards: each player's best run on a board, in each period.

mod boards;
mod flagged_runs;
mod records;

use std::collections::BTreeMap;

use async_trait::async_trait;
use chrono::NaiveDate;
use lianliankan_shared::game::{Outcome, RunFigures};
use lianliankan_shared::settings::Settings;
use uuid::Uuid;

use crate::base::day_of;
use crate::features::players::bots::League;
use crate::rooms::ResultHook;
use crate::store::{GameResult, Keep, RankedAs, Ranking, RankingKey, Result, RunRow, Transaction};
pub(crate) use boards::{Leaderboard, Period};
pub(in crate::features) use flagged_runs::{FlagScripts, clear_run};
pub(super) use records::announce_runs;

pub(in crate::features) struct RankRuns;

#[async_trait]
impl ResultHook for RankRuns {
    async fn on_results(&self, tx: &mut Transaction, results: &mut [&mut GameResult<'_>]) -> Result<()> {
        let mut offers = Vec::new();
        for result in results {
            let GameResult { record, finished_at, .. } = **result;
            for seat in &mut result.seats {
                seat.ranked = ranked_as(&record.settings, &seat.standing.outcome, day_of(finished_at));
                let (Some(player), Some(ranked)) = (&seat.standing.player, seat.ranked.clone()) else { continue };
                let run = RunRow { game_id: record.id, finished_at, ranked };
                let entries = entries_for(player.id, League::of(player), &run)?;
                offers.extend(entries.into_iter().map(|(ranking, key)| (ranking, (key, record.id))));
            }
        }
        tx.offer_entries(offers, Keep::Best).await
    }
}

/// Deletes a ranked or flagged run, and puts its player's next best in each place that it held.
/// A daily attempt stays spent. Returns its player, if there was such a run.
pub(in crate::features) async fn remove_run(tx: &mut Transaction, game: Uuid) -> Result<Option<Uuid>> {
    let flagged = tx.flagged_run(game).await?.map(|run| run.player.id);
    let Some(player) = tx.player_of_run(game).await?.or(flagged) else { return Ok(None) };
    tx.lock_players(vec![player]).await?;
    tx.delete_run_of(game).await?;
    tx.delete_game(game).await?;
    tx.reconsider_guest(player).await?;
    let vacated = tx.withdraw_entries(player, Some(game)).await?;
    let next_bests = bests(tx, player).await?.into_iter().filter(|(ranking, _)| vacated.contains(ranking));
    tx.offer_entries(next_bests.collect(), Keep::Best).await?;
    Ok(Some(player))
}

/// How a seat's outcome counts, if it does. A daily run belongs to its deal's day, even if it ends after midnight.
pub(in crate::features) fn ranked_as(
    settings: &Settings,
    outcome: &Outcome,
    finished_on: NaiveDate,
) -> Option<RankedAs> {
    let board = Leaderboard::of(settings).filter(|_| outcome.ranked)?;
    let date = settings.date.unwrap_or(finished_on);
    Some(RankedAs { board: board.name().into(), date, figures: RunFigures::of(settings, outcome)? })
}

/// The entry and game that the player's runs earn in each ranking.
pub(in crate::features) async fn bests(
    tx: &mut Transaction,
    player: Uuid,
) -> Result<BTreeMap<Ranking, (RankingKey, Uuid)>> {
    let (mut bests, league) = (BTreeMap::new(), League::look_up(tx, player).await?);
    for run in tx.runs_from_best(player).await? {
        for (ranking, key) in entries_for(player, league, &run)? {
            bests.entry(ranking).or_insert((key, run.game_id));
        }
    }
    Ok(bests)
}

/// A run competes in each of its board's periods.
fn entries_for(player: Uuid, league: League, run: &RunRow) -> Result<Vec<(Ranking, RankingKey)>> {
    let board = Leaderboard::of_run(&run.ranked)?;
    let key = RankingKey { score: run.ranked.figures.key(), achieved_at: run.finished_at, player };
    Ok(board.periods().iter().map(|&period| (board.ranking(league, period, run.ranked.date), key)).collect())
}
