//! Special tiles for a shape that does not say where they are.

use std::collections::HashSet;

use rand::Rng;
use rand::seq::IteratorRandom;

use crate::board::{Board, Gravity, Pair, Special, TileId};

/// How many of every 100 tiles get each special. Stones change the shape, so they are part of a layout.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Mix {
    pub(crate) ice: usize,
    pub(crate) covers: usize,
    pub(crate) clocks: usize,
}

impl Mix {
    /// Gives specials to plain tiles of `board`, in such a way that `order` still clears it.
    pub(super) fn add_to(self, board: &mut Board, order: &[Pair], gravity: Gravity, rng: &mut impl Rng) {
        if self == Self::default() {
            return;
        }
        let can_be_iced = thawed_in_time(board.clone(), order, gravity);
        for (special, share) in [(Special::Ice, self.ice), (Special::Cover, self.covers), (Special::Clock, self.clocks)]
        {
            let plain = board.tiles().filter(|tile| tile.special().is_none()).map(|tile| tile.id);
            let candidates = plain.filter(|id| special != Special::Ice || can_be_iced.contains(id));
            for id in candidates.sample(rng, (share * board.tile_count()).div_ceil(100)) {
                board.set_special(id, Some(special));
            }
        }
    }
}

/// The tiles beside which `order` makes a link before it links them.
fn thawed_in_time(mut board: Board, order: &[Pair], gravity: Gravity) -> HashSet<TileId> {
    let mut thawed = HashSet::new();
    for &pair in order {
        let beside = board.beside(pair).filter_map(|pos| board.tile_at(pos));
        thawed.extend(beside.map(|tile| tile.id).filter(|id| !pair.contains(id)));
        board.remove(pair, gravity);
    }
    thawed
}
