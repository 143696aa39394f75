//! What a player's progress is drawn from.

use chrono::{DateTime, Utc};
use lianliankan_shared::settings::Mode;
use lianliankan_shared::wire::RatingChange;
use uuid::Uuid;

use super::{HistoryKey, horizon};
use crate::store::db::codec::{instant, parse, to_keyword};
use crate::store::{Ranking, Result, Store};

/// One of a player's entries in the rankings.
pub(crate) struct EntryRow {
    pub(crate) ranking: Ranking,
    pub(crate) score: i64,
    pub(crate) achieved_at: DateTime<Utc>,
    pub(crate) game_id: Uuid,
}

pub(crate) struct RatedGame {
    pub(crate) game_id: Uuid,
    pub(crate) finished_at: DateTime<Utc>,
    pub(crate) rating: RatingChange,
}

impl Store {
    /// The player's entries in the rankings of every period, past or present, in no order.
    pub(crate) async fn ranking_entries_of(&self, player: Uuid, limit: i64) -> Result<Vec<EntryRow>> {
        let query = sqlx::query_as(
            "SELECT ranking, score, achieved_at, game_id FROM ranking_entries WHERE player_id = $1 LIMIT $2",
        );
        let entry = |(ranking, score, at, game): (String, i64, i64, String)| {
            Ok(EntryRow { ranking: Ranking(ranking), score, achieved_at: instant(at), game_id: parse(&game)? })
        };
        query.bind(player.to_string()).bind(limit).fetch_all(&self.readers).await?.into_iter().map(entry).collect()
    }

    /// Newest first, as far back as one search goes.
    pub(crate) async fn rated_games(&self, player: Uuid, mode: Mode, limit: i64) -> Result<Vec<RatedGame>> {
        let query = sqlx::query_as(
            "SELECT game_id, finished_at, rating_before, rating_after FROM results
             WHERE player_id = $1 AND mode = $2 AND finished_at >= $3 AND rating_after IS NOT NULL
             ORDER BY finished_at DESC LIMIT $4",
        );
        let game = |(game, at, before, after): (String, i64, i64, i64)| {
            let rating = RatingChange { before: before as i32, after: after as i32 };
            Ok(RatedGame { game_id: parse(&game)?, finished_at: instant(at), rating })
        };
        let db = &mut *self.readers.acquire().await?;
        let since = horizon(db, player, HistoryKey::NEWEST).await?.unwrap_or(i64::MIN);
        let query = query.bind(player.to_string()).bind(to_keyword(&mode)?).bind(since).bind(limit);
        query.fetch_all(db).await?.into_iter().map(game).collect()
    }
}
