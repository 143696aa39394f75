//! The games of homework, which are deleted with it.

use uuid::Uuid;

use crate::store::{Result, Store, Transaction};

/// Few, so that results do not wait long for SQLite's one writer.
const GAMES_PER_DELETE: i64 = 200;

impl Transaction {
    /// If the homework has just been deleted, the game is marked for deletion too.
    pub(crate) async fn add_homework_game(&mut self, contest: Uuid, game: Uuid) -> Result<()> {
        let insert = sqlx::query(
            "INSERT INTO homework_games (game_id, contest_id) VALUES ($1, (SELECT id FROM contests WHERE id = $2))",
        );
        insert.bind(game.to_string()).bind(contest.to_string()).execute(self.db()).await.map(drop)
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
