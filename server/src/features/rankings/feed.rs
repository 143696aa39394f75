//! Which results the feed tells of: those that anyone could have come across on the site.

use async_trait::async_trait;

use super::leaderboards::announce_runs;
use crate::features::players::bots::League;
use crate::rooms::{ResultHook, is_public};
use crate::store::{FeedItem, GameResult, Result, Transaction};

/// Comes after the hook that ranks runs.
pub(in crate::features) struct AnnounceResults;

#[async_trait]
impl ResultHook for AnnounceResults {
    async fn on_results(&self, tx: &mut Transaction, results: &mut [&mut GameResult<'_>]) -> Result<()> {
        let mut runs = Vec::new();
        for result in results {
            let (game, settings) = (result.record.id, &result.record.settings);
            match result.seats.iter().find_map(|seat| League::of_seat(seat).zip(seat.ranked.clone())) {
                Some((league, run)) => runs.push((game, league, run)),
                None if is_public(settings) || settings.quick_match => tx.announce(FeedItem::Result { game }),
                None => {}
            }
        }
        announce_runs(tx, runs).await
    }
}
