use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use crate::board::{Board, Pos};

/// In steps along rows and columns.
const FAR_APART: u32 = 6;

/// What can make a link easy to overlook. A link can be of several kinds, or of none.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum LinkKind {
    TwoCorners,
    /// The link's path leaves the board.
    RoundTheEdge,
    /// The link's tiles are at least six steps apart.
    FarApart,
    /// Both tiles are in that half of a board that is wider than it is high.
    Left,
    Right,
    Top,
    Bottom,
    /// Neither tile is within a quarter of the board's width or height of its rim.
    Middle,
}

impl LinkKind {
    pub(super) const ALL: [Self; 8] = [
        Self::TwoCorners,
        Self::RoundTheEdge,
        Self::FarApart,
        Self::Left,
        Self::Right,
        Self::Top,
        Self::Bottom,
        Self::Middle,
    ];

    pub(super) fn describes(self, path: &[Pos], board: &Board) -> bool {
        let &[a, .., b] = path else { return false };
        let (width, height) = (board.width(), board.height());
        // An upright phone turns wide boards and no others, so only their sides are the same from game to game.
        let side = |holds: &dyn Fn(Pos) -> bool| width > height && holds(a) && holds(b);
        let is_inner = |at: i8, length: i8| (length / 4..length - length / 4).contains(&at) && length >= 4;
        match self {
            Self::TwoCorners => path.len() == 4,
            Self::RoundTheEdge => path.iter().any(|&pos| board.cell(pos).is_none()),
            Self::FarApart => a.distance(b) >= FAR_APART,
            Self::Left => side(&|pos| pos.x < width / 2),
            Self::Right => side(&|pos| pos.x >= width / 2),
            Self::Top => side(&|pos| pos.y < height / 2),
            Self::Bottom => side(&|pos| pos.y >= height / 2),
            Self::Middle => [a, b].iter().all(|pos| is_inner(pos.x, width) && is_inner(pos.y, height)),
        }
    }
}
