//! Ice, covers and stones, and the links that free them.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::{Board, Cell, Pair, Pos, Special, Tile, TileId};

/// What a link frees: everything that shares a side with one of its tiles, before gravity acts.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct Freed {
    /// These lose their ice or their cover.
    pub tiles: Vec<TileId>,
    /// These break.
    pub stones: Vec<Pos>,
}

impl Cell {
    pub(super) fn can_be_freed(self) -> bool {
        matches!(self, Self::Stone | Self::Tile(.., Some(Special::Ice | Special::Cover)))
    }

    /// Whether it stays where it is, and stops tiles from sliding.
    pub(crate) fn is_solid(self) -> bool {
        matches!(self, Self::Wall | Self::Stone)
    }
}

impl Board {
    /// In reading order.
    pub fn stones(&self) -> Vec<Pos> {
        self.positions().filter(|&pos| self.can_free && self.cell(pos) == Some(Cell::Stone)).collect()
    }

    /// `None` if removing `pair` would free nothing.
    pub fn freed_by(&self, pair: Pair) -> Option<Freed> {
        if !self.can_free {
            return None;
        }
        let mut freed = Freed::default();
        for pos in self.beside(pair) {
            match self.cell(pos).filter(|cell| cell.can_be_freed()) {
                Some(Cell::Tile(id, ..)) if !pair.contains(&id) && !freed.tiles.contains(&id) => freed.tiles.push(id),
                Some(Cell::Stone) if !freed.stones.contains(&pos) => freed.stones.push(pos),
                _ => {}
            }
        }
        (freed != Freed::default()).then_some(freed)
    }

    /// The cells that share a side with a tile of `pair`. One can come up twice, or be outside the board.
    pub(crate) fn beside(&self, pair: Pair) -> impl Iterator<Item = Pos> {
        pair.into_iter().filter_map(|id| self.tile(id)).flat_map(|tile| tile.pos().neighbours())
    }

    pub(super) fn free(&mut self, Freed { tiles, stones }: &Freed) {
        tiles.iter().for_each(|&id| self.set_special(id, None));
        for &pos in stones {
            if self.cell(pos) == Some(Cell::Stone) {
                self.set(pos, Cell::Empty);
            }
        }
    }

    pub(crate) fn set_special(&mut self, id: TileId, special: Option<Special>) {
        self.place(self.tile(id).map(|tile| tile.with_special(special)));
    }

    /// The same walls with other tiles and other stones.
    pub(crate) fn with_contents(&self, tiles: impl IntoIterator<Item = Tile>, stones: &[Pos]) -> Self {
        let mut board = self.with_tiles([]);
        board.free(&Freed { tiles: Vec::new(), stones: self.stones() });
        for &pos in stones {
            if board.cell(pos) == Some(Cell::Empty) {
                board.put(pos, Cell::Stone);
            }
        }
        board.place(tiles);
        board
    }

    /// With all its ice melted and all its stones broken. It may need to settle.
    pub(crate) fn thawed(&self) -> Self {
        self.with_contents(self.tiles().map(|tile| Tile { ice: false, ..tile }), &[])
    }
}
