//! The campaign, read from `levels/campaign.toml`. The levels' names are in the client's catalogues.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::board::{Gravity, Layout, Physics};

static CAMPAIGN: LazyLock<Campaign> = LazyLock::new(|| {
    // The file is embedded, so a fault in it fails the tests and cannot reach a player.
    let mut campaign: Campaign = toml::from_str(include_str!("../levels/campaign.toml"))
        .unwrap_or_else(|fault| panic!("campaign.toml: {fault}"));
    for level in &mut campaign.level {
        level.upright.get_or_insert_with(|| level.layout.upright());
    }
    campaign
});

#[derive(Deserialize)]
struct Campaign {
    level: Vec<Level>,
}

/// A run of levels about one idea.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Chapter {
    Basics,
    Gravity,
    Shapes,
    Walls,
    Fenced,
    Ice,
    Stones,
    Covers,
    Clocks,
    Mixed,
    Summit,
}

#[derive(Debug, Clone, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Level {
    /// From 1.
    pub number: u16,
    pub chapter: Chapter,
    pub layout: Layout,
    /// The same picture with as many tiles, drawn for an upright screen. Without it, rows and columns are exchanged.
    upright: Option<Layout>,
    pub gravity: Gravity,
    pub edge_paths: bool,
    /// The clock at the start, before links add to it.
    pub time_limit_ms: u32,
    pub hints: u8,
    pub shuffles: u8,
    pub two_stars_ms: u32,
    pub three_stars_ms: u32,
}

impl Level {
    /// What each link adds to the clock.
    pub const LINK_BONUS_MS: u32 = 2_000;

    /// In the order of play.
    pub fn all() -> &'static [Self] {
        &CAMPAIGN.level
    }

    pub fn get(number: u16) -> Option<&'static Self> {
        Self::all().iter().find(|level| level.number == number)
    }

    pub fn layout_for(&self, upright_screen: bool) -> &Layout {
        self.upright.as_ref().filter(|_| upright_screen).unwrap_or(&self.layout)
    }

    /// Whether its layout has a shape of its own, made with empty cells or walls.
    pub(crate) fn is_picture(&self) -> bool {
        let board = self.layout.board();
        board.tile_count() + board.stones().len() < board.positions().count()
    }

    pub fn physics(&self) -> Physics {
        Physics { gravity: self.gravity, edge_paths: self.edge_paths }
    }

    /// From 1 to 3, for a win in `time_ms`: the time played plus the penalties for hints and shuffles.
    pub fn stars(&self, time_ms: u64) -> u8 {
        1 + u8::from(time_ms <= self.two_stars_ms.into()) + u8::from(time_ms <= self.three_stars_ms.into())
    }
}
