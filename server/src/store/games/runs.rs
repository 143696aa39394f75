//! Ranked runs: the results that count for a leaderboard. And flagged runs, which may yet.

use chrono::{DateTime, NaiveDate, Utc};
use lianliankan_shared::Ms;
use lianliankan_shared::game::Outcome;
use lianliankan_shared::settings::Settings;
use lianliankan_shared::wire::Player;
use uuid::Uuid;

use crate::store::db::codec::{from_json, instant, parse, to_json};
use crate::store::{Result, Store, Transaction};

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

#[derive(Debug)]
pub(crate) struct FlaggedRun {
    pub(crate) game_id: Uuid,
    pub(crate) finished_at: DateTime<Utc>,
    pub(crate) player: Player,
    pub(crate) settings: Settings,
    pub(crate) outcome: Outcome,
}

/// The condition is spelt as in the index `results_flagged`.
macro_rules! select_flagged {
    ($rest:literal) => {
        concat!(
            r#"SELECT game_id, results.finished_at, player_id, name, settings, outcome
               FROM results JOIN games ON games.id = game_id JOIN players ON players.id = player_id
               WHERE outcome LIKE '%"flagged":true%' "#,
            $rest
        )
    };
}

type FlaggedColumns = (String, i64, String, String, String, String);

impl FlaggedRun {
    fn decode((game_id, finished_at, player, name, settings, outcome): FlaggedColumns) -> Result<Self> {
        Ok(Self {
            game_id: parse(&game_id)?,
            finished_at: instant(finished_at),
            player: Player::person(parse(&player)?, name),
            settings: from_json(&settings)?,
            outcome: from_json(&outcome)?,
        })
    }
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

    /// Newest first.
    pub(crate) async fn flagged_runs(&self, limit: i64) -> Result<Vec<FlaggedRun>> {
        let query = sqlx::query_as(select_flagged!("ORDER BY results.finished_at DESC LIMIT $1")).bind(limit);
        query.fetch_all(&self.readers).await?.into_iter().map(FlaggedRun::decode).collect()
    }
}

impl Transaction {
    pub(crate) async fn flagged_run(&mut self, game: Uuid) -> Result<Option<FlaggedRun>> {
        let query = sqlx::query_as(select_flagged!("AND game_id = $1")).bind(game.to_string());
        query.fetch_optional(self.db()).await?.map(FlaggedRun::decode).transpose()
    }

    /// Makes a solo game's stored result a ranked run.
    pub(crate) async fn rank_result(&mut self, game: Uuid, outcome: &Outcome, ranked: &RankedAs) -> Result<()> {
        sqlx::query(
            "UPDATE results SET outcome = $2, board = $3, ranked_on = $4, time_ms = $5, public = 1 WHERE game_id = $1",
        )
        .bind(game.to_string())
        .bind(to_json(outcome)?)
        .bind(&ranked.board)
        .bind(ranked.date.to_string())
        .bind(ranked.time_ms as i64)
        .execute(self.db())
        .await
        .map(drop)
    }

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
