//! The boards of a classic run. `docs/levels.md` says how the numbers were chosen.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;
use uuid::Uuid;

use super::Settings;
use super::board::Specials;
use crate::Ms;
use crate::board::Gravity;
use crate::deal::Mix;

const LIVES: u32 = 8;
const FIRST_HINTS: u8 = 3;
const FIRST_SHUFFLES: u8 = 2;

const FIRST_LIMIT_MS: Ms = 360_000;
/// Each board loses a tenth of the time that the board before it had above this.
const SHORTEST_LIMIT_MS: Ms = 45_000;

/// Each of these boards has only the special tile that it introduces. Later boards have all four.
const CLOCK_BOARD: u32 = 2;
const ICE_BOARD: u32 = 3;
const STONE_BOARD: u32 = 4;
const COVER_BOARD: u32 = 5;
/// The share of ice, and that of covers, grows by one in a hundred for each board, up to this.
const LARGEST_SHARE: usize = 18;

/// What a classic run brings to one of its boards.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct RunStart {
    /// From 1.
    pub board: u32,
    /// The points of the earlier boards.
    pub score: u32,
    pub lives: u32,
    /// The time that the earlier boards took.
    #[schema(value_type = u64)]
    pub time_ms: Ms,
    /// The game of the run's first board. Null on that board.
    pub first_game: Option<Uuid>,
    /// An earlier board was played too fast for the run to be ranked.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[ts(as = "Option<bool>", optional)]
    pub too_fast: bool,
    /// An earlier board looked scripted, so the run will be flagged.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[ts(as = "Option<bool>", optional)]
    pub flagged: bool,
}

impl RunStart {
    const NEW: Self =
        Self { board: 1, score: 0, lives: LIVES, time_ms: 0, first_game: None, too_fast: false, flagged: false };

    pub(super) fn specials(self) -> Specials {
        let (none, share) = (Mix::default(), (4 + self.board as usize).min(LARGEST_SHARE));
        let mix = match self.board {
            CLOCK_BOARD => Mix { clocks: 7, ..none },
            ICE_BOARD => Mix { ice: 12, ..none },
            COVER_BOARD => Mix { covers: 14, ..none },
            board if board > COVER_BOARD => Mix { ice: share, covers: share, clocks: 4 },
            _ => none,
        };
        // From `STONE_BOARD` on, every second board has stones.
        Specials { mix, stones: self.board >= STONE_BOARD && (self.board - STONE_BOARD).is_multiple_of(2) }
    }

    fn gravity(self) -> Gravity {
        Gravity::ALL[(self.board as usize - 1) % Gravity::ALL.len()]
    }

    fn time_limit_ms(self) -> Ms {
        let spare_ms = (1..self.board).fold(FIRST_LIMIT_MS - SHORTEST_LIMIT_MS, |spare_ms, _| spare_ms * 9 / 10);
        SHORTEST_LIMIT_MS + spare_ms / 1_000 * 1_000
    }
}

impl Settings {
    /// The settings for the first board of a new run.
    pub(crate) fn for_new_run(&self) -> Self {
        self.for_board(RunStart::NEW, FIRST_HINTS, FIRST_SHUFFLES)
    }

    pub(crate) fn for_board(&self, run: RunStart, hints: u8, shuffles: u8) -> Self {
        Self {
            gravity: run.gravity(),
            time_limit_ms: Some(run.time_limit_ms()),
            hints: Some(hints),
            shuffles: Some(shuffles),
            run: Some(run),
            ..self.clone()
        }
    }
}
