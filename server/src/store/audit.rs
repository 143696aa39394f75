//! Rechecks the leaderboards from the bottom up: events give results, results give entries, and entries give counts.

use std::collections::{BTreeMap, BTreeSet};

use futures_util::TryStreamExt;
use lianliankan_shared::game::{Outcome, TimedEvent, audit};
use lianliankan_shared::settings::Settings;
use sqlx::AnyConnection;
use uuid::Uuid;

use super::codec::{check_format, from_json, parse};
use super::rankings::SHIFTS;
use super::{Key, Ladder, Result, Store, results, runs};

#[derive(Debug, thiserror::Error)]
pub(crate) enum Finding {
    #[error("run {game}: {fault}")]
    Run { game: String, fault: String },
    #[error("ranking {ranking}: the entry of player {player} is not the one that their results give")]
    Entry { ranking: String, player: Uuid },
    #[error("ranking {0}: its counts disagree with its entries, so ranks and totals are wrong")]
    Counts(String),
}

/// A game's format, settings and events, then its result's outcome, board, date, time and finish.
type Run = (String, i64, String, String, String, String, Option<String>, Option<i64>, i64);

impl Store {
    /// Audits one moment of the database. Returns how many runs it checked.
    pub(crate) async fn audit(&self, mut report: impl FnMut(Finding)) -> Result<u64> {
        let db = &mut *self.begin_read().await?;
        let checked = check_runs(db, &mut report).await?;
        let players: Vec<String> = sqlx::query_scalar(
            "SELECT player_id FROM ranking_entries UNION SELECT player_id FROM results
             WHERE player_id IS NOT NULL AND (board IS NOT NULL OR rating_after IS NOT NULL)",
        )
        .fetch_all(&mut *db)
        .await?;
        for player in players {
            check_entries(db, parse(&player)?, &mut report).await?;
        }
        miscounted(db).await?.into_iter().map(Finding::Counts).for_each(report);
        Ok(checked)
    }
}

async fn check_runs(db: &mut AnyConnection, report: &mut impl FnMut(Finding)) -> Result<u64> {
    let mut runs = sqlx::query_as::<_, Run>(
        "SELECT id, format, settings, events, outcome, board, ranked_on, time_ms, results.finished_at
         FROM results JOIN games ON id = game_id WHERE board IS NOT NULL",
    )
    .fetch(db);
    let mut checked = 0;
    while let Some(run) = runs.try_next().await? {
        if let Err(fault) = check_run(&run) {
            report(Finding::Run { game: run.0, fault: fault.to_string() });
        }
        checked += 1;
    }
    Ok(checked)
}

fn check_run((_, format, settings, events, outcome, board, date, time_ms, finished_at): &Run) -> anyhow::Result<()> {
    check_format(*format)?;
    let (settings, events, outcome): (Settings, Vec<TimedEvent>, Outcome) =
        (from_json(settings)?, from_json(events)?, from_json(outcome)?);
    audit(&settings, &events, &outcome)?;
    let ranked = results::ranked_on(&settings, &outcome, *finished_at);
    let (due_board, due_date) = ranked.map(|(board, date)| (board.name(), date.to_string())).unzip();
    let due = (due_board, due_date.as_ref(), outcome.time_ms.map(|time_ms| time_ms as i64));
    anyhow::ensure!(due == (Some(board), date.as_ref(), *time_ms), "it is ranked with the wrong board, day or time");
    Ok(())
}

async fn check_entries(db: &mut AnyConnection, player: Uuid, report: &mut impl FnMut(Finding)) -> Result<()> {
    let rows: Vec<(String, i64, i64, String, Option<i64>)> = sqlx::query_as(
        "SELECT ranking, score, achieved_at, game_id,
           (SELECT MAX(rating_after) FROM results WHERE game_id = entry.game_id AND player_id = $1)
         FROM ranking_entries AS entry WHERE player_id = $1",
    )
    .bind(player.to_string())
    .fetch_all(&mut *db)
    .await?;
    let mut due: BTreeMap<_, _> = runs::bests(db, player).await?;
    for (ranking, score, achieved_at, game, rating_after) in rows {
        let key = Key { score, achieved_at, player };
        let agrees = if Ladder::ALL.iter().any(|ladder| ladder.ranking().0 == ranking) {
            rating_after == Some(Ladder::rating(key).into())
        } else {
            due.remove(&ranking) == Some((key, parse(&game)?))
        };
        if !agrees {
            report(Finding::Entry { ranking, player });
        }
    }
    due.into_keys().for_each(|ranking| report(Finding::Entry { ranking, player }));
    Ok(())
}

async fn miscounted(db: &mut AnyConnection) -> Result<BTreeSet<String>> {
    let mut rankings = BTreeSet::new();
    for shift in SHIFTS {
        let differing = sqlx::query_scalar::<_, String>(
            "SELECT ranking FROM (
               SELECT ranking, bucket, entries FROM ranking_counts WHERE shift = $1
               UNION ALL SELECT ranking, score >> CAST($1 AS INTEGER), -1 FROM ranking_entries
             ) AS both_ways GROUP BY ranking, bucket HAVING SUM(entries) <> 0",
        );
        rankings.extend(differing.bind(shift).fetch_all(&mut *db).await?);
    }
    Ok(rankings)
}
