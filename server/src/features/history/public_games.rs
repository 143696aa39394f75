//! Which games a history shows to people who did not play in them.

use std::collections::btree_map::{BTreeMap, Entry};

use async_trait::async_trait;

use crate::rooms::{ResultHook, is_public};
use crate::store::{GameResult, Result, Transaction};

/// Ranked runs, quick matches, and the games of public rooms and public contests. Comes after the hook that ranks runs.
pub(in crate::features) struct MarkPublicGames;

#[async_trait]
impl ResultHook for MarkPublicGames {
    async fn on_results(&self, tx: &mut Transaction, results: &mut [&mut GameResult<'_>]) -> Result<()> {
        let mut contests = BTreeMap::new();
        for result in results {
            let settings = &result.record.settings;
            result.is_public = match settings.contest.map(|round| contests.entry(round.id)) {
                Some(Entry::Occupied(known)) => *known.get(),
                Some(Entry::Vacant(unknown)) => {
                    let contest = tx.contest_state(*unknown.key()).await?;
                    *unknown.insert(contest.is_some_and(|contest| contest.plan.public))
                }
                None => {
                    is_public(settings) || settings.quick_match || result.seats.iter().any(|seat| seat.ranked.is_some())
                }
            };
        }
        Ok(())
    }
}
