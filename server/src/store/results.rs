//! Storing finished games, with everything that follows from them.

use std::collections::HashSet;

use chrono::NaiveDate;
use lianliankan_shared::game::Outcome;
use lianliankan_shared::room::GameRecord;
use lianliankan_shared::settings::Settings;
use lianliankan_shared::wire::Standing;
use sqlx::AnyConnection;
use uuid::Uuid;

use super::bulk::{self, Cell};
use super::codec::{ids_in, instant, now_ms, to_json};
use super::rankings::{self, Keep};
use super::{FORMAT, Key, Ladder, Leaderboard, Result, games, levels, players, ratings};

const INSERT_GAMES: &str =
    "INSERT INTO games (id, format, finished_at, settings, events) VALUES {rows} ON CONFLICT DO NOTHING RETURNING id";
const INSERT_RESULTS: &str = "INSERT INTO results
      (game_id, seat, player_id, bot, finished_at, outcome, rating_before, rating_after, board, ranked_on, time_ms)
    VALUES {rows}";

/// A game and when it ended, which a batch or an outage can put well before its commit.
#[derive(Debug)]
pub(crate) struct FinishedGame {
    record: Box<GameRecord>,
    finished_at: i64,
}

impl FinishedGame {
    pub(crate) fn just_now(record: Box<GameRecord>) -> Self {
        Self { record, finished_at: now_ms() }
    }
}

/// Stores games and returns the standings of each. Of a game that is already stored, it only returns them.
/// Needs `Lock::Results`.
pub(super) async fn commit(db: &mut AnyConnection, finished: &[&FinishedGame]) -> Result<Vec<Vec<Standing>>> {
    let people = finished.iter().flat_map(|game| &game.record.standings).filter_map(person).collect();
    let existing = players::existing(db, people).await?;
    // An erased player's games are erased with them, and that goes for the one they were playing.
    let is_kept = |record: &GameRecord| record.standings.iter().filter_map(person).any(|id| existing.contains(&id));
    let games =
        finished.iter().filter(|game| is_kept(&game.record)).map(|game| game_row(game)).collect::<Result<_>>()?;
    let inserted = ids_in(bulk::run(db, INSERT_GAMES, games).await?)?;

    let (mut all_standings, mut results) = (Vec::new(), Vec::new());
    for &&FinishedGame { ref record, finished_at } in finished {
        let mut standings = without_erased(&record.standings, &existing);
        if inserted.contains(&record.id) {
            let ladder = Ladder::ALL.into_iter().find(|ladder| record.rated && ladder.mode() == record.settings.mode);
            if let (Some(ladder), Some(rivals)) = (ladder, standings.as_mut_array()) {
                ratings::rate(db, ladder, record.id, rivals).await?;
            }
            for standing in &standings {
                results.push(result_row(record, standing, finished_at)?);
                credit(db, record, standing, finished_at).await?;
            }
        } else if is_kept(record) {
            standings = games::standings(db, record.id).await?;
        }
        all_standings.push(standings);
    }
    bulk::run(db, INSERT_RESULTS, results).await?;
    Ok(all_standings)
}

fn without_erased(standings: &[Standing], existing: &HashSet<Uuid>) -> Vec<Standing> {
    let mut standings = standings.to_vec();
    for standing in standings.iter_mut().filter(|standing| person(standing).is_some_and(|id| !existing.contains(&id))) {
        standing.player = None;
    }
    standings
}

fn game_row(&FinishedGame { ref record, finished_at }: &FinishedGame) -> Result<[Cell; 5]> {
    Ok([
        Cell::text(record.id.to_string()),
        Cell::integer(FORMAT),
        Cell::integer(finished_at),
        Cell::text(to_json(&record.settings)?),
        Cell::text(to_json(&record.events)?),
    ])
}

fn result_row(record: &GameRecord, standing: &Standing, finished_at: i64) -> Result<[Cell; 11]> {
    let (outcome, ranked) = (&standing.outcome, ranked_on(&record.settings, &standing.outcome, finished_at));
    let bot = standing.player.as_ref().filter(|player| player.bot.is_some());
    Ok([
        Cell::text(record.id.to_string()),
        Cell::integer(i64::from(outcome.seat)),
        Cell::text(person(standing).map(|id| id.to_string())),
        Cell::text(bot.map(to_json).transpose()?),
        Cell::integer(finished_at),
        Cell::text(to_json(outcome)?),
        Cell::integer(standing.rating.map(|change| i64::from(change.before))),
        Cell::integer(standing.rating.map(|change| i64::from(change.after))),
        Cell::text(ranked.map(|(board, _)| board.name().to_owned())),
        Cell::text(ranked.map(|(_, date)| date.to_string())),
        Cell::integer(ranked.and(outcome.time_ms).map(|time_ms| time_ms as i64)),
    ])
}

/// The leaderboard and the day that a run counts for, if any.
pub(super) fn ranked_on(settings: &Settings, outcome: &Outcome, finished_at: i64) -> Option<(Leaderboard, NaiveDate)> {
    let board = Leaderboard::of(settings).filter(|_| outcome.ranked)?;
    Some((board, settings.date.unwrap_or(instant(finished_at).date_naive())))
}

/// Gives a person who cleared their board their rankings and stars.
async fn credit(db: &mut AnyConnection, record: &GameRecord, standing: &Standing, finished_at: i64) -> Result<()> {
    let (Some(player), Some(time_ms)) = (person(standing), standing.outcome.time_ms) else { return Ok(()) };
    let time_ms = time_ms as i64;
    if let Some((board, date)) = ranked_on(&record.settings, &standing.outcome, finished_at) {
        rank_run(db, board, date, Key { score: time_ms, achieved_at: finished_at, player }, record.id).await?;
    }
    if let (Some(level), Some(stars)) = (record.settings.level, standing.outcome.stars) {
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
