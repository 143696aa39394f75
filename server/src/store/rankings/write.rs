//! Changing entries, with the histogram kept in step. Their player must be locked.

use std::collections::BTreeMap;

use sqlx::AnyConnection;
use uuid::Uuid;

use super::{Ranking, RankingKey, SHIFTS, find, keyed};
use crate::store::db::bulk::{self, Cell};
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

/// What a transaction adds to the histograms, by ranking, shift and bucket. All nodes' results meet in these rows, so
/// they are written last, to be locked briefly, and in order, so that no two transactions deadlock.
#[derive(Default)]
pub(in crate::store) struct CountChanges(BTreeMap<(String, i64, i64), i64>);

impl CountChanges {
    fn add(&mut self, ranking: &str, score: i64, change: i64) {
        for shift in SHIFTS {
            *self.0.entry((ranking.to_owned(), shift, score >> shift)).or_default() += change;
        }
    }

    pub(in crate::store) async fn write(self, db: &mut AnyConnection) -> Result<()> {
        let row = |((ranking, shift, bucket), change): ((String, i64, i64), i64)| {
            [Cell::text(ranking), Cell::integer(shift), Cell::integer(bucket), Cell::integer(change)]
        };
        let changes = self.0.into_iter().filter(|&(_, change)| change != 0);
        bulk::run(db, ADD_TO_COUNTS, changes.map(row).collect()).await.map(drop)
    }
}
