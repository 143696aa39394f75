use std::collections::BTreeMap;

use lianliankan_shared::Ms;
use uuid::Uuid;

use super::{Result, Store, Transaction};

#[derive(Debug, Clone, Copy)]
pub(crate) struct LevelWin {
    pub(crate) stars: u8,
    pub(crate) time_ms: Ms,
}

impl Store {
    /// By level.
    pub(crate) async fn level_wins(&self, player: Uuid) -> Result<BTreeMap<u16, LevelWin>> {
        let rows: Vec<(i64, i64, i64)> =
            sqlx::query_as("SELECT level, stars, time_ms FROM level_wins WHERE player_id = $1")
                .bind(player.to_string())
                .fetch_all(&self.readers)
                .await?;
        let win = |(level, stars, time_ms)| (level as u16, LevelWin { stars: stars as u8, time_ms: time_ms as Ms });
        Ok(rows.into_iter().map(win).collect())
    }
}

impl Transaction {
    pub(crate) async fn save_level_win_if_better(&mut self, player: Uuid, level: u16, win: LevelWin) -> Result<()> {
        sqlx::query(
            "INSERT INTO level_wins (player_id, level, stars, time_ms) VALUES ($1, $2, $3, $4)
             ON CONFLICT (player_id, level) DO UPDATE SET stars = $3, time_ms = $4
             WHERE $3 > level_wins.stars OR ($3 = level_wins.stars AND $4 < level_wins.time_ms)",
        )
        .bind(player.to_string())
        .bind(i64::from(level))
        .bind(i64::from(win.stars))
        .bind(win.time_ms as i64)
        .execute(self.db())
        .await
        .map(drop)
    }
}
