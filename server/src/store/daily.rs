use chrono::NaiveDate;
use uuid::Uuid;

use super::db::codec::parse;
use super::{Result, Store};

impl Store {
    /// Makes `game` the player's attempt of that day, unless they have had one. Returns whether it is.
    pub(crate) async fn claim_daily_attempt(&self, player: Uuid, date: NaiveDate, game: Uuid) -> Result<bool> {
        sqlx::query(
            "INSERT INTO daily_attempts (player_id, date, game_id) SELECT id, $2, $3 FROM players WHERE id = $1
             ON CONFLICT DO NOTHING",
        )
        .bind(player.to_string())
        .bind(date.to_string())
        .bind(game.to_string())
        .execute(&self.writers)
        .await?;
        Ok(self.daily_attempt(player, date).await? == Some(game))
    }

    /// Does nothing unless `game` is the attempt.
    pub(crate) async fn release_daily_attempt(&self, player: Uuid, game: Uuid) -> Result<()> {
        let delete = sqlx::query("DELETE FROM daily_attempts WHERE player_id = $1 AND game_id = $2");
        delete.bind(player.to_string()).bind(game.to_string()).execute(&self.writers).await.map(drop)
    }

    /// The game that was the player's attempt of that day.
    pub(crate) async fn daily_attempt(&self, player: Uuid, date: NaiveDate) -> Result<Option<Uuid>> {
        let game: Option<String> =
            sqlx::query_scalar("SELECT game_id FROM daily_attempts WHERE player_id = $1 AND date = $2")
                .bind(player.to_string())
                .bind(date.to_string())
                .fetch_optional(&self.readers)
                .await?;
        game.as_deref().map(parse).transpose()
    }

    /// The days on which the player made an attempt, latest first.
    pub(crate) async fn daily_attempt_dates(&self, player: Uuid, limit: i64) -> Result<Vec<NaiveDate>> {
        let dates: Vec<String> =
            sqlx::query_scalar("SELECT date FROM daily_attempts WHERE player_id = $1 ORDER BY date DESC LIMIT $2")
                .bind(player.to_string())
                .bind(limit)
                .fetch_all(&self.readers)
                .await?;
        dates.iter().map(|date| parse(date)).collect()
    }
}
