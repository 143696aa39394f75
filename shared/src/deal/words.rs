//! Deals with each pair once. Left to chance, few of them could be linked at the start, and a player who knows the
//! words would be told "blocked" again and again.

use rand::seq::{IteratorRandom, SliceRandom};
use rand::{Rng, RngExt};

use super::Dealer;
use crate::board::{Board, Face, Pair, Side, Tile};
use crate::set::SetPair;

const PLAYOUTS: usize = 32;

impl Dealer {
    /// A board that can be cleared, and on which half of the pairs or more link at the start if its shape allows that.
    pub(crate) fn deal_words(&self, faces: &[SetPair], rng: &mut impl Rng) -> Board {
        let (shape, mut order) = self.shape_holding(2 * faces.len());
        let open = |order: &[Pair]| order.iter().filter(|&&pair| self.joins(&shape, pair)).count();
        for playout in 0..PLAYOUTS {
            let Some(found) = self.playout(&shape, rng) else { continue };
            if 2 * open(&found) >= faces.len() {
                order = found;
                break;
            }
            if playout == 0 || open(&found) > open(&order) {
                order = found;
            }
        }
        // Otherwise a face's number would tell when it can be linked.
        order.shuffle(rng);
        let mut tiles = Vec::new();
        for ((mut pair, shown), face) in order.into_iter().zip(faces).zip((0..).map(Face)) {
            pair.shuffle(rng);
            let sides = [Side::A, Side::B].map(|side| shown.b.is_some().then_some(side));
            tiles.extend(
                pair.into_iter().zip(sides).filter_map(|(id, side)| Some(Tile { face, side, ..shape.tile(id)? })),
            );
        }
        shape.with_tiles(tiles)
    }

    /// Clears the shape at random. Half of its picks prefer a pair that links at the start.
    fn playout(&self, shape: &Board, rng: &mut impl Rng) -> Option<Vec<Pair>> {
        let (mut board, mut order) = (shape.clone(), Vec::new());
        while !board.is_cleared() {
            // The tiles of a shape all have one face, so these are all the pairs that a path joins.
            let links: Vec<Pair> = board.links(self.physics.edge_paths).collect();
            let prefers_open = rng.random_bool(0.5);
            let open = links.iter().filter(|&&pair| prefers_open && self.joins(shape, pair)).choose(rng);
            let pair = *open.or_else(|| links.iter().choose(rng))?;
            board.remove(pair, self.physics.gravity);
            order.push(pair);
        }
        Some(order)
    }

    fn joins(&self, board: &Board, [a, b]: Pair) -> bool {
        board.tile(a).zip(board.tile(b)).is_some_and(|(a, b)| board.joins(a.pos(), b.pos(), self.physics.edge_paths))
    }
}
