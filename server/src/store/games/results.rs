//! Storing finished games.

use std::collections::HashSet;

use chrono::{DateTime, Utc};
use lianliankan_shared::room::GameRecord;
use lianliankan_shared::wire::Standing;
use uuid::Uuid;

use super::replay::pack_events;
use crate::store::db::bulk::{self, Cell};
use crate::store::db::codec::{ids_in, to_json, to_keyword};
use crate::store::history::others_column;
use crate::store::{FORMAT, RankedAs, Result, Transaction};

const INSERT_GAMES: &str = "INSERT INTO games (id, format, finished_at, settings, events, packed_events) VALUES {rows}
    ON CONFLICT DO NOTHING RETURNING id";
const INSERT_RESULTS: &str = "INSERT INTO results
      (game_id, seat, player_id, bot, finished_at, outcome, rating_before, rating_after, board, ranked_on, time_ms,
       mode, others, public)
    VALUES {rows}";

/// A game and when it ended, which a batch or an outage can put well before its commit.
#[derive(Debug)]
pub(crate) struct FinishedGame {
    record: Box<GameRecord>,
    finished_at: DateTime<Utc>,
    pub(in crate::store) packed_events: Vec<u8>,
}

/// A game's rows, on their way into the database.
#[derive(Debug)]
pub(crate) struct GameResult<'a> {
    pub(crate) record: &'a GameRecord,
    pub(crate) finished_at: DateTime<Utc>,
    /// These are what is stored and announced, rather than the record's standings.
    pub(crate) seats: Vec<SeatResult>,
    /// Whether its players' histories show it to everyone.
    pub(crate) is_public: bool,
    packed_events: &'a [u8],
}

#[derive(Debug)]
pub(crate) struct SeatResult {
    pub(crate) standing: Standing,
    pub(crate) ranked: Option<RankedAs>,
}

impl FinishedGame {
    /// Slow for a long game, which is why it is not left to the saver.
    pub(crate) fn pack(record: Box<GameRecord>, finished_at: DateTime<Utc>) -> Result<Self> {
        Ok(Self { packed_events: pack_events(record.replay())?, record, finished_at })
    }
}

impl<'a> GameResult<'a> {
    pub(crate) fn of(game: &'a FinishedGame) -> Self {
        let seats = game.record.standings.iter().cloned().map(SeatResult::unranked).collect();
        Self {
            record: &game.record,
            finished_at: game.finished_at,
            seats,
            is_public: false,
            packed_events: &game.packed_events,
        }
    }
}

impl SeatResult {
    pub(crate) fn unranked(standing: Standing) -> Self {
        Self { standing, ranked: None }
    }

    /// `None` for a bot, and for a player who has been erased.
    pub(crate) fn person(&self) -> Option<Uuid> {
        self.standing.player.as_ref().filter(|player| player.bot.is_none()).map(|player| player.id)
    }
}

impl Transaction {
    /// Returns the ids of those that were not stored already.
    pub(crate) async fn insert_games(&mut self, games: Vec<&GameResult<'_>>) -> Result<HashSet<Uuid>> {
        let rows = games.into_iter().map(game_row).collect::<Result<_>>()?;
        ids_in(bulk::run(self.db(), INSERT_GAMES, rows).await?)
    }

    pub(crate) async fn insert_results(&mut self, games: Vec<&GameResult<'_>>) -> Result<()> {
        let seats = games.into_iter().flat_map(|game| game.seats.iter().map(|seat| result_row(game, seat)));
        let rows = seats.collect::<Result<_>>()?;
        bulk::run(self.db(), INSERT_RESULTS, rows).await.map(drop)
    }
}

fn game_row(game: &GameResult) -> Result<[Cell; 6]> {
    Ok([
        Cell::text(game.record.id.to_string()),
        Cell::integer(FORMAT),
        Cell::instant(game.finished_at),
        Cell::text(to_json(&game.record.settings)?),
        Cell::text(String::new()),
        Cell::Bytes(game.packed_events.to_vec()),
    ])
}

fn result_row(game: &GameResult, seat: &SeatResult) -> Result<[Cell; 14]> {
    let (standing, ranked) = (&seat.standing, seat.ranked.as_ref());
    let bot = standing.player.as_ref().filter(|player| player.bot.is_some());
    Ok([
        Cell::text(game.record.id.to_string()),
        Cell::integer(i64::from(standing.outcome.seat)),
        Cell::text(seat.person().map(|id| id.to_string())),
        Cell::text(bot.map(to_json).transpose()?),
        Cell::instant(game.finished_at),
        Cell::text(to_json(&standing.outcome)?),
        Cell::integer(standing.rating.map(|change| i64::from(change.before))),
        Cell::integer(standing.rating.map(|change| i64::from(change.after))),
        Cell::text(ranked.map(|ranked| ranked.board.clone())),
        Cell::text(ranked.map(|ranked| ranked.date.to_string())),
        Cell::integer(ranked.map(|ranked| ranked.figures.time_ms as i64)),
        Cell::text(to_keyword(&game.record.settings.mode)?),
        Cell::text(others_column(seat.person(), game.seats.iter().filter_map(SeatResult::person))),
        Cell::integer(i64::from(game.is_public)),
    ])
}
