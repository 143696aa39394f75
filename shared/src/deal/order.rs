//! Finds an order in which a shape can be cleared, by playing it forward as if all its tiles were blank.
//! That play obeys ice and stones, so the order does too.

use rand::seq::SliceRandom;
use rand::{Rng, RngExt};

use crate::board::{Board, Cell, Pair, Physics, Pos, Tile};

/// How often a playout removes close tiles rather than distant ones. Distant pairs make the better puzzle, but can
/// strand a tile behind walls, so the search gives them up only as far as the shape demands.
const CAUTION: [f64; 5] = [0.0, 0.25, 0.5, 0.75, 1.0];
const PLAYOUTS_PER_CAUTION: usize = 32;
/// Cells visited and pairs tried. It allows a few playouts of the largest board.
const WORK_PER_CAUTION: usize = 3_000_000;

/// Pairs that clear the settled `shape` in turn, whatever their faces; `None` if a bounded search finds none.
pub(super) fn clearing_order(shape: &Board, physics: Physics, rng: &mut impl Rng) -> Option<Vec<Pair>> {
    CAUTION.into_iter().find_map(|caution| {
        let mut search = Search { shape, physics, work: 0 };
        (0..PLAYOUTS_PER_CAUTION).find_map(|_| search.playout(caution, rng))
    })
}

struct Search<'a> {
    shape: &'a Board,
    physics: Physics,
    work: usize,
}

impl Search<'_> {
    fn playout(&mut self, caution: f64, rng: &mut impl Rng) -> Option<Vec<Pair>> {
        let mut board = self.shape.clone();
        let mut order = Vec::with_capacity(board.tile_count() / 2);
        while !board.is_cleared() {
            self.work += board.width() as usize * board.height() as usize;
            if self.work > WORK_PER_CAUTION {
                return None;
            }
            let mut tiles: Vec<Tile> = board.linkable_tiles().collect();
            tiles.shuffle(rng);
            let pair = if rng.random_bool(caution) {
                self.close_pair(&board, tiles)
            } else {
                self.distant_pair(&board, &tiles).or_else(|| self.close_pair(&board, tiles))
            }?;
            board.remove(pair, self.physics.gravity);
            order.push(pair);
        }
        Some(order)
    }

    /// A pair that links now, and whose tiles will not be seen side by side in the deal.
    fn distant_pair(&mut self, board: &Board, tiles: &[Tile]) -> Option<Pair> {
        // A tile with no empty cell beside it can link only with a neighbour.
        let is_open = |pos: Pos| board.cell(pos).map_or(self.physics.edge_paths, |cell| cell == Cell::Empty);
        let exposed: Vec<Tile> =
            tiles.iter().copied().filter(|tile| tile.pos().neighbours().into_iter().any(is_open)).collect();
        let across_gaps = exposed.iter().enumerate().flat_map(|(i, &a)| exposed[i + 1..].iter().map(move |&b| (a, b)));
        let side_by_side = tiles.iter().flat_map(|&a| neighbours(board, a).filter(|b| !b.ice).map(move |b| (a, b)));
        let (a, b) =
            across_gaps.chain(side_by_side).find(|&(a, b)| self.joins(board, a, b) && !self.dealt_together(a, b))?;
        Some([a.id, b.id])
    }

    /// The loneliest tile that links, with its nearest partner: the choice least likely to strand anything.
    fn close_pair(&mut self, board: &Board, mut tiles: Vec<Tile>) -> Option<Pair> {
        tiles.sort_by_cached_key(|&tile| neighbours(board, tile).count());
        tiles.iter().find_map(|&a| {
            let partners = tiles.iter().filter(|&&b| self.joins(board, a, b));
            Some([a.id, partners.min_by_key(|b| a.pos().distance(b.pos()))?.id])
        })
    }

    fn joins(&mut self, board: &Board, a: Tile, b: Tile) -> bool {
        self.work += 1;
        board.joins(a.pos(), b.pos(), self.physics.edge_paths)
    }

    fn dealt_together(&self, a: Tile, b: Tile) -> bool {
        self.shape.tile(a.id).is_some_and(|dealt| neighbours(self.shape, dealt).any(|tile| tile.id == b.id))
    }
}

fn neighbours(board: &Board, tile: Tile) -> impl Iterator<Item = Tile> {
    tile.pos().neighbours().into_iter().filter_map(|pos| board.tile_at(pos))
}
