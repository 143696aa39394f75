//! The games of homework, which are deleted with it.

use uuid::Uuid;

use crate::store::db::bulk::{self, Cell};
use crate::store::{Result, Store, Transaction};

/// Few, so that results do not wait long for SQLite's one writer.
const GAMES_PER_DELETE: i64 = 200;

impl Transaction {
    /// Each is a contest and its game. If the homework has just been deleted, the game is marked for deletion too.
    pub(crate) async fn add_homework_games(&mut self, games: &[(Uuid, Uuid)]) -> Result<()> {
        let insert = "WITH played (contest_id, game_id) AS (VALUES {rows})
            INSERT INTO homework_games (game_id, contest_id)
            SELECT game_id, (SELECT id FROM contests WHERE id = played.contest_id) FROM played";
        let rows = games.iter().map(|(contest, game)| [Cell::text(contest.to_string()), Cell::text(game.to_string())]);
        bulk::run(self.db(), insert, rows.collect()).await.map(drop)
    }
}

impl Store {
    /// Returns how many.
    pub(crate) async fn delete_some_games_of_deleted_homework(&self) -> Result<usize> {
        let delete = sqlx::query(
            "DELETE FROM games WHERE id IN (SELECT game_id FROM homework_games WHERE contest_id IS NULL LIMIT $1)",
        );
        Ok(delete.bind(GAMES_PER_DELETE).execute(&self.writers).await?.rows_affected() as usize)
    }
}
