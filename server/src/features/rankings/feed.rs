//! Which results the feed tells of: those that anyone could have come across on the site.

use async_trait::async_trait;

use super::leaderboards::announce_run;
use crate::features::players::bots::League;
use crate::rooms::{ResultHook, is_public};
use crate::store::{FeedItem, GameResult, Result, Transaction};

/// Comes after the hook that ranks runs.
pub(in crate::features) struct AnnounceResults;

#[async_trait]
impl ResultHook for AnnounceResults {
    async fn on_result(&self, tx: &mut Transaction, result: &mut GameResult<'_>) -> Result<()> {
        let (game, settings) = (result.record.id, &result.record.settings);
        if let Some((league, run)) =
            result.seats.iter().find_map(|seat| League::of_seat(seat).zip(seat.ranked.as_ref()))
        {
            return announce_run(tx, game, league, run).await;
        }
        if is_public(settings) || settings.quick_match {
            tx.announce(FeedItem::Result { game });
        }
        Ok(())
    }
}
