//! Which games a history shows to people who did not play in them.

use async_trait::async_trait;

use crate::rooms::{ResultHook, is_public};
use crate::store::{GameResult, Result, Transaction};

/// Ranked runs, quick matches, and the games of public rooms and public contests. Comes after the hook that ranks runs.
pub(in crate::features) struct MarkPublicGames;

#[async_trait]
impl ResultHook for MarkPublicGames {
    async fn on_result(&self, tx: &mut Transaction, result: &mut GameResult<'_>) -> Result<()> {
        let settings = &result.record.settings;
        result.is_public = match settings.contest {
            Some(round) => tx.contest_state(round.id).await?.is_some_and(|contest| contest.plan.public),
            None => {
                is_public(settings) || settings.quick_match || result.seats.iter().any(|seat| seat.ranked.is_some())
            }
        };
        Ok(())
    }
}
