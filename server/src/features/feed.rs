//! Which results the feed tells of: those that anyone could have come across on the site.

use async_trait::async_trait;
use uuid::Uuid;

use super::leaderboards::{Leaderboard, Period};
use super::players::bots::League;
use crate::rooms::{ResultHook, is_public};
use crate::store::{FeedItem, GameResult, RankedAs, Result, Transaction, to_keyword};

/// Comes after the hook that ranks runs.
pub(super) struct AnnounceResults;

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

/// A run that has just been ranked is a result, and a record of the longest period that it leads.
pub(super) async fn announce_run(tx: &mut Transaction, game: Uuid, league: League, run: &RankedAs) -> Result<()> {
    tx.announce(FeedItem::Result { game });
    let board = Leaderboard::of_run(run)?;
    let ranking = |period| board.ranking(league, period, run.date);
    // Most runs do not even lead their day, and so lead nothing.
    if tx.leading_game(&ranking(Period::Day)).await? != Some(game) {
        return Ok(());
    }
    for &period in board.periods() {
        if tx.leading_game(&ranking(period)).await? == Some(game) {
            tx.announce(FeedItem::Record { game, period: to_keyword(&period)? });
            break;
        }
    }
    Ok(())
}
