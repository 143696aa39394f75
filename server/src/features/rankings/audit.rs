//! Rechecks the leaderboards from the bottom up: events give results, results give entries, and entries give counts.

use anyhow::Context;
use futures_util::TryStreamExt;
use lianliankan_shared::game::{self, RunBoard};
use lianliankan_shared::settings::RunStart;
use uuid::Uuid;

use super::leaderboards::{bests, ranked_as};
use super::ratings::Ladder;
use super::time_zones::ZoneHistory;
use crate::features::players::bots::League;
use crate::store::{Result, RunEvidence, Store, Transaction};

#[derive(Debug, thiserror::Error)]
pub(crate) enum Finding {
    #[error("run {game}: {fault}")]
    Run { game: String, fault: String },
    #[error("ranking {ranking}: the entry of player {player} is not the one that their results give")]
    Entry { ranking: String, player: Uuid },
    #[error("ranking {0}: its counts disagree with its entries, so ranks and totals are wrong")]
    Counts(String),
}

/// Audits one moment of the database. Returns how many runs it checked.
pub(crate) async fn audit(store: &Store, mut report: impl FnMut(Finding)) -> Result<u64> {
    let zones = ZoneHistory::read(store).await?;
    let mut tx = store.begin_read().await?;
    let checked = check_runs(&mut tx, &zones, &mut report).await?;
    for player in tx.ranked_players().await? {
        check_entries(&mut tx, player, &mut report).await?;
    }
    tx.miscounted_rankings().await?.into_iter().for_each(|ranking| report(Finding::Counts(ranking.0)));
    Ok(checked)
}

async fn check_runs(tx: &mut Transaction, zones: &ZoneHistory, report: &mut impl FnMut(Finding)) -> Result<u64> {
    let (mut runs, mut checked, mut classic_runs) = (tx.every_run(), 0, Vec::new());
    while let Some((game, run)) = runs.try_next().await? {
        match run.map_err(Into::into).and_then(|run| check_run(run, zones)) {
            Ok(last_board) => classic_runs.extend(last_board.map(|last_board| (game, last_board))),
            Err(fault) => report(Finding::Run { game, fault: fault.to_string() }),
        }
        checked += 1;
    }
    drop(runs);
    for (game, last_board) in classic_runs {
        if let Err(fault) = check_boards(tx, &game, last_board).await {
            report(Finding::Run { game, fault: format!("{fault:#}") });
        }
    }
    Ok(checked)
}

/// Checks a classic run from its first board, or up to the first board whose events have expired.
async fn check_boards(tx: &mut Transaction, last_game: &str, last_board: RunStart) -> anyhow::Result<()> {
    let (first_game, mut due) = (last_board.first_game.map_or_else(|| last_game.parse(), Ok)?, None);
    for number in 1..=last_board.board {
        let on_board = || format!("board {number}");
        let board = tx.run_board(first_game, number).await?.context("it is missing").with_context(on_board)?;
        let Some(events) = &board.events else { return Ok(()) };
        let board = RunBoard { settings: &board.settings, events, outcome: &board.outcome };
        due = game::audit_run(due, board).with_context(on_board)?;
        anyhow::ensure!(due.is_none() == (number == last_board.board), "it does not end on its last board");
    }
    Ok(())
}

/// For a classic run it returns the last board, since the boards are yet to be checked.
fn check_run(run: RunEvidence, zones: &ZoneHistory) -> anyhow::Result<Option<RunStart>> {
    let RunEvidence { settings, events, outcome, finished_at, ranked } = run;
    events.filter(|_| settings.run.is_none()).map(|events| game::audit(&settings, &events, &outcome)).transpose()?;
    let mut due = zones.possible_days_of(finished_at).filter_map(|day| ranked_as(&settings, &outcome, day));
    anyhow::ensure!(due.any(|due| Some(due) == ranked), "it is ranked with the wrong board, day or time");
    Ok(settings.run)
}

async fn check_entries(tx: &mut Transaction, player: Uuid, report: &mut impl FnMut(Finding)) -> Result<()> {
    let (mut due, league) = (bests(tx, player).await?, League::look_up(tx, player).await?);
    for entry in tx.entries_of(player).await? {
        let agrees = if Ladder::ALL.iter().any(|ladder| ladder.ranking(league) == entry.ranking) {
            entry.rating_after == Some(Ladder::rating(entry.key).into())
        } else {
            due.remove(&entry.ranking) == Some((entry.key, entry.game_id))
        };
        if !agrees {
            report(Finding::Entry { ranking: entry.ranking.0, player });
        }
    }
    due.into_keys().for_each(|missing| report(Finding::Entry { ranking: missing.0, player }));
    Ok(())
}
