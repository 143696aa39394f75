//! Reading finished games.

use chrono::{DateTime, Utc};
use lianliankan_shared::Ms;
use lianliankan_shared::game::{Outcome, TimedEvent};
use lianliankan_shared::settings::Settings;
use lianliankan_shared::wire::{Player, RatingChange, Standing};
use serde::Serialize;
use sqlx::AnyConnection;
use ts_rs::TS;
use utoipa::ToSchema;
use uuid::Uuid;

use super::codec::{check_format, from_json, from_keyword, instant, parse};
use super::{Leaderboard, Result, Store};

/// A finished game.
#[derive(Debug, Serialize, TS, ToSchema)]
pub(crate) struct StoredGame {
    pub(crate) id: Uuid,
    pub(crate) finished_at: DateTime<Utc>,
    pub(crate) settings: Settings,
    pub(crate) standings: Vec<Standing>,
    /// As they were sent to the room. Folding them replays the game.
    pub(crate) events: Vec<TimedEvent>,
}

/// A finished game, as one of its players did in it.
#[derive(Debug, Serialize, TS, ToSchema)]
pub(crate) struct PlayedGame {
    game_id: Uuid,
    finished_at: DateTime<Utc>,
    settings: Settings,
    #[serde(flatten)]
    outcome: Outcome,
    rating: Option<RatingChange>,
}

#[derive(Debug, Serialize, TS, ToSchema)]
pub(crate) struct RankedRun {
    board: Leaderboard,
    #[schema(value_type = u64)]
    time_ms: Ms,
    game_id: Uuid,
    finished_at: DateTime<Utc>,
}

macro_rules! select_played {
    ($rest:literal) => {
        concat!(
            "SELECT game_id, results.finished_at, settings, outcome, rating_before, rating_after
             FROM results JOIN games ON games.id = game_id WHERE player_id = $1 ",
            $rest
        )
    };
}

type PlayedRow = (String, i64, String, String, Option<i64>, Option<i64>);

impl PlayedGame {
    fn from_row((game_id, finished_at, settings, outcome, before, after): PlayedRow) -> Result<Self> {
        Ok(Self {
            game_id: parse(&game_id)?,
            finished_at: instant(finished_at),
            settings: from_json(&settings)?,
            outcome: from_json(&outcome)?,
            rating: rating_change(before, after),
        })
    }
}

impl Store {
    pub(crate) async fn game(&self, id: Uuid) -> Result<Option<StoredGame>> {
        let db = &mut *self.begin_read().await?;
        let row: Option<(i64, i64, String, String)> =
            sqlx::query_as("SELECT format, finished_at, settings, events FROM games WHERE id = $1")
                .bind(id.to_string())
                .fetch_optional(&mut *db)
                .await?;
        let Some((format, finished_at, settings, events)) = row else { return Ok(None) };
        check_format(format)?;
        Ok(Some(StoredGame {
            id,
            finished_at: instant(finished_at),
            settings: from_json(&settings)?,
            standings: standings(db, id).await?,
            events: from_json(&events)?,
        }))
    }

    pub(crate) async fn played_game(&self, player: Uuid, game: Uuid) -> Result<Option<PlayedGame>> {
        let query = sqlx::query_as(select_played!("AND game_id = $2")).bind(player.to_string()).bind(game.to_string());
        query.fetch_optional(&self.readers).await?.map(PlayedGame::from_row).transpose()
    }

    /// Newest first.
    pub(crate) async fn recent_games(&self, player: Uuid, limit: i64) -> Result<Vec<PlayedGame>> {
        let query = sqlx::query_as(select_played!("ORDER BY results.finished_at DESC LIMIT $2"));
        let rows = query.bind(player.to_string()).bind(limit).fetch_all(&self.readers).await?;
        rows.into_iter().map(PlayedGame::from_row).collect()
    }

    /// Newest first.
    pub(crate) async fn recent_runs(&self, player: Uuid, limit: i64) -> Result<Vec<RankedRun>> {
        let rows: Vec<(String, i64, String, i64)> = sqlx::query_as(
            "SELECT board, time_ms, game_id, finished_at FROM results
             WHERE player_id = $1 AND board IS NOT NULL ORDER BY finished_at DESC LIMIT $2",
        )
        .bind(player.to_string())
        .bind(limit)
        .fetch_all(&self.readers)
        .await?;
        let run = |(board, time_ms, game_id, finished_at): (String, i64, String, i64)| {
            let (board, game_id) = (from_keyword(board)?, parse(&game_id)?);
            Ok(RankedRun { board, time_ms: time_ms as Ms, game_id, finished_at: instant(finished_at) })
        };
        rows.into_iter().map(run).collect()
    }
}

/// By seat, with the players' names as they are now.
pub(super) async fn standings(db: &mut AnyConnection, game: Uuid) -> Result<Vec<Standing>> {
    type Row = (String, Option<String>, Option<String>, Option<String>, Option<i64>, Option<i64>);
    let rows: Vec<Row> = sqlx::query_as(
        "SELECT outcome, player_id, name, bot, rating_before, rating_after
         FROM results LEFT JOIN players ON players.id = player_id WHERE game_id = $1 ORDER BY seat",
    )
    .bind(game.to_string())
    .fetch_all(db)
    .await?;
    let standing = |(outcome, id, name, bot, before, after): Row| {
        let player = match id.zip(name) {
            Some((id, name)) => Some(Player::person(parse(&id)?, name)),
            None => bot.as_deref().map(from_json).transpose()?,
        };
        Ok(Standing::new(from_json(&outcome)?, player, rating_change(before, after)))
    };
    rows.into_iter().map(standing).collect()
}

fn rating_change(before: Option<i64>, after: Option<i64>) -> Option<RatingChange> {
    Some(RatingChange::new(before? as i32, after? as i32))
}
