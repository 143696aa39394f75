//! Depth-first search, in attempts. One wrong early move can lead into a vast lost subtree, so an attempt gives up
//! after a number of dead ends and the next starts afresh in another order. Positions proved lost stay known, so the
//! attempts add up to a complete search.

use std::cmp::Reverse;
use std::collections::HashSet;

use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use super::Verdict;
use super::position::{Move, Position};
use crate::board::{Board, Gravity, Physics};

/// In the units of [`Position::work`]. It bounds memory too, since whatever is stored took work to find.
pub(super) const BUDGET: usize = 22_000_000;
const LOOKUP_WORK: usize = 70;
const LINK_WORK: usize = 8;
const DEAD_ENDS_PER_ATTEMPT: usize = 200;
/// Moves are tried by the sum of a random number below this, this again for the last pair of a face, and their blame.
const PRIORITY: u32 = 256;

pub(super) struct Search {
    position: Position,
    gravity: Gravity,
    budget: usize,
    rng: ChaCha8Rng,
    /// Fingerprints of the positions that cannot be cleared.
    lost: HashSet<u64>,
    /// The dead ends that this attempt may still meet.
    patience: usize,
    /// By tile, how often recent attempts were left with it, below [`PRIORITY`]. Such tiles go while they can.
    blame: Vec<u32>,
}

impl Search {
    pub(super) fn new(board: &Board, physics: Physics, budget: usize) -> Self {
        Self {
            position: Position::new(board, physics),
            gravity: physics.gravity,
            budget,
            rng: ChaCha8Rng::seed_from_u64(0),
            lost: HashSet::new(),
            patience: 0,
            blame: vec![0; board.tile_count()],
        }
    }

    pub(super) fn run(&mut self) -> Verdict {
        let mut verdict = Verdict::Unknown;
        while verdict == Verdict::Unknown && self.position.work < self.budget {
            self.patience = DEAD_ENDS_PER_ATTEMPT;
            verdict = self.explore();
        }
        if let Verdict::Clearable(order) = &mut verdict {
            order.reverse();
        }
        verdict
    }

    pub(super) fn work(&self) -> usize {
        self.position.work
    }

    /// Leaves the position as it was. A clearing order comes back last move first.
    fn explore(&mut self) -> Verdict {
        self.position.work += LOOKUP_WORK;
        if self.lost.contains(&self.position.fingerprint()) {
            return Verdict::NotClearable;
        }
        if self.position.is_cleared() {
            return Verdict::Clearable(Vec::new());
        }
        if self.position.work >= self.budget || self.patience == 0 {
            return Verdict::Unknown;
        }
        for link in self.moves() {
            let mark = self.position.play(link);
            let mut verdict = self.explore();
            self.position.rewind(mark);
            match &mut verdict {
                Verdict::NotClearable => continue,
                Verdict::Clearable(order) => order.push(self.position.pair(link)),
                Verdict::Unknown => {}
            }
            return verdict;
        }
        self.note_dead_end();
        Verdict::NotClearable
    }

    fn note_dead_end(&mut self) {
        self.lost.insert(self.position.fingerprint());
        if self.patience == DEAD_ENDS_PER_ATTEMPT {
            for (blame, is_left) in self.blame.iter_mut().zip(self.position.present()) {
                *blame = blame.midpoint(PRIORITY * u32::from(is_left));
            }
        }
        self.patience = self.patience.saturating_sub(1);
    }

    /// The moves worth trying, best first.
    ///
    /// The last two tiles of a face must go together, and without gravity their going only opens paths and frees
    /// what is beside them: that move is safe, and no other need be tried. Under gravity it can part other pairs, so it
    /// is merely the best guess.
    fn moves(&mut self) -> Vec<Move> {
        let mut links = self.position.links();
        self.position.work += LINK_WORK * links.len();
        if self.gravity == Gravity::None
            && let Some(&safe) = links.iter().find(|&&link| self.position.is_last(link))
        {
            return vec![safe];
        }
        links.sort_by_cached_key(|&link| {
            let blame: u32 = link.map(|tile| self.blame[usize::from(tile)]).iter().sum();
            Reverse(self.rng.random_range(0..PRIORITY) + PRIORITY * u32::from(self.position.is_last(link)) + blame)
        });
        links
    }
}
