use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::Ms;
use crate::board::Layout;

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
        Layout::full(self.preset().width, self.preset().height)
    }

    /// The smallest size with at least as many tiles as `layout`, else the largest.
    pub(super) fn holding(layout: &Layout) -> Self {
        let holds = |size: &Self| size.tile_count() >= layout.board().tile_count();
        Self::ALL.iter().copied().find(holds).unwrap_or(Self::Large)
    }

    pub(crate) fn tile_count(self) -> usize {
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
