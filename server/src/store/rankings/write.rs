//! Changing entries, with the histogram kept in step. Their player must be locked.

use std::collections::BTreeMap;

use sqlx::FromRow;
use uuid::Uuid;

use super::{Ranking, RankingKey};
use crate::store::db::bulk::{self, Cell};
use crate::store::db::codec::parse;
use crate::store::{Result, Transaction};

/// The subquery makes every planner look each entry up by its key.
const SCORES: &str = "WITH sought (player_id, ranking) AS (VALUES {rows})
    SELECT player_id, ranking,
      (SELECT score FROM ranking_entries WHERE player_id = sought.player_id AND ranking = sought.ranking)
    FROM sought";
const UPSERT_ENTRIES: &str = "
    INSERT INTO ranking_entries (ranking, score, achieved_at, player_id, game_id) VALUES {rows}
    ON CONFLICT (player_id, ranking)
    DO UPDATE SET score = excluded.score, achieved_at = excluded.achieved_at, game_id = excluded.game_id";

/// Which of a player's old and new entries stays.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Keep {
    Best,
    Latest,
}

impl Transaction {
    /// Offers each key, with its game, as its player's entry in a ranking. Later offers meet the earlier ones.
    pub(crate) async fn offer_entries(&mut self, offers: Vec<(Ranking, (RankingKey, Uuid))>, keep: Keep) -> Result<()> {
        let sought = offers
            .iter()
            .map(|(ranking, (key, _))| [Cell::text(key.player.to_string()), Cell::text(ranking.0.clone())]);
        let (mut scores, mut taken) = (BTreeMap::new(), BTreeMap::new());
        for row in bulk::run(self.db(), SCORES, sought.collect()).await? {
            let (player, ranking, score) = <(String, String, Option<i64>)>::from_row(&row)?;
            if let Some(score) = score {
                scores.insert((parse::<Uuid>(&player)?, Ranking(ranking)), score);
            }
        }
        for (ranking, (key, game)) in offers {
            let entry = (key.player, ranking.clone());
            match scores.get(&entry) {
                Some(&old) if keep == Keep::Best && old <= key.score => continue,
                Some(&old) => self.count_changes.add(&ranking.0, old, -1),
                None => {}
            }
            self.count_changes.add(&ranking.0, key.score, 1);
            scores.insert(entry.clone(), key.score);
            let (player, game) = (Cell::text(key.player.to_string()), Cell::text(game.to_string()));
            taken.insert(
                entry,
                [Cell::text(ranking.0), Cell::integer(key.score), Cell::instant(key.achieved_at), player, game],
            );
        }
        bulk::run(self.db(), UPSERT_ENTRIES, taken.into_values().collect()).await.map(drop)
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
