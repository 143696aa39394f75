use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::SeatNo;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Mode {
    Timed,
    Daily,
    Casual,
    Levels,
    Classic,
    Duel,
    Race,
    Coop,
}

/// The ways in which modes differ. Code asks for a trait, and never for a mode by its name.
#[derive(Debug, Clone, Copy, Default, Serialize, TS)]
pub struct ModeTraits {
    /// One seat, no lobby, and the game can be paused.
    solo: bool,
    /// Each seat has a board of its own.
    pub own_boards: bool,
    /// Seats play against each other: for points on one board, and to be first on their own. The last one in has won.
    pub(crate) rivals: bool,
    /// Strangers can be matched, and are rated on a ladder.
    quick_match: bool,
    /// Results are ranked on a leaderboard.
    pub(crate) leaderboard: bool,

    /// A room can choose its size, layout, gravity and edge paths.
    pub(crate) custom_board: bool,
    /// A room can play a finished game's deal again, through `deal_of`.
    pub(crate) same_deal: bool,
    /// Everyone gets the same deal for a day, and one ranked attempt at it.
    pub daily: bool,
    /// The board, the clock and the aids are those of a level.
    pub(crate) campaign: bool,
    /// Each game is one board of a long run, which has one score and a number of lives.
    pub(crate) run: bool,

    /// The game has a time limit.
    pub(crate) clock: bool,
    /// A link adds to the time limit.
    pub(crate) link_bonus: bool,
    /// A seat that goes too long without a link is out.
    pub(crate) idle_limit: bool,

    /// Hints and shuffles never run out.
    pub(crate) unlimited_aids: bool,
    /// All seats draw on one allowance of hints and shuffles.
    pub(crate) pooled_aids: bool,
    /// Hints and shuffles add to the time.
    pub(crate) penalties: bool,
    /// A seat can ask for a shuffle.
    pub(crate) shuffles: bool,
    /// Moves can be taken back: `undo`, `check` and `rewind`.
    pub(crate) undo: bool,
    /// Picking a tile marks the others with its face.
    marks_equals: bool,
    /// A room can turn items on.
    pub items: bool,
}

/// A row of the table: the traits that are named, and no others.
macro_rules! has {
    ($($name:ident),*) => {
        ModeTraits { $($name: true,)* ..ModeTraits::default() }
    };
}

impl Mode {
    pub fn traits(self) -> ModeTraits {
        match self {
            Self::Timed => has!(solo, leaderboard, custom_board, same_deal, clock, penalties, shuffles),
            Self::Daily => has!(solo, leaderboard, daily, clock, penalties, shuffles),
            Self::Casual => has!(solo, custom_board, same_deal, unlimited_aids, shuffles, undo, marks_equals),
            Self::Levels => has!(solo, campaign, clock, link_bonus, penalties, shuffles),
            Self::Classic => has!(solo, leaderboard, run, clock, shuffles),
            Self::Duel => has!(rivals, quick_match, custom_board, clock),
            Self::Race => has!(own_boards, rivals, quick_match, custom_board, clock, idle_limit, shuffles, items),
            Self::Coop => has!(custom_board, clock, pooled_aids, shuffles),
        }
    }

    pub fn is_solo(self) -> bool {
        self.traits().solo
    }

    pub(crate) fn seats(self) -> RangeInclusive<SeatNo> {
        if self.is_solo() { 1..=1 } else { 2..=6 }
    }

    pub(crate) fn board_of(self, seat: SeatNo) -> usize {
        if self.traits().own_boards { seat.into() } else { 0 }
    }
}
