use chrono::NaiveDate;
use sha2::{Digest, Sha256};
use uuid::Uuid;

use super::codec::parse;
use super::players::random_secret;
use super::{Result, Store};

/// Ten years of days.
const MAX_STREAK: i64 = 3_653;

impl Store {
    /// What the day's deal is drawn from: the date, and a secret that is made when first needed.
    pub(crate) async fn daily_seed(&self, date: NaiveDate) -> Result<[u8; 32]> {
        let secrets: Vec<String> = sqlx::query_scalar(
            "INSERT INTO secrets (name, value) VALUES ('daily', $1)
             ON CONFLICT (name) DO UPDATE SET value = secrets.value RETURNING value",
        )
        .bind(random_secret())
        .fetch_all(&self.writers)
        .await?;
        Ok(Sha256::digest(format!("{}/{date}", secrets.concat())).into())
    }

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

    /// On how many days in a row the player has made an attempt. Today can still be played, so it breaks nothing.
    pub(crate) async fn daily_streak(&self, player: Uuid, today: NaiveDate) -> Result<usize> {
        let dates: Vec<String> =
            sqlx::query_scalar("SELECT date FROM daily_attempts WHERE player_id = $1 ORDER BY date DESC LIMIT $2")
                .bind(player.to_string())
                .bind(MAX_STREAK)
                .fetch_all(&self.readers)
                .await?;
        let days = std::iter::successors(Some(today), NaiveDate::pred_opt).map(|day| day.to_string());
        let counted = days.skip(usize::from(dates.first() != Some(&today.to_string())));
        Ok(counted.zip(&dates).take_while(|(day, date)| day == *date).count())
    }
}
