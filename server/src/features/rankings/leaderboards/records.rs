//! Telling the feed of a ranked run, and of a new record.

use uuid::Uuid;

use super::{Leaderboard, Period};
use crate::features::players::bots::League;
use crate::store::{FeedItem, RankedAs, Result, Transaction, to_keyword};

/// A run that has just been ranked is a result, and a record of the longest period that it leads.
pub(in crate::features) async fn announce_run(
    tx: &mut Transaction,
    game: Uuid,
    league: League,
    run: &RankedAs,
) -> Result<()> {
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
