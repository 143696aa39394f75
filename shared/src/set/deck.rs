//! Which of a set's pairs each board gets.

use std::collections::{HashMap, HashSet, VecDeque};

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use rand::seq::SliceRandom;

use super::{Content, Faces, SetPair};
use crate::typed::fold;

/// How many pairs are passed over in search of one that fits a board.
const LOOK_AHEAD: usize = 100;
/// After this many boards the turns begin again. The longest list takes fewer on the smallest board.
const TURNS: u32 = 2_000;

/// A set's pairs, and which of them must not share a board.
#[derive(Debug)]
pub struct Deck {
    pairs: Vec<SetPair>,
    /// For each pair, a number for what each side shows. Sides that read the same have the same number.
    sides: Vec<[usize; 2]>,
    /// Every two sides that the list calls a match, in both orders.
    matches: HashSet<[usize; 2]>,
}

impl Deck {
    pub fn new(pairs: Vec<SetPair>) -> Self {
        let mut numbers = HashMap::new();
        let mut number = |side: &Content| {
            let (key, next) =
                (if let Content::Text(text) = side { Content::Text(fold(text)) } else { side.clone() }, numbers.len());
            *numbers.entry(key).or_insert(next)
        };
        let sides: Vec<_> = pairs.iter().map(|SetPair { a, b }| [number(a), number(b.as_ref().unwrap_or(a))]).collect();
        Self { matches: sides.iter().flat_map(|&[a, b]| [[a, b], [b, a]]).collect(), sides, pairs }
    }

    /// Up to `count` pairs for board number `turn`, from 0. The boards work through the whole list, in an order that
    /// `seed` decides. A pair that does not fit a board is first in line for the next.
    pub fn turn(&self, seed: u32, turn: u32, count: usize) -> Faces {
        let mut order = Vec::from_iter(0..self.len());
        order.shuffle(&mut ChaCha8Rng::seed_from_u64(seed.into()));
        let mut line = VecDeque::from(order);
        for _ in 0..turn % TURNS {
            let dealt = self.take(&mut line, count);
            line.extend(dealt);
        }
        self.faces(self.take(&mut line, count))
    }

    pub(super) fn len(&self) -> u32 {
        self.pairs.len() as u32
    }

    pub(super) fn faces(&self, indexes: Vec<u32>) -> Faces {
        Faces::pick(indexes, &self.pairs)
    }

    /// The first pairs in `line` that can share a board.
    pub(super) fn take(&self, line: &mut VecDeque<u32>, count: usize) -> Vec<u32> {
        let (mut taken, mut passed_over) = (Vec::new(), Vec::new());
        while taken.len() < count
            && passed_over.len() < LOOK_AHEAD
            && let Some(pair) = line.pop_front()
        {
            let fits = taken.iter().all(|&other| !self.could_be_mixed_up(pair, other));
            if fits { taken.push(pair) } else { passed_over.push(pair) }
        }
        passed_over.into_iter().rev().for_each(|pair| line.push_front(pair));
        taken
    }

    /// Whether the list calls a side of the one a match for a side of the other, as with `3 × 4` and the `12` of
    /// `2 × 6`. The board would refuse that answer.
    fn could_be_mixed_up(&self, one: u32, other: u32) -> bool {
        let [one, other] = [one, other].map(|pair| self.sides[pair as usize]);
        one.iter().any(|&a| other.iter().any(|&b| self.matches.contains(&[a, b])))
    }
}
