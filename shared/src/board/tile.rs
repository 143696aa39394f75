use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::Pos;

/// Names one tile for a whole game, wherever it moves.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS, ToSchema)]
pub struct TileId(pub u32);

impl TileId {
    pub(super) fn index(self) -> usize {
        self.0 as usize
    }
}

/// The picture on a tile, from 0 to 35. In a game with a set, it is an index into the game's `faces`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS, ToSchema)]
pub struct Face(pub u8);

impl Face {
    pub const COUNT: usize = 36;
}

/// Which side of a set's two-sided pair a tile shows.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Side {
    A,
    B,
}

/// Two tiles that are removed together.
pub type Pair = [TileId; 2];

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct Tile {
    pub id: TileId,
    pub face: Face,
    /// A face that has sides is on a board once, with one tile for each side. So tiles still link by their faces alone.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub side: Option<Side>,
    pub x: i8,
    pub y: i8,
}

impl Tile {
    pub fn pos(self) -> Pos {
        Pos::new(self.x, self.y)
    }

    /// The same tile in another cell.
    pub fn at(self, Pos { x, y }: Pos) -> Self {
        Self { x, y, ..self }
    }
}

/// Where a tile came to rest after sliding.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct Moved {
    pub id: TileId,
    pub x: i8,
    pub y: i8,
}
