use chrono::{DateTime, Utc};
use lianliankan_shared::settings::Mode;
use uuid::Uuid;

use super::db::codec::{instant, to_keyword};
use super::{Result, Transaction};

const MILLIONTHS: f64 = 1e6;

#[derive(Debug, Clone, Copy)]
pub(crate) struct RatingRow {
    pub(crate) rating: f64,
    pub(crate) deviation: f64,
    pub(crate) volatility: f64,
    pub(crate) played_at: DateTime<Utc>,
}

impl Transaction {
    pub(crate) async fn rating(&mut self, player: Uuid, mode: Mode) -> Result<Option<RatingRow>> {
        let row: Option<(i64, i64, i64, i64)> = sqlx::query_as(
            "SELECT rating, deviation, volatility, played_at FROM ratings WHERE player_id = $1 AND mode = $2",
        )
        .bind(player.to_string())
        .bind(to_keyword(&mode)?)
        .fetch_optional(self.db())
        .await?;
        Ok(row.map(|(rating, deviation, volatility, played_at)| {
            let [rating, deviation, volatility] =
                [rating, deviation, volatility].map(|value| value as f64 / MILLIONTHS);
            RatingRow { rating, deviation, volatility, played_at: instant(played_at) }
        }))
    }

    pub(crate) async fn save_rating(&mut self, player: Uuid, mode: Mode, row: RatingRow) -> Result<()> {
        let stored = |value: f64| (value * MILLIONTHS).round() as i64;
        sqlx::query(
            "INSERT INTO ratings (player_id, mode, rating, deviation, volatility, played_at)
             VALUES ($1, $2, $3, $4, $5, $6)
             ON CONFLICT (player_id, mode) DO UPDATE SET rating = $3, deviation = $4, volatility = $5, played_at = $6",
        )
        .bind(player.to_string())
        .bind(to_keyword(&mode)?)
        .bind(stored(row.rating))
        .bind(stored(row.deviation))
        .bind(stored(row.volatility))
        .bind(row.played_at.timestamp_millis())
        .execute(self.db())
        .await
        .map(drop)
    }
}
