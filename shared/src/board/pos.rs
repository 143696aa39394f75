use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::openapi::{ArrayBuilder, RefOr, Schema};
use utoipa::{PartialSchema, ToSchema};

/// A cell, written `[x, y]`, with (0, 0) top left. The ring around a board is at -1 and at its width or height.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(from = "(i8, i8)", into = "(i8, i8)")]
#[ts(type = "[x: number, y: number]")]
pub struct Pos {
    pub x: i8,
    pub y: i8,
}

impl Pos {
    pub const fn new(x: i8, y: i8) -> Self {
        Self { x, y }
    }

    /// Steps from here to `other`, along rows and columns.
    pub fn distance(self, other: Self) -> u32 {
        u32::from(self.x.abs_diff(other.x)) + u32::from(self.y.abs_diff(other.y))
    }

    pub fn neighbours(self) -> [Self; 4] {
        let Self { x, y } = self;
        [(x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1)].map(Self::from)
    }

    pub(super) fn transposed(self) -> Self {
        Self::new(self.y, self.x)
    }
}

impl From<(i8, i8)> for Pos {
    fn from((x, y): (i8, i8)) -> Self {
        Self { x, y }
    }
}

impl From<Pos> for (i8, i8) {
    fn from(Pos { x, y }: Pos) -> Self {
        (x, y)
    }
}

impl PartialSchema for Pos {
    fn schema() -> RefOr<Schema> {
        let pair = ArrayBuilder::new().items(i8::schema()).min_items(Some(2)).max_items(Some(2));
        pair.description(Some("A cell as [x, y], with (0, 0) top left.")).into()
    }
}

impl ToSchema for Pos {}
