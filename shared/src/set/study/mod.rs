//! What a player has learnt of a set, and which pairs their next board gets.

mod board;
mod class;

use std::collections::{BTreeMap, BTreeSet};

use rand::Rng;
use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};

use super::{Deck, Faces};
use crate::Ms;
pub use board::{BoardWords, Confusion};
pub use class::{ClassStudy, PairCounts};

/// Further kinds of confusion still count as mistakes, but are not listed.
const MAX_CONFUSIONS: usize = 1_000;

/// Pairs are named by their places in the set. It grows with the set, and not with the number of boards.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Study {
    pub learnt: BTreeSet<u32>,
    pub boards: u32,
    pub mistakes: u32,
    pub time_ms: Ms,
    /// In Unix milliseconds. It is set from when they open their first board.
    pub last_played_at: Option<Ms>,
    /// The pairs that they missed on their last board.
    pub(crate) last_missed: Vec<u32>,
    /// On how many boards each pair was dealt, was missed, and was shown by a hint.
    dealt: BTreeMap<u32, u32>,
    missed: BTreeMap<u32, u32>,
    hinted: BTreeMap<u32, u32>,
    confusions: Vec<Confusion>,
}

impl Study {
    pub(crate) fn is_blank(&self) -> bool {
        self.last_played_at.is_none()
    }

    /// A pair is learnt when it is linked with no mistake on it and no hint. It then stays learnt.
    pub(crate) fn count(&mut self, board: &BoardWords, at: Ms) {
        for &pair in &board.linked {
            let is_clean = !board.is_missed(pair) && !board.hinted.contains(&pair);
            // The last pair can be linked without knowing it.
            if is_clean && !(board.free == Some(pair) && self.gave_trouble(pair)) {
                self.learnt.insert(pair);
            }
        }
        self.last_missed = board.dealt.iter().copied().filter(|&pair| board.is_missed(pair)).collect();
        add(&mut self.dealt, board.dealt.iter().map(|&pair| (pair, 1)));
        add(&mut self.missed, self.last_missed.iter().map(|&pair| (pair, 1)));
        add(&mut self.hinted, board.hinted.iter().map(|&pair| (pair, 1)));
        self.add_confusions(&board.confusions);
        self.mistakes += board.confusions.iter().map(|confusion| confusion.count).sum::<u32>();
        self.boards += 1;
        self.time_ms += board.time_ms;
        self.last_played_at = Some(at);
    }

    /// Adds another study to this one, for a pupil who has played as two players.
    pub(crate) fn absorb(&mut self, other: &Self) {
        self.learnt.extend(&other.learnt);
        add(&mut self.dealt, other.dealt.clone());
        add(&mut self.missed, other.missed.clone());
        add(&mut self.hinted, other.hinted.clone());
        self.add_confusions(&other.confusions);
        self.mistakes += other.mistakes;
        self.boards += other.boards;
        self.time_ms += other.time_ms;
        self.last_played_at = self.last_played_at.max(other.last_played_at);
    }

    /// The pairs that have been missed or hinted, and are not yet learnt.
    pub fn coming_back(&self) -> impl Iterator<Item = u32> {
        self.dealt.keys().copied().filter(|&pair| self.gave_trouble(pair) && !self.learnt.contains(&pair))
    }

    /// Up to `count` pairs. Those that come back take at most half of a board while there are new ones, so that nobody
    /// is stuck on the same few. Learnt pairs fill any places that are left.
    pub fn next_board(&self, deck: &Deck, count: usize, rng: &mut impl Rng) -> Faces {
        let mut line = Vec::from_iter(0..deck.len());
        line.shuffle(rng);
        let mut places_for_trouble = count.div_ceil(2);
        line.sort_by_cached_key(|&pair| match pair {
            _ if self.learnt.contains(&pair) => 3,
            _ if !self.gave_trouble(pair) => 1,
            _ if places_for_trouble == 0 => 2,
            _ => {
                places_for_trouble -= 1;
                0
            }
        });
        let mut chosen = deck.take(&mut line.into(), count);
        chosen.shuffle(rng);
        deck.faces(chosen)
    }

    fn gave_trouble(&self, pair: u32) -> bool {
        self.missed.contains_key(&pair) || self.hinted.contains_key(&pair)
    }

    fn add_confusions(&mut self, more: &[Confusion]) {
        for new in more {
            match self.confusions.iter().position(|old| (old.a, old.b) == (new.a, new.b)) {
                Some(index) => self.confusions[index].count += new.count,
                None if self.confusions.len() < MAX_CONFUSIONS => self.confusions.push(*new),
                None => {}
            }
        }
    }
}

fn add(counts: &mut BTreeMap<u32, u32>, more: impl IntoIterator<Item = (u32, u32)>) {
    for (pair, count) in more {
        *counts.entry(pair).or_insert(0) += count;
    }
}
