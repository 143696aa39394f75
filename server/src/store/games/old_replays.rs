//! Dropping the events of old games. Their results stay.

use chrono::{DateTime, Utc};
use sqlx::AssertSqlSafe;

use crate::store::db::codec::{instant, now_ms};
use crate::store::{Engine, Result, Store};

/// Each with whether somebody still needs it: a leaderboard, an admin, or whoever takes up a challenge.
/// The boards of a classic run are needed for as long as its last board is.
const SELECT_OLD: &str = r#"SELECT id, finished_at, CASE WHEN
      EXISTS (SELECT 1 FROM results
        WHERE game_id = COALESCE((SELECT later.game_id FROM run_boards AS own JOIN run_boards AS later USING (first_game_id)
          WHERE own.game_id = games.id ORDER BY later.board DESC LIMIT 1), games.id)
        AND (outcome LIKE '%"flagged":true%' OR (board IS NOT NULL
          AND EXISTS (SELECT 1 FROM ranking_entries WHERE player_id = results.player_id AND game_id = results.game_id))))
      OR EXISTS (SELECT 1 FROM reports WHERE game_id = games.id)
      OR EXISTS (SELECT 1 FROM challenges WHERE run_id = games.id
        AND (expires_at > $5 OR (state = 'accepted' AND answer_id IS NULL)))
    THEN 1 ELSE 0 END
    FROM games WHERE expired = 0 AND finished_at < $1 AND finished_at >= $2 AND (finished_at > $2 OR id > $3)
    ORDER BY finished_at, id LIMIT $4"#;

/// SQLite would leave a row that shrinks on a page that is never filled again. One that moves frees its page.
const MOVE_BELOW_THE_REST: &str = ", rowid = (SELECT MIN(rowid) FROM games) - 1";

#[derive(Debug, Clone, Default)]
pub(crate) struct OldGame {
    finished_at: DateTime<Utc>,
    id: String,
    pub(crate) is_needed: bool,
}

impl Store {
    /// Those that still have their events, oldest first, from the one after `after`.
    pub(crate) async fn old_games(&self, before: DateTime<Utc>, after: &OldGame, limit: i64) -> Result<Vec<OldGame>> {
        let query =
            sqlx::query_as(SELECT_OLD).bind(before.timestamp_millis()).bind(after.finished_at.timestamp_millis());
        let rows: Vec<(String, i64, i64)> =
            query.bind(after.id.clone()).bind(limit).bind(now_ms()).fetch_all(&self.readers).await?;
        Ok(rows
            .into_iter()
            .map(|(id, at, needed)| OldGame { id, finished_at: instant(at), is_needed: needed != 0 })
            .collect())
    }

    pub(crate) async fn drop_events(&self, games: &[OldGame]) -> Result<()> {
        let moved = if self.engine == Engine::Sqlite { MOVE_BELOW_THE_REST } else { "" };
        let update = format!(
            "UPDATE games SET expired = 1, events = '[]', packed_events = NULL{moved} WHERE expired = 0 AND id = $1"
        );
        let mut tx = self.begin_write().await?;
        for game in games {
            sqlx::query(AssertSqlSafe(update.as_str())).bind(&game.id).execute(tx.db()).await?;
        }
        tx.commit().await
    }
}
