//! A board as JSON: lists of tiles, walls and stones, without the indexes.

use serde::{Deserialize, Serialize, Serializer};
use ts_rs::TS;
use utoipa::openapi::{RefOr, Schema};
use utoipa::{PartialSchema, ToSchema};

use super::{Board, Cell, Face, MAX_SIDE, Pos, Tile};

/// Far above any id that a game gives out; it bounds the table of places.
const MAX_TILE_ID: u32 = 1 << 16;

#[derive(Serialize, Deserialize, TS, ToSchema)]
pub(crate) struct WireBoard {
    width: i8,
    height: i8,
    tiles: Vec<Tile>,
    walls: Vec<Pos>,
    /// Each acts as a wall until a link is made beside it. Absent if there are none.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[ts(as = "Option<Vec<Pos>>", optional)]
    stones: Vec<Pos>,
}

impl Serialize for Board {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let walls = self.positions().filter(|&pos| self.cell(pos) == Some(Cell::Wall)).collect();
        let (tiles, stones) = (self.tiles().collect(), self.stones());
        WireBoard { width: self.width, height: self.height, tiles, walls, stones }.serialize(serializer)
    }
}

impl TryFrom<WireBoard> for Board {
    type Error = &'static str;

    fn try_from(WireBoard { width, height, tiles, walls, stones }: WireBoard) -> Result<Self, Self::Error> {
        if [width, height].iter().any(|side| !(1..=MAX_SIDE as i8).contains(side)) {
            return Err("a board has 1 to 32 cells a side");
        }
        let mut board = Self::new(width, height);
        let walls = walls.into_iter().map(|pos| (pos, Cell::Wall));
        let stones = stones.into_iter().map(|pos| (pos, Cell::Stone));
        for (pos, cell) in walls.chain(stones).chain(tiles.into_iter().map(|tile| (tile.pos(), tile.into()))) {
            if board.cell(pos) != Some(Cell::Empty) {
                return Err("a cell is outside the board or used twice");
            }
            if let Cell::Tile(id, face, ..) = cell
                && (id.0 > MAX_TILE_ID || usize::from(face.0) >= Face::COUNT || board.tile(id).is_some())
            {
                return Err("a tile's id or face is out of range, or its id is used twice");
            }
            board.put(pos, cell);
        }
        Ok(board)
    }
}

impl PartialSchema for Board {
    fn schema() -> RefOr<Schema> {
        WireBoard::schema()
    }
}

impl ToSchema for Board {
    fn schemas(schemas: &mut Vec<(String, RefOr<Schema>)>) {
        WireBoard::schemas(schemas);
    }
}
