//! Telling the feed of a ranked run, and of a new record.

use std::collections::BTreeMap;

use uuid::Uuid;

use super::{Leaderboard, Period};
use crate::features::players::bots::League;
use crate::store::{FeedItem, RankedAs, Ranking, Result, Transaction, to_keyword};

/// A run that has just been ranked is a result, and a record of the longest period that it leads.
pub(in crate::features) async fn announce_runs(
    tx: &mut Transaction,
    runs: Vec<(Uuid, League, RankedAs)>,
) -> Result<()> {
    let mut leaders = Leaders::default();
    for (game, league, run) in runs {
        tx.announce(FeedItem::Result { game });
        let board = Leaderboard::of_run(&run)?;
        let ranking = |period| board.ranking(league, period, run.date);
        // Most runs do not even lead their day, and so lead nothing.
        if leaders.of(tx, ranking(Period::Day)).await? != Some(game) {
            continue;
        }
        for &period in board.periods() {
            if leaders.of(tx, ranking(period)).await? == Some(game) {
                tx.announce(FeedItem::Record { game, period: to_keyword(&period)? });
                break;
            }
        }
    }
    Ok(())
}

/// The game that leads each ranking, read once.
#[derive(Default)]
struct Leaders(BTreeMap<Ranking, Option<Uuid>>);

impl Leaders {
    async fn of(&mut self, tx: &mut Transaction, ranking: Ranking) -> Result<Option<Uuid>> {
        if let Some(&leader) = self.0.get(&ranking) {
            return Ok(leader);
        }
        let leader = tx.leading_game(&ranking).await?;
        self.0.insert(ranking, leader);
        Ok(leader)
    }
}
