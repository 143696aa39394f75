use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::Ms;
use crate::board::{Layout, Pos};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Size {
    Small,
    #[default]
    Medium,
    Large,
}

pub(super) struct Preset {
    width: i8,
    height: i8,
    pub(super) time_limit_ms: Ms,
    pub(super) hints: u8,
    pub(super) shuffles: u8,
    /// On a board of words.
    pub(super) word_pairs: usize,
}

impl Size {
    pub const ALL: &[Self] = &[Self::Small, Self::Medium, Self::Large];

    /// A full board of this size, to be dealt.
    pub fn layout(self) -> Layout {
        Layout::full(self.preset().width, self.preset().height, &[])
    }

    /// The same, with stones in place of some tiles, alike in each quarter of the board.
    pub(super) fn layout_with_stones(self) -> Layout {
        let Preset { width, height, .. } = self.preset();
        let top_left: &[(i8, i8)] = match self {
            Self::Small => &[(2, 1)],
            Self::Medium => &[(2, 1), (4, 2)],
            Self::Large => &[(2, 1), (4, 3), (6, 1)],
        };
        let mirrored =
            |&(x, y): &(i8, i8)| [(x, y), (width - 1 - x, y), (x, height - 1 - y), (width - 1 - x, height - 1 - y)];
        Layout::full(width, height, &Vec::from_iter(top_left.iter().flat_map(mirrored).map(Pos::from)))
    }

    /// The smallest size with at least as many tiles as `layout`, else the largest.
    pub(super) fn holding(layout: &Layout) -> Self {
        let holds = |size: &Self| size.tile_count() >= layout.board().tile_count();
        Self::ALL.iter().copied().find(holds).unwrap_or(Self::Large)
    }

    fn tile_count(self) -> usize {
        self.preset().width as usize * self.preset().height as usize
    }

    pub(super) fn preset(self) -> Preset {
        match self {
            Self::Small => Preset { width: 8, height: 6, time_limit_ms: 120_000, hints: 2, shuffles: 1, word_pairs: 6 },
            Self::Medium => {
                Preset { width: 12, height: 7, time_limit_ms: 240_000, hints: 3, shuffles: 2, word_pairs: 9 }
            }
            Self::Large => {
                Preset { width: 16, height: 9, time_limit_ms: 420_000, hints: 5, shuffles: 3, word_pairs: 12 }
            }
        }
    }
}
