//! Pairing players with their neighbours in the standings. A player is an index into those who wait, best first.

use std::cmp::Reverse;
use std::collections::VecDeque;

use crate::Ms;

/// With an odd number, leaving one out can leave two who have just met. A few tries get round that.
const TRIES: usize = 3;

/// If somebody has to go on waiting, it is one of those who have waited least.
pub(super) fn pair_neighbours(waiting_since: &[Ms], may_meet: impl Fn(usize, usize) -> bool) -> Vec<(usize, usize)> {
    let everyone = 0..waiting_since.len();
    if everyone.len().is_multiple_of(2) {
        return pair_from_the_top(everyone.collect(), &may_meet);
    }
    let mut newest_first = Vec::from_iter(everyone.clone());
    newest_first.sort_by_key(|&player| Reverse((waiting_since[player], player)));
    let without = |out: usize| pair_from_the_top(everyone.clone().filter(|&player| player != out).collect(), &may_meet);
    newest_first.into_iter().take(TRIES).map(without).min_by_key(|pairs| Reverse(pairs.len())).unwrap_or_default()
}

fn pair_from_the_top(mut waiting: VecDeque<usize>, may_meet: impl Fn(usize, usize) -> bool) -> Vec<(usize, usize)> {
    let (mut pairs, mut left_over) = (Vec::new(), Vec::new());
    while let Some(best) = waiting.pop_front() {
        match waiting.iter().position(|&other| may_meet(best, other)).and_then(|index| waiting.remove(index)) {
            Some(rival) => pairs.push((best, rival)),
            None => left_over.push(best),
        }
    }
    // The last two may not meet each other, but can change partners with the pair above them.
    if let (&[c, d], Some(&(a, b))) = (&left_over[..], pairs.last()) {
        let is_allowed = |swapped: &[(usize, usize); 2]| swapped.iter().all(|&(one, other)| may_meet(one, other));
        if let Some(swapped) = [[(a, c), (b, d)], [(a, d), (b, c)]].into_iter().find(is_allowed) {
            pairs.pop();
            pairs.extend(swapped);
        }
    }
    pairs
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pairs(waiting_since: &[Ms], just_met: &[(usize, usize)]) -> Vec<(usize, usize)> {
        pair_neighbours(waiting_since, |one, other| !just_met.contains(&(one.min(other), one.max(other))))
    }

    #[test]
    fn neighbours_meet_unless_they_just_have() {
        assert_eq!(pairs(&[0; 6], &[]), [(0, 1), (2, 3), (4, 5)]);
        assert_eq!(pairs(&[0; 6], &[(0, 1)]), [(0, 2), (1, 3), (4, 5)]);
        assert_eq!(pairs(&[0; 6], &[(4, 5)]), [(0, 1), (2, 4), (3, 5)]);
        assert_eq!(pairs(&[0; 2], &[(0, 1)]), []);
    }

    #[test]
    fn whoever_has_waited_least_sits_out_unless_nobody_could_then_play() {
        assert_eq!(pairs(&[5, 9, 5, 5, 1], &[]), [(0, 2), (3, 4)]);
        assert_eq!(pairs(&[5, 5, 9], &[(0, 1)]), [(0, 2)]);
    }
}
