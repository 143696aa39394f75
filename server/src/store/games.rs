//! Finished games, once they are stored.

use chrono::{DateTime, Utc};
use lianliankan_shared::game::Outcome;
use lianliankan_shared::settings::Settings;
use lianliankan_shared::wire::{Player, RatingChange, Standing};
use sqlx::Row;
use uuid::Uuid;

use super::bulk::{self, Cell};
use super::codec::{check_format, from_json, instant, parse};
use super::{Result, Store, Transaction};

const GAMES_PER_DELETE: i64 = 500;

#[derive(Debug)]
pub(crate) struct GameRow {
    pub(crate) finished_at: DateTime<Utc>,
    pub(crate) settings: Settings,
    pub(crate) standings: Vec<Standing>,
}

/// How one player did in a finished game.
#[derive(Debug)]
pub(crate) struct ResultRow {
    pub(crate) game_id: Uuid,
    pub(crate) finished_at: DateTime<Utc>,
    pub(crate) settings: Settings,
    pub(crate) outcome: Outcome,
    pub(crate) rating: Option<RatingChange>,
    /// The worst place of any seat in the game.
    pub(crate) last_place: u8,
}

macro_rules! select_results {
    ($rest:literal) => {
        concat!(
            "SELECT game_id, results.finished_at, settings, outcome, rating_before, rating_after
             FROM results JOIN games ON games.id = game_id WHERE player_id = $1 ",
            $rest
        )
    };
}

type ResultColumns = (String, i64, String, String, Option<i64>, Option<i64>);

impl ResultRow {
    fn decode((game_id, finished_at, settings, outcome, before, after): ResultColumns) -> Result<Self> {
        let outcome: Outcome = from_json(&outcome)?;
        Ok(Self {
            game_id: parse(&game_id)?,
            finished_at: instant(finished_at),
            settings: from_json(&settings)?,
            last_place: outcome.place,
            outcome,
            rating: rating_change(before, after),
        })
    }
}

impl Store {
    pub(crate) async fn game(&self, id: Uuid) -> Result<Option<GameRow>> {
        let mut tx = self.begin_read().await?;
        let row: Option<(i64, i64, String)> =
            sqlx::query_as("SELECT format, finished_at, settings FROM games WHERE id = $1")
                .bind(id.to_string())
                .fetch_optional(tx.db())
                .await?;
        let Some((format, finished_at, settings)) = row else { return Ok(None) };
        check_format(format)?;
        Ok(Some(GameRow {
            finished_at: instant(finished_at),
            settings: from_json(&settings)?,
            standings: tx.standings(id).await?,
        }))
    }

    pub(crate) async fn result(&self, player: Uuid, game: Uuid) -> Result<Option<ResultRow>> {
        let query = sqlx::query_as(select_results!("AND game_id = $2")).bind(player.to_string()).bind(game.to_string());
        Ok(self.with_last_places(query.fetch_all(&self.readers).await?).await?.pop())
    }

    /// Newest first.
    pub(crate) async fn recent_results(&self, player: Uuid, limit: i64) -> Result<Vec<ResultRow>> {
        let query = sqlx::query_as(select_results!("ORDER BY results.finished_at DESC LIMIT $2"));
        let rows = query.bind(player.to_string()).bind(limit).fetch_all(&self.readers).await?;
        self.with_last_places(rows).await
    }

    /// Deletes some of the player's games that nobody shares and nothing is ranked by, if they have more than one
    /// transaction should delete. Returns whether they had.
    pub(crate) async fn thin_out_games(&self, player: Uuid) -> Result<bool> {
        let delete = sqlx::query(
            "DELETE FROM games WHERE id IN (
               SELECT game_id FROM results AS own WHERE player_id = $1 AND board IS NULL AND rating_after IS NULL
                 AND NOT EXISTS (SELECT 1 FROM results WHERE game_id = own.game_id AND player_id <> $1)
               LIMIT $2 OFFSET $2)",
        );
        let deleted = delete.bind(player.to_string()).bind(GAMES_PER_DELETE).execute(&self.writers).await?;
        Ok(deleted.rows_affected() > 0)
    }

    async fn with_last_places(&self, rows: Vec<ResultColumns>) -> Result<Vec<ResultRow>> {
        let mut results = rows.into_iter().map(ResultRow::decode).collect::<Result<Vec<_>>>()?;
        let shared = results.iter().filter(|result| result.settings.seats > 1);
        let games = shared.map(|result| [Cell::text(result.game_id.to_string())]).collect();
        let select = "SELECT game_id, outcome FROM results WHERE game_id IN ({rows})";
        for seat in bulk::run(&mut *self.readers.acquire().await?, select, games).await? {
            let (game, outcome): (Uuid, Outcome) = (parse(seat.try_get(0)?)?, from_json(seat.try_get(1)?)?);
            for result in results.iter_mut().filter(|result| result.game_id == game) {
                result.last_place = result.last_place.max(outcome.place);
            }
        }
        Ok(results)
    }
}

impl Transaction {
    /// By seat, with the players' names as they are now.
    pub(crate) async fn standings(&mut self, game: Uuid) -> Result<Vec<Standing>> {
        type Row = (String, Option<String>, Option<String>, Option<String>, Option<i64>, Option<i64>);
        let rows: Vec<Row> = sqlx::query_as(
            "SELECT outcome, player_id, name, bot, rating_before, rating_after
             FROM results LEFT JOIN players ON players.id = player_id WHERE game_id = $1 ORDER BY seat",
        )
        .bind(game.to_string())
        .fetch_all(self.db())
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

    pub(crate) async fn delete_game(&mut self, id: Uuid) -> Result<()> {
        sqlx::query("DELETE FROM games WHERE id = $1").bind(id.to_string()).execute(self.db()).await.map(drop)
    }

    /// Deletes the player's games in which no other person has a result. Needs `Lock::Erasures`.
    pub(crate) async fn delete_unshared_games(&mut self, player: Uuid) -> Result<()> {
        let delete = sqlx::query(
            "DELETE FROM games WHERE id IN (SELECT game_id FROM results WHERE player_id = $1)
               AND NOT EXISTS (SELECT 1 FROM results WHERE game_id = games.id AND player_id <> $1)",
        );
        delete.bind(player.to_string()).execute(self.db()).await.map(drop)
    }
}

fn rating_change(before: Option<i64>, after: Option<i64>) -> Option<RatingChange> {
    Some(RatingChange::new(before? as i32, after? as i32))
}
