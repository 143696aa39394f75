//! Depth-first search, in attempts. A wrong early move can hide a vast lost subtree, so an attempt gives up after a
//! few dead ends and the next starts afresh in another order. Positions proved lost stay known, so the attempts add up
//! to a complete search.

use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use rand::seq::SliceRandom;

use super::Verdict;
use crate::board::{Board, Face, Gravity, Pair, Physics};

/// Cells visited and pairs tried.
const BUDGET: usize = 4_000_000;
const DEAD_ENDS_PER_ATTEMPT: usize = 32;

pub(super) fn run(board: &Board, physics: Physics) -> Verdict {
    let mut search = Search { physics, rng: ChaCha8Rng::seed_from_u64(0), lost: HashSet::new(), work: 0, patience: 0 };
    while search.work < BUDGET {
        search.patience = DEAD_ENDS_PER_ATTEMPT;
        match search.explore(board) {
            Verdict::Clearable(mut order) => {
                order.reverse();
                return Verdict::Clearable(order);
            }
            Verdict::NotClearable => return Verdict::NotClearable,
            Verdict::Unknown => {}
        }
    }
    Verdict::Unknown
}

struct Search {
    physics: Physics,
    rng: ChaCha8Rng,
    /// Fingerprints of the positions that cannot be cleared.
    lost: HashSet<u64>,
    work: usize,
    /// The dead ends that this attempt may still meet.
    patience: usize,
}

impl Search {
    /// A clearing order comes back last move first.
    fn explore(&mut self, board: &Board) -> Verdict {
        if board.is_cleared() {
            return Verdict::Clearable(Vec::new());
        }
        self.work += board.width() as usize * board.height() as usize;
        let fingerprint = fingerprint(board);
        if self.lost.contains(&fingerprint) {
            return Verdict::NotClearable;
        }
        if self.work >= BUDGET || self.patience == 0 {
            return Verdict::Unknown;
        }
        for pair in self.moves(board) {
            let mut next = board.clone();
            next.remove(pair, self.physics.gravity);
            match self.explore(&next) {
                Verdict::Clearable(mut order) => {
                    order.push(pair);
                    return Verdict::Clearable(order);
                }
                Verdict::NotClearable => {}
                Verdict::Unknown => return Verdict::Unknown,
            }
        }
        self.lost.insert(fingerprint);
        self.patience = self.patience.saturating_sub(1);
        Verdict::NotClearable
    }

    fn moves(&mut self, board: &Board) -> Vec<Pair> {
        let mut copies = [0; Face::COUNT];
        board.tiles().for_each(|tile| copies[usize::from(tile.face.0)] += 1);
        self.work += copies.iter().map(|n| n * n / 2).sum::<usize>();
        let mut moves: Vec<Pair> = board.links(self.physics.edge_paths).collect();
        let is_last = |pair: &&Pair| board.tile(pair[0]).is_some_and(|tile| copies[usize::from(tile.face.0)] == 2);
        if self.physics.gravity == Gravity::None
            && let Some(&safe) = moves.iter().find(is_last)
        {
            return vec![safe];
        }
        moves.shuffle(&mut self.rng);
        moves
    }
}

/// Stands for a position, whichever of two equal tiles is where.
fn fingerprint(board: &Board) -> u64 {
    let hash = |tile: crate::board::Tile| {
        let mut hasher = DefaultHasher::new();
        (tile.face, tile.pos()).hash(&mut hasher);
        hasher.finish()
    };
    board.tiles().map(hash).fold(0, u64::wrapping_add)
}
