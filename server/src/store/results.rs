//! Storing a finished game, with everything that follows from it.

use chrono::NaiveDate;
use lianliankan_shared::room::GameRecord;
use lianliankan_shared::wire::{Player, Standing};
use sqlx::AnyConnection;
use uuid::Uuid;

use super::codec::{instant, now_ms, to_json};
use super::rankings::{self, Keep};
use super::{FORMAT, Key, Ladder, Leaderboard, Result, games, levels, players, ratings};

/// Stores a game and returns its standings. For a game that is already stored, it only returns them.
/// Needs `Lock::Results`.
pub(super) async fn commit(db: &mut AnyConnection, record: &GameRecord) -> Result<Vec<Standing>> {
    let mut standings = record.standings.clone();
    for standing in &mut standings {
        if let Some(player) = person(standing)
            && !players::exists(db, player).await?
        {
            standing.player = None;
        }
    }
    // An erased player's games are erased with them, and that goes for the one they were playing.
    if standings.iter().all(|standing| person(standing).is_none()) {
        return Ok(standings);
    }
    let finished_at = now_ms();
    let inserted = sqlx::query(
        "INSERT INTO games (id, format, finished_at, settings, events) VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING",
    )
    .bind(record.id.to_string())
    .bind(FORMAT)
    .bind(finished_at)
    .bind(to_json(&record.settings)?)
    .bind(to_json(&record.events)?)
    .execute(&mut *db)
    .await?;
    if inserted.rows_affected() == 0 {
        return games::standings(db, record.id).await;
    }
    let ladder = Ladder::ALL.into_iter().find(|ladder| record.rated && ladder.mode() == record.settings.mode);
    if let (Some(ladder), Some(rivals)) = (ladder, standings.as_mut_array()) {
        ratings::rate(db, ladder, record.id, rivals).await?;
    }
    for standing in &standings {
        insert_result(db, record, standing, finished_at).await?;
    }
    Ok(standings)
}

async fn insert_result(
    db: &mut AnyConnection,
    record: &GameRecord,
    standing: &Standing,
    finished_at: i64,
) -> Result<()> {
    let outcome = &standing.outcome;
    let time_ms = outcome.time_ms.map(|time_ms| time_ms as i64);
    let board = Leaderboard::of(&record.settings).filter(|_| outcome.ranked);
    let date = record.settings.date.unwrap_or(instant(finished_at).date_naive());
    let bot: Option<&Player> = standing.player.as_ref().filter(|player| player.bot.is_some());
    sqlx::query(
        "INSERT INTO results
           (game_id, seat, player_id, bot, finished_at, outcome, rating_before, rating_after, board, ranked_on, time_ms)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11)",
    )
    .bind(record.id.to_string())
    .bind(i64::from(outcome.seat))
    .bind(person(standing).map(|id| id.to_string()))
    .bind(bot.map(to_json).transpose()?)
    .bind(finished_at)
    .bind(to_json(outcome)?)
    .bind(standing.rating.map(|change| i64::from(change.before)))
    .bind(standing.rating.map(|change| i64::from(change.after)))
    .bind(board.map(Leaderboard::name))
    .bind(board.map(|_| date.to_string()))
    .bind(board.and(time_ms))
    .execute(&mut *db)
    .await?;

    let (Some(player), Some(time_ms)) = (person(standing), time_ms) else { return Ok(()) };
    if let Some(board) = board {
        rank_run(db, board, date, Key { score: time_ms, achieved_at: finished_at, player }, record.id).await?;
    }
    if let (Some(level), Some(stars)) = (record.settings.level, outcome.stars) {
        levels::record_win(db, player, level, stars, time_ms).await?;
    }
    Ok(())
}

/// Offers a run to each of its board's periods.
async fn rank_run(db: &mut AnyConnection, board: Leaderboard, date: NaiveDate, key: Key, game_id: Uuid) -> Result<()> {
    for &period in board.periods() {
        rankings::enter(db, &board.ranking(period, date), key, game_id, Keep::Best).await?;
    }
    Ok(())
}

fn person(standing: &Standing) -> Option<Uuid> {
    standing.player.as_ref().filter(|player| player.bot.is_none()).map(|player| player.id)
}
