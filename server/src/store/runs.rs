//! Ranked runs: the results that count for a leaderboard.

use chrono::{DateTime, NaiveDate, Utc};
use lianliankan_shared::Ms;
use uuid::Uuid;

use super::codec::{instant, parse};
use super::{Result, Store, Transaction};

/// The leaderboard, day and time with which a run counts.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct RankedAs {
    pub(crate) board: String,
    pub(crate) date: NaiveDate,
    pub(crate) time_ms: Ms,
}

#[derive(Debug)]
pub(crate) struct RunRow {
    pub(crate) game_id: Uuid,
    pub(crate) finished_at: DateTime<Utc>,
    pub(crate) ranked: RankedAs,
}

macro_rules! select_runs {
    ($rest:literal) => {
        concat!(
            "SELECT game_id, finished_at, board, ranked_on, time_ms FROM results
             WHERE player_id = $1 AND board IS NOT NULL ",
            $rest
        )
    };
}

impl RunRow {
    fn decode((game_id, finished_at, board, date, time_ms): (String, i64, String, String, i64)) -> Result<Self> {
        let ranked = RankedAs { board, date: parse(&date)?, time_ms: time_ms as Ms };
        Ok(Self { game_id: parse(&game_id)?, finished_at: instant(finished_at), ranked })
    }
}

impl Store {
    /// Newest first.
    pub(crate) async fn recent_runs(&self, player: Uuid, limit: i64) -> Result<Vec<RunRow>> {
        let query = sqlx::query_as(select_runs!("ORDER BY finished_at DESC LIMIT $2"));
        let rows = query.bind(player.to_string()).bind(limit).fetch_all(&self.readers).await?;
        rows.into_iter().map(RunRow::decode).collect()
    }
}

impl Transaction {
    /// Fastest first, and of equal times the earlier.
    pub(crate) async fn runs_by_time(&mut self, player: Uuid) -> Result<Vec<RunRow>> {
        let query = sqlx::query_as(select_runs!("ORDER BY time_ms, finished_at")).bind(player.to_string());
        query.fetch_all(self.db()).await?.into_iter().map(RunRow::decode).collect()
    }

    /// `None` if the game is not a ranked run.
    pub(crate) async fn player_of_run(&mut self, game: Uuid) -> Result<Option<Uuid>> {
        let query = sqlx::query_scalar::<_, String>(
            "SELECT player_id FROM results WHERE game_id = $1 AND board IS NOT NULL AND player_id IS NOT NULL",
        );
        query.bind(game.to_string()).fetch_optional(self.db()).await?.as_deref().map(parse).transpose()
    }
}
