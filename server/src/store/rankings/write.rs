//! Changing entries, with the histogram kept in step. Their player must be locked.

use uuid::Uuid;

use super::{Ranking, RankingKey, find, keyed};
use crate::store::{Result, Transaction};

const UPSERT_ENTRY: &str = "
    INSERT INTO ranking_entries (ranking, score, achieved_at, player_id, game_id) VALUES ($1, $2, $3, $4, $5)
    ON CONFLICT (player_id, ranking) DO UPDATE SET score = $2, achieved_at = $3, game_id = $5";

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
        if let Some(old) = find(self.db(), ranking, key.player).await? {
            if keep == Keep::Best && old.key.score <= key.score {
                return Ok(());
            }
            self.count_changes.add(&ranking.0, old.key.score, -1);
        }
        keyed::<()>(UPSERT_ENTRY, ranking, key).bind(game.to_string()).fetch_all(self.db()).await?;
        self.count_changes.add(&ranking.0, key.score, 1);
        Ok(())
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
            self.count_changes.add(ranking, *score, -1);
        }
        Ok(removed.into_iter().map(|(ranking, _)| Ranking(ranking)).collect())
    }
}
