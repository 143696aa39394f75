use std::collections::BTreeMap;

use lianliankan_shared::Ms;
use sqlx::AnyConnection;
use uuid::Uuid;

use super::{Result, Store};

/// A player's best win of each level that they have won.
#[derive(Debug, Default)]
pub(crate) struct Campaign(BTreeMap<u16, LevelWin>);

#[derive(Debug, Clone, Copy)]
pub(crate) struct LevelWin {
    pub(crate) stars: u8,
    pub(crate) time_ms: Ms,
}

impl Campaign {
    pub(crate) fn win(&self, level: u16) -> Option<LevelWin> {
        self.0.get(&level).copied()
    }

    /// The first level is open, and each win opens the next.
    pub(crate) fn is_open(&self, level: u16) -> bool {
        level <= 1 || self.win(level - 1).is_some()
    }
}

impl Store {
    pub(crate) async fn campaign(&self, player: Uuid) -> Result<Campaign> {
        let rows: Vec<(i64, i64, i64)> =
            sqlx::query_as("SELECT level, stars, time_ms FROM level_wins WHERE player_id = $1")
                .bind(player.to_string())
                .fetch_all(&self.readers)
                .await?;
        let win = |(level, stars, time_ms)| (level as u16, LevelWin { stars: stars as u8, time_ms: time_ms as Ms });
        Ok(Campaign(rows.into_iter().map(win).collect()))
    }
}

pub(super) async fn record_win(
    db: &mut AnyConnection,
    player: Uuid,
    level: u16,
    stars: u8,
    time_ms: i64,
) -> Result<()> {
    sqlx::query(
        "INSERT INTO level_wins (player_id, level, stars, time_ms) VALUES ($1, $2, $3, $4)
         ON CONFLICT (player_id, level) DO UPDATE SET stars = $3, time_ms = $4 WHERE $4 < level_wins.time_ms",
    )
    .bind(player.to_string())
    .bind(i64::from(level))
    .bind(i64::from(stars))
    .bind(time_ms)
    .execute(db)
    .await
    .map(drop)
}
