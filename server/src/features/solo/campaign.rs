//! A player's way through the levels.

use std::collections::BTreeMap;

use async_trait::async_trait;
use uuid::Uuid;

use crate::rooms::ResultHook;
use crate::store::{GameResult, LevelWin, Result, Store, Transaction};

/// A player's best win of each level that they have won.
#[derive(Debug, Default)]
pub(crate) struct Campaign(BTreeMap<u16, LevelWin>);

impl Campaign {
    pub(crate) async fn of(store: &Store, player: Uuid) -> Result<Self> {
        store.level_wins(player).await.map(Self)
    }

    pub(crate) fn win(&self, level: u16) -> Option<LevelWin> {
        self.0.get(&level).copied()
    }

    pub(crate) fn stars(&self) -> u32 {
        self.0.values().map(|win| u32::from(win.stars)).sum()
    }

    /// The first level is open, and each win opens the next.
    pub(crate) fn is_open(&self, level: u16) -> bool {
        level <= 1 || self.win(level - 1).is_some()
    }
}

pub(in crate::features) struct RecordWins;

#[async_trait]
impl ResultHook for RecordWins {
    async fn on_results(&self, tx: &mut Transaction, results: &mut [&mut GameResult<'_>]) -> Result<()> {
        for result in results {
            let Some(level) = result.record.settings.level else { continue };
            for seat in &result.seats {
                let outcome = &seat.standing.outcome;
                if let (Some(player), Some(stars), Some(time_ms)) = (seat.person(), outcome.stars, outcome.time_ms) {
                    tx.save_level_win_if_better(player, level, LevelWin { stars, time_ms }).await?;
                }
            }
        }
        Ok(())
    }
}
