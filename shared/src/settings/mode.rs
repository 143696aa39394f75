use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::SeatNo;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Mode {
    Timed,
    Daily,
    Casual,
    Levels,
    Duel,
    Race,
    Coop,
}

/// The ways in which modes differ during a game.
#[derive(Default)]
pub(crate) struct Traits {
    solo: bool,
    /// Each seat has a board of its own.
    own_boards: bool,
    /// Seats play against each other, so that the last one in has won.
    pub(crate) rivals: bool,
    pub(crate) leaderboard: bool,
    /// Hints and shuffles add to the time.
    pub(crate) penalties: bool,
    /// All seats draw on one allowance of hints and shuffles.
    pub(crate) pooled_aids: bool,
    pub(crate) undo: bool,
    /// A link adds to the time limit.
    pub(crate) link_bonus: bool,
    /// A seat that goes too long without a link is out.
    pub(crate) idle_limit: bool,
}

impl Mode {
    pub(crate) fn traits(self) -> Traits {
        let none = Traits::default();
        match self {
            Self::Timed | Self::Daily => Traits { solo: true, leaderboard: true, penalties: true, ..none },
            Self::Casual => Traits { solo: true, undo: true, ..none },
            Self::Levels => Traits { solo: true, penalties: true, link_bonus: true, ..none },
            Self::Duel => Traits { rivals: true, ..none },
            Self::Race => Traits { rivals: true, own_boards: true, idle_limit: true, ..none },
            Self::Coop => Traits { pooled_aids: true, ..none },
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
