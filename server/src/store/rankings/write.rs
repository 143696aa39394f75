//! Changing entries, with the histogram kept in step. All of it needs `Lock::Results`.

use sqlx::AnyConnection;
use uuid::Uuid;

use super::{Ranking, RankingKey, SHIFTS, find, keyed};
use crate::store::bulk::{self, Cell};
use crate::store::{Result, Transaction};

const UPSERT_ENTRY: &str = "
    INSERT INTO ranking_entries (ranking, score, achieved_at, player_id, game_id) VALUES ($1, $2, $3, $4, $5)
    ON CONFLICT (player_id, ranking) DO UPDATE SET score = $2, achieved_at = $3, game_id = $5";
const ADD_TO_COUNTS: &str = "INSERT INTO ranking_counts (ranking, shift, bucket, entries) VALUES {rows}
    ON CONFLICT (ranking, shift, bucket) DO UPDATE SET entries = ranking_counts.entries + excluded.entries";

/// Which of a player's old and new entries stays.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Keep {
    Best,
    Latest,
}

impl Transaction {
    /// Offers `key` as its player's entry.
    pub(crate) async fn offer_entry(
        &mut self,
        ranking: &Ranking,
        key: RankingKey,
        game: Uuid,
        keep: Keep,
    ) -> Result<()> {
        let db = self.db();
        if let Some(old) = find(db, ranking, key.player).await? {
            if keep == Keep::Best && old.key.score <= key.score {
                return Ok(());
            }
            count(db, &ranking.0, old.key.score, -1).await?;
        }
        keyed::<()>(UPSERT_ENTRY, ranking, key).bind(game.to_string()).fetch_all(&mut *db).await?;
        count(db, &ranking.0, key.score, 1).await
    }

    /// Removes a player's entries, or only those from one game, and returns their rankings.
    pub(crate) async fn withdraw_entries(&mut self, player: Uuid, game: Option<Uuid>) -> Result<Vec<Ranking>> {
        let removed: Vec<(String, i64)> = sqlx::query_as(
            "DELETE FROM ranking_entries WHERE player_id = $1 AND game_id = COALESCE($2, game_id)
             RETURNING ranking, score",
        )
        .bind(player.to_string())
        .bind(game.map(|id| id.to_string()))
        .fetch_all(self.db())
        .await?;
        for (ranking, score) in &removed {
            count(self.db(), ranking, *score, -1).await?;
        }
        Ok(removed.into_iter().map(|(ranking, _)| Ranking(ranking)).collect())
    }
}

async fn count(db: &mut AnyConnection, ranking: &str, score: i64, change: i64) -> Result<()> {
    let row = |shift| {
        [Cell::text(ranking.to_owned()), Cell::integer(shift), Cell::integer(score >> shift), Cell::integer(change)]
    };
    bulk::run(db, ADD_TO_COUNTS, SHIFTS.map(row).into()).await.map(drop)
}
