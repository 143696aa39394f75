//! The games that are the boards of one classic run.

use lianliankan_shared::game::{Outcome, TimedEvent};
use lianliankan_shared::settings::{RunStart, Settings};
use uuid::Uuid;

use super::replay::Replay;
use crate::store::db::bulk::{self, Cell};
use crate::store::db::codec::{from_json, parse};
use crate::store::{Result, Store, Transaction};

pub(crate) struct StoredBoard {
    pub(crate) settings: Settings,
    /// `None` if they have expired.
    pub(crate) events: Option<Vec<TimedEvent>>,
    pub(crate) outcome: Outcome,
}

impl Store {
    /// The numbers and games of the boards that are at most `reach` before or after this one, in order.
    pub(crate) async fn boards_around(&self, game: Uuid, run: RunStart, reach: u32) -> Result<Vec<(u32, Uuid)>> {
        let query = sqlx::query_as::<_, (i64, String)>(
            "SELECT board, game_id FROM run_boards WHERE first_game_id = $1 AND board BETWEEN $2 AND $3 ORDER BY board",
        );
        let query = query.bind(run.first_game.unwrap_or(game).to_string());
        let query = query.bind(i64::from(run.board.saturating_sub(reach))).bind(i64::from(run.board + reach));
        query.fetch_all(&self.readers).await?.into_iter().map(|(board, id)| Ok((board as u32, parse(&id)?))).collect()
    }
}

impl Transaction {
    pub(crate) async fn add_run_boards(&mut self, boards: Vec<(Uuid, RunStart)>) -> Result<()> {
        let row = |(game, run): (Uuid, RunStart)| {
            let first_game = run.first_game.unwrap_or(game);
            [Cell::text(game.to_string()), Cell::text(first_game.to_string()), Cell::integer(i64::from(run.board))]
        };
        let insert = "INSERT INTO run_boards (game_id, first_game_id, board) VALUES {rows}";
        bulk::run(self.db(), insert, boards.into_iter().map(row).collect()).await.map(drop)
    }

    /// Deletes a board that was stored while its run went on, so that it can be stored again as the run's last.
    pub(crate) async fn delete_board_unless_last(&mut self, game: Uuid) -> Result<()> {
        let delete = sqlx::query(
            r#"DELETE FROM games WHERE id = $1
               AND NOT EXISTS (SELECT 1 FROM results WHERE game_id = $1 AND outcome LIKE '%"over":true%')"#,
        );
        delete.bind(game.to_string()).execute(self.db()).await.map(drop)
    }

    /// If the game is a board of a classic run, this deletes all of that run's boards.
    pub(crate) async fn delete_run_of(&mut self, game: Uuid) -> Result<()> {
        let delete = sqlx::query(
            "DELETE FROM games WHERE id IN (SELECT game_id FROM run_boards
               WHERE first_game_id = (SELECT first_game_id FROM run_boards WHERE game_id = $1))",
        );
        delete.bind(game.to_string()).execute(self.db()).await.map(drop)
    }

    pub(crate) async fn run_board(&mut self, first_game: Uuid, board: u32) -> Result<Option<StoredBoard>> {
        let query = sqlx::query_as::<_, (String, String, Option<Vec<u8>>, i64, String)>(
            "SELECT settings, events, packed_events, expired, outcome
             FROM run_boards JOIN games ON id = run_boards.game_id JOIN results ON results.game_id = id
             WHERE first_game_id = $1 AND run_boards.board = $2",
        );
        let row = query.bind(first_game.to_string()).bind(i64::from(board)).fetch_optional(self.db()).await?;
        let Some((settings, json, packed, expired, outcome)) = row else { return Ok(None) };
        let events = (expired == 0).then(|| Replay::of_columns(json, packed).into_events()).transpose()?;
        Ok(Some(StoredBoard { settings: from_json(&settings)?, events, outcome: from_json(&outcome)? }))
    }
}
