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

impl Mode {
    pub fn is_solo(self) -> bool {
        matches!(self, Self::Timed | Self::Daily | Self::Casual | Self::Levels)
    }

    pub(crate) fn seats(self) -> RangeInclusive<SeatNo> {
        if self.is_solo() { 1..=1 } else { 2..=6 }
    }

    pub(crate) fn board_of(self, seat: SeatNo) -> usize {
        if self == Self::Race { seat.into() } else { 0 }
    }

    /// Whether seats play against each other, so that the last one in has won.
    pub(crate) fn has_rivals(self) -> bool {
        matches!(self, Self::Duel | Self::Race)
    }

    pub(crate) fn has_leaderboard(self) -> bool {
        matches!(self, Self::Timed | Self::Daily)
    }

    /// Whether hints and shuffles add to the time: wherever the time is the result.
    pub(crate) fn has_penalties(self) -> bool {
        self.has_leaderboard() || self == Self::Levels
    }
}
