//! The campaign, read from `levels/campaign.toml`. The levels' names are in the client's catalogues.

use std::sync::LazyLock;

use serde::Deserialize;

use crate::board::{Gravity, Layout, Physics};

static CAMPAIGN: LazyLock<Campaign> = LazyLock::new(|| {
    // The file is embedded, so a fault in it fails the tests and cannot reach a player.
    toml::from_str(include_str!("../levels/campaign.toml")).unwrap_or_else(|fault| panic!("campaign.toml: {fault}"))
});

#[derive(Deserialize)]
struct Campaign {
    level: Vec<Level>,
}

#[derive(Debug, Clone, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Level {
    /// From 1.
    pub number: u16,
    pub layout: Layout,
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

    pub fn physics(&self) -> Physics {
        Physics { gravity: self.gravity, edge_paths: self.edge_paths }
    }

    /// From 1 to 3, for a win in `time_ms`: the time played plus the penalties for hints and shuffles.
    pub fn stars(&self, time_ms: u64) -> u8 {
        1 + u8::from(time_ms <= self.two_stars_ms.into()) + u8::from(time_ms <= self.three_stars_ms.into())
    }
}
