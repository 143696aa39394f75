//! A model of a person at play: which pair they notice next, and how long that takes. It does not look ahead.

use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::board::{Board, Pair, Physics, Pos};

/// What a corner, and each cell of a path after the first, add to the effort of seeing two neighbours, which is 1.
const EFFORT_PER_CORNER: f64 = 0.2;
const EFFORT_PER_CELL: f64 = 0.05;
/// A covered tile has to be picked before anyone knows what it matches.
const EFFORT_PER_COVER: f64 = 0.6;
/// How strongly the eye favours easy pairs: one of twice the effort is noticed first 2⁴ times less often.
const PREFERENCE: i32 = 4;
/// The number of tiles among which a pair takes twice as long to find as it would alone.
const CROWD: f64 = 84.0;
/// Half of a race's idle limit.
const LONGEST_PAUSE_MS: u32 = 15_000;

/// How fast a bot plays: about 6, 3.5 or 2 seconds a pair on a `medium` board.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Strength {
    Easy,
    Medium,
    Hard,
}

/// A move, and the pause that comes before it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Choice {
    pub pair: Pair,
    pub think_ms: u32,
}

impl Strength {
    pub const ALL: &[Self] = &[Self::Easy, Self::Medium, Self::Hard];

    /// The next move, or `None` if nothing links.
    pub fn choose(self, board: &Board, physics: Physics, rng: &mut impl Rng) -> Option<Choice> {
        let links = board.links(physics.edge_paths);
        let efforts: Vec<_> = links.filter_map(|pair| Some((pair, effort(board, pair, physics.edge_paths)?))).collect();
        let &(pair, effort) = efforts.choose_weighted(rng, |(_, effort)| effort.powi(-PREFERENCE)).ok()?;
        let crowding = 1.0 + (board.tile_count() as f64 / CROWD).sqrt();
        // A product is skewed as reaction times are: mostly brisk, now and then slow.
        let luck = rng.random_range(0.7..1.3) * rng.random_range(0.7..1.3);
        let think_ms = (self.glance_ms() * effort * crowding * luck) as u32;
        Some(Choice { pair, think_ms: think_ms.min(LONGEST_PAUSE_MS) })
    }

    /// The time to take two neighbours from an otherwise empty board.
    fn glance_ms(self) -> f64 {
        match self {
            Self::Easy => 2400.0,
            Self::Medium => 1400.0,
            Self::Hard => 800.0,
        }
    }
}

/// How hard a link is to see: 1 for two neighbours. `None` if it is no link.
pub(crate) fn effort(board: &Board, [a, b]: Pair, edge_paths: bool) -> Option<f64> {
    let (a, b) = (board.tile(a)?, board.tile(b)?);
    let covers = u8::from(a.cover) + u8::from(b.cover);
    Some(path_effort(&board.path(a.pos(), b.pos(), edge_paths)?) + EFFORT_PER_COVER * f64::from(covers))
}

pub(crate) fn path_effort(path: &[Pos]) -> f64 {
    let corners = path.len() - 2;
    let cells: u32 = path.windows(2).map(|segment| segment[0].distance(segment[1])).sum();
    1.0 + EFFORT_PER_CORNER * corners as f64 + EFFORT_PER_CELL * f64::from(cells - 1)
}
