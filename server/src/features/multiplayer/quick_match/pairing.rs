//! Who plays whom in quick match.

use std::collections::HashSet;

use uuid::Uuid;

use crate::store::Seeker;

/// Ratings this far apart are paired at once.
const FIRST_WINDOW: i64 = 100;
const WIDENING_PER_SECOND: i64 = 60;

/// Gives each seeker, in the order given, the nearest rating within a window that widens as they wait. Those who
/// are `apart` never meet.
pub(super) fn pair_up<'a>(mut waiting: Vec<&'a Seeker>, apart: &HashSet<[Uuid; 2]>) -> Vec<[&'a Seeker; 2]> {
    let mut pairs = Vec::new();
    while !waiting.is_empty() {
        let seeker = waiting.remove(0);
        let window = FIRST_WINDOW + WIDENING_PER_SECOND * seeker.waited.num_milliseconds() / 1000;
        let rivals = waiting.iter().enumerate().filter(|(_, rival)| may_meet(seeker, rival));
        let rivals = rivals.filter(|(_, rival)| !apart.contains(&[seeker.player.id, rival.player.id]));
        let nearest = rivals.map(|(index, rival)| (i64::from(rival.rating.abs_diff(seeker.rating)), index)).min();
        if let Some((_, index)) = nearest.filter(|&(gap, _)| gap <= window) {
            pairs.push([seeker, waiting.remove(index)]);
        }
    }
    pairs
}

/// A declared bot meets other bots, and a person only if they have asked.
fn may_meet(one: &Seeker, other: &Seeker) -> bool {
    let accepts =
        |seeker: &Seeker, rival: &Seeker| !rival.player.declared_bot || seeker.player.declared_bot || seeker.meets_bots;
    one.mode == other.mode && accepts(one, other) && accepts(other, one)
}

#[cfg(test)]
mod tests {
    use chrono::TimeDelta;
    use lianliankan_shared::settings::Mode::{self, Duel, Race};
    use lianliankan_shared::wire::Player;

    use super::*;

    fn paired_ratings(seekers: &[(Mode, i32, i64)]) -> Vec<[i32; 2]> {
        let seeker = |&(mode, rating, waited_ms)| {
            let waited = TimeDelta::milliseconds(waited_ms);
            let player = Player::person(Uuid::new_v4(), String::new());
            Seeker {
                ticket: Uuid::new_v4(),
                node: Uuid::nil(),
                player,
                mode,
                rating,
                meets_bots: false,
                waited,
                room: None,
            }
        };
        let seekers: Vec<Seeker> = seekers.iter().map(seeker).collect();
        pair_up(seekers.iter().collect(), &HashSet::new())
            .into_iter()
            .map(|pair| pair.map(|seeker| seeker.rating))
            .collect()
    }

    #[test]
    fn the_nearest_rating_in_the_same_mode_is_chosen() {
        assert_eq!(
            paired_ratings(&[(Duel, 1500, 0), (Duel, 1590, 0), (Race, 1500, 0), (Duel, 1480, 0)]),
            [[1500, 1480]]
        );
    }

    #[test]
    fn distant_ratings_meet_once_one_of_them_has_waited() {
        assert!(paired_ratings(&[(Duel, 1500, 4_900), (Duel, 1900, 0)]).is_empty());
        assert_eq!(paired_ratings(&[(Duel, 1500, 5_000), (Duel, 1900, 0)]), [[1500, 1900]]);
    }
}
