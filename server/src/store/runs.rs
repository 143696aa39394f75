//! Ranked runs, and the leaderboard entries that follow from them.

use std::collections::BTreeMap;

use sqlx::AnyConnection;
use uuid::Uuid;

use super::codec::{from_keyword, parse};
use super::rankings::{self, Keep};
use super::{Key, Leaderboard, Lock, Ranking, Result, Store};

impl Store {
    /// Deletes a ranked run, and puts its player's next best in each place that it held. A daily attempt stays spent.
    /// Returns whether there was such a run.
    pub(crate) async fn remove_run(&self, game: Uuid) -> Result<bool> {
        let mut tx = self.begin_write().await?;
        Lock::Results.take(&mut tx).await?;
        let runner = "SELECT player_id FROM results WHERE game_id = $1 AND board IS NOT NULL AND player_id IS NOT NULL";
        let player: Option<String> = sqlx::query_scalar(runner).bind(game.to_string()).fetch_optional(&mut *tx).await?;
        let Some(player) = player.as_deref().map(parse).transpose()? else { return Ok(false) };
        sqlx::query("DELETE FROM games WHERE id = $1").bind(game.to_string()).execute(&mut *tx).await?;
        let vacated = rankings::withdraw(&mut tx, player, Some(game)).await?;
        for (ranking, (key, next_best)) in bests(&mut tx, player).await? {
            if vacated.contains(&ranking) {
                rankings::enter(&mut tx, &Ranking(ranking), key, next_best, Keep::Best).await?;
            }
        }
        tx.commit().await?;
        Ok(true)
    }
}

/// The entry and game that the player's runs earn in each ranking.
pub(super) async fn bests(db: &mut AnyConnection, player: Uuid) -> Result<BTreeMap<String, (Key, Uuid)>> {
    let runs: Vec<(String, String, i64, i64, String)> = sqlx::query_as(
        "SELECT board, ranked_on, time_ms, finished_at, game_id FROM results
         WHERE player_id = $1 AND board IS NOT NULL ORDER BY time_ms, finished_at",
    )
    .bind(player.to_string())
    .fetch_all(db)
    .await?;
    let mut bests = BTreeMap::new();
    for (board, date, score, achieved_at, game) in runs {
        let (board, date, game): (Leaderboard, _, _) = (from_keyword(board)?, parse(&date)?, parse(&game)?);
        for &period in board.periods() {
            bests.entry(board.ranking(period, date).0).or_insert((Key { score, achieved_at, player }, game));
        }
    }
    Ok(bests)
}
