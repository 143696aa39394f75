//! Runs that look scripted wait off the leaderboards until an admin clears them.

use async_trait::async_trait;
use lianliankan_shared::game::{Outcome, Unranked, looks_scripted};
use lianliankan_shared::room::GameRecord;
use uuid::Uuid;

use super::{announce_runs, bests, ranked_as};
use crate::features::players::bots::League;
use crate::features::rankings::time_zones::ZoneHistory;
use crate::rooms::ResultHook;
use crate::store::{FlaggedRun, GameResult, Keep, Result, Transaction};

/// Comes before the hook that ranks runs.
pub(in crate::features) struct FlagScripts {
    pub(in crate::features) is_on: bool,
}

#[async_trait]
impl ResultHook for FlagScripts {
    async fn on_results(&self, _tx: &mut Transaction, results: &mut [&mut GameResult<'_>]) -> Result<()> {
        for result in results {
            let GameRecord { settings, events, .. } = result.record;
            let people = result.seats.iter_mut().filter(|seat| League::of_seat(seat) != Some(League::Bots));
            for outcome in people.map(|seat| &mut seat.standing.outcome) {
                let is_suspect = || settings.run.is_some_and(|run| run.flagged) || looks_scripted(settings, events);
                if self.is_on && outcome.ranked && is_suspect() {
                    set_flagged(outcome, true);
                }
            }
        }
        Ok(())
    }
}

/// Ranks a flagged run as of when it was played. Returns its player, if there was such a run.
pub(in crate::features) async fn clear_run(
    tx: &mut Transaction,
    zones: &ZoneHistory,
    game: Uuid,
) -> Result<Option<Uuid>> {
    let player = tx.flagged_run(game).await?.map(|run| run.player.id);
    tx.lock_players(Vec::from_iter(player)).await?;
    // Read again, since it may have gone before the lock was had.
    let Some(FlaggedRun { player, settings, mut outcome, finished_at, .. }) = tx.flagged_run(game).await? else {
        return Ok(None);
    };
    set_flagged(&mut outcome, false);
    let Some(ranked) = ranked_as(&settings, &outcome, zones.day_of(finished_at)) else { return Ok(None) };
    tx.rank_result(game, &outcome, &ranked).await?;
    let earned = bests(tx, player.id).await?.into_iter().filter(|(_, (_, best))| *best == game);
    tx.offer_entries(earned.collect(), Keep::Latest).await?;
    announce_runs(tx, vec![(game, League::People, ranked)]).await?;
    Ok(Some(player.id))
}

fn set_flagged(outcome: &mut Outcome, flagged: bool) {
    (outcome.flagged, outcome.ranked) = (flagged, !flagged);
    outcome.unranked_reason = flagged.then_some(Unranked::TooFast);
}
