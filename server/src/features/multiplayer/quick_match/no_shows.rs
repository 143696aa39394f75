//! Where a player enters the queue: behind a wait if they did not come to their last match, and at the front if they
//! came for nothing. A match counts as missed until its player sits down, so no room has to report anything.

use async_trait::async_trait;
use chrono::{DateTime, TimeDelta, Utc};

use crate::rooms::ResultHook;
use crate::store::{GameResult, Result, SeatResult, Transaction, UnplayedMatch};

/// From the match that was missed: for the first, the second, the third, and any more.
const WAITS: [TimeDelta; 4] =
    [TimeDelta::minutes(1), TimeDelta::minutes(8), TimeDelta::minutes(64), TimeDelta::minutes(512)];
const MISSES_KEPT_FOR: TimeDelta = TimeDelta::days(1);
const PLACE_KEPT_FOR: TimeDelta = TimeDelta::minutes(5);

/// How long a player who queues `now` counts as having waited. It is negative if they have to wait first.
pub(super) fn head_start(last: Option<UnplayedMatch>, now: DateTime<Utc>) -> TimeDelta {
    match last {
        Some(last) if !last.sat_down => {
            let wait = WAITS[(last.misses as usize).min(WAITS.len() - 1)];
            (now - last.matched_at - wait).min(TimeDelta::zero())
        }
        Some(last) if now - last.matched_at < PLACE_KEPT_FOR => now - last.queued_at,
        _ => TimeDelta::zero(),
    }
}

/// The record of a match made `now`, after `waited` in the queue.
pub(super) fn matched(last: Option<UnplayedMatch>, waited: TimeDelta, now: DateTime<Utc>) -> UnplayedMatch {
    let recent = last.filter(|last| now - last.matched_at < MISSES_KEPT_FOR);
    let misses = recent.map_or(0, |last| last.misses.saturating_add(u32::from(!last.sat_down)));
    UnplayedMatch { queued_at: now - waited, matched_at: now, sat_down: false, misses }
}

/// A match that was played wipes the slate.
pub(in crate::features) struct ForgiveMisses;

#[async_trait]
impl ResultHook for ForgiveMisses {
    async fn on_results(&self, tx: &mut Transaction, results: &mut [&mut GameResult<'_>]) -> Result<()> {
        for result in results {
            // A game against a bot proves nothing, or it would be the way round the wait.
            let people: Vec<_> = result.seats.iter().filter_map(SeatResult::person).collect();
            if result.record.settings.quick_match && people.len() > 1 {
                for player in people {
                    tx.delete_unplayed_match(player).await?;
                }
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// How many of 20 people, who come `gap` apart, meet a guest who always queues and never sits down.
    fn people_reached(gap: TimeDelta) -> usize {
        let mut last = None;
        let meets_the_guest = |&person: &i32| {
            let now = DateTime::UNIX_EPOCH + gap * person;
            let is_paired = head_start(last, now) >= TimeDelta::zero();
            if is_paired {
                last = Some(matched(last, TimeDelta::zero(), now));
            }
            is_paired
        };
        (0..20).filter(meets_the_guest).count()
    }

    #[test]
    fn a_guest_who_never_sits_down_reaches_at_most_three_of_twenty() {
        let gaps = [1, 10, 30, 60, 120, 180].map(TimeDelta::seconds);
        assert_eq!(gaps.map(people_reached), [1, 2, 3, 3, 3, 3]);
    }

    #[test]
    fn whoever_came_keeps_their_place_for_a_while_and_misses_are_forgotten_after_a_day() {
        let start = DateTime::UNIX_EPOCH;
        let missed = matched(None, TimeDelta::seconds(7), start);
        let came = Some(UnplayedMatch { sat_down: true, ..missed });
        assert_eq!(head_start(came, start + TimeDelta::seconds(30)), TimeDelta::seconds(37));
        assert_eq!(head_start(came, start + PLACE_KEPT_FOR), TimeDelta::zero());
        assert_eq!(matched(came, TimeDelta::zero(), start).misses, 0);
        assert_eq!(matched(Some(missed), TimeDelta::zero(), start + MISSES_KEPT_FOR).misses, 0);
    }
}
