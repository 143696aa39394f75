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
    pub(crate) const COUNT: usize = 36;
}

/// Which side of a set's two-sided pair a tile shows.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Side {
    A,
    B,
}

/// What a tile can have besides its face.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Special {
    Ice,
    Cover,
    Clock,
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
    /// It cannot be linked until a link is made beside it. A tile has at most one of `ice`, `cover` and `clock`.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[ts(as = "Option<bool>", optional)]
    pub ice: bool,
    /// Players are not shown its face until it is picked, or a link is made beside it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[ts(as = "Option<bool>", optional)]
    pub cover: bool,
    /// Linking it adds 5 s to the time limit.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[ts(as = "Option<bool>", optional)]
    pub clock: bool,
}

impl Tile {
    pub fn pos(self) -> Pos {
        Pos::new(self.x, self.y)
    }

    /// The same tile in another cell.
    pub fn at(self, Pos { x, y }: Pos) -> Self {
        Self { x, y, ..self }
    }

    pub fn special(self) -> Option<Special> {
        match self {
            Self { ice: true, .. } => Some(Special::Ice),
            Self { cover: true, .. } => Some(Special::Cover),
            Self { clock: true, .. } => Some(Special::Clock),
            _ => None,
        }
    }

    pub(crate) fn with_special(self, special: Option<Special>) -> Self {
        let [ice, cover, clock] = [Special::Ice, Special::Cover, Special::Clock].map(|kind| special == Some(kind));
        Self { ice, cover, clock, ..self }
    }
}

/// Where a tile came to rest after sliding.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct Moved {
    pub id: TileId,
    pub x: i8,
    pub y: i8,
}
