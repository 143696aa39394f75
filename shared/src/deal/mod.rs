//! Deals and shuffles that can be cleared by construction: first find an order that clears the shape, then give each
//! pair in it one face.

mod mix;
mod order;
mod words;

use std::sync::Arc;

use rand::rngs::ChaCha8Rng;
use rand::seq::SliceRandom;
use rand::{Rng, SeedableRng};

use crate::board::{Board, Face, Layout, LayoutError, Pair, Physics, Tile};
pub(crate) use mix::Mix;
use order::clearing_order;

const COPIES_OF_A_FACE: usize = 4;

/// How many different faces a deal of this many tiles has.
pub(crate) fn face_count(tiles: usize) -> usize {
    tiles.div_ceil(COPIES_OF_A_FACE).min(Face::COUNT)
}

/// Deals one layout under one set of physics. Once it exists, no deal or shuffle can fail. Its clones share their memory.
#[derive(Debug, Clone)]
pub struct Dealer {
    /// The layout, settled.
    shape: Arc<Board>,
    fixed_faces: bool,
    physics: Physics,
    /// An order known to clear `shape`, for when a random search finds none.
    proof: Arc<[Pair]>,
    mix: Mix,
}

impl Dealer {
    pub fn new(layout: &Layout, physics: Physics) -> Result<Self, LayoutError> {
        let mut shape = layout.board().clone();
        shape.settle(physics.gravity);
        // Seeded, so that a layout is either always accepted or always refused. Waking a stored room repeats this
        // search, so a change to it must not give up on a layout that it used to clear.
        let proof = clearing_order(&shape, physics, &mut ChaCha8Rng::seed_from_u64(0));
        Ok(Self {
            shape: Arc::new(shape),
            fixed_faces: layout.has_fixed_faces(),
            physics,
            proof: proof.ok_or(LayoutError::Unclearable)?.into(),
            mix: Mix::default(),
        })
    }

    pub(crate) fn with_mix(self, mix: Mix) -> Self {
        Self { mix, ..self }
    }

    /// The number of tiles in a deal, which is also the most that [`Self::shuffle`] can arrange.
    pub fn tile_count(&self) -> usize {
        self.shape.tile_count()
    }

    /// A settled board that can be cleared. Fixed faces are left as they are, and so may need a shuffle.
    pub fn deal(&self, rng: &mut impl Rng) -> Board {
        self.deal_faces(face_count(self.tile_count()), rng)
    }

    /// With fewer faces than usual, there are more copies of each.
    pub(crate) fn deal_faces(&self, face_count: usize, rng: &mut impl Rng) -> Board {
        if self.fixed_faces {
            return Board::clone(&self.shape);
        }
        let order = clearing_order(&self.shape, self.physics, rng).unwrap_or_else(|| self.proof.to_vec());
        let mut faces: Vec<Face> = (0..face_count as u8).map(Face).cycle().take(order.len()).collect();
        faces.shuffle(rng);
        // Ids stay with the cells, so they say nothing about the order.
        let tiles = order.iter().zip(faces).flat_map(|(&pair, face)| {
            pair.into_iter().filter_map(move |id| Some(Tile { face, ..self.shape.tile(id)? }))
        });
        let mut board = self.shape.with_tiles(tiles);
        self.mix.add_to(&mut board, &order, self.physics.gravity, rng);
        board
    }

    /// The tiles of `board`, a position of this dealer's game, in a settled arrangement that can be cleared.
    /// They exchange places if that can help, and ice, covers and clocks then stay in their cells. Otherwise all ice
    /// melts and all stones break. If even that does not help, the tiles move to other cells.
    pub fn shuffle(&self, board: &Board, rng: &mut impl Rng) -> Board {
        let mut thawed = board.thawed();
        thawed.settle(self.physics.gravity);
        let mut shapes = [Some(board), (thawed != *board).then_some(&thawed)].into_iter().flatten();
        let in_place = shapes.find_map(|shape| Some((shape.clone(), clearing_order(shape, self.physics, rng)?)));
        let keeps_cells = in_place.is_some();
        let (shape, order) = in_place.unwrap_or_else(|| self.shape_holding(board.tile_count()));
        let mut tiles: Vec<Tile> = thawed.tiles().collect();
        tiles.shuffle(rng);
        tiles.sort_by_key(|tile| tile.face);
        let (equals, _) = tiles.as_chunks_mut::<2>();
        equals.shuffle(rng);
        let cells = order.into_iter().flatten().filter_map(|id| shape.tile(id));
        let placed = |(tile, cell): (Tile, Tile)| {
            tile.at(cell.pos()).with_special(if keeps_cells { cell.special() } else { tile.special() })
        };
        board.with_contents(tiles.into_iter().zip(cells).map(placed), &shape.stones())
    }

    /// A clearable shape with this many tiles, and its order: the proof passes through one of every even size.
    fn shape_holding(&self, tile_count: usize) -> (Board, Vec<Pair>) {
        let (played, rest) = self.proof.split_at(self.proof.len() - tile_count / 2);
        let mut shape = Board::clone(&self.shape);
        for &pair in played {
            shape.remove(pair, self.physics.gravity);
        }
        (shape, rest.to_vec())
    }
}
