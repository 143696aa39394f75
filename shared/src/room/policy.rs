use serde::{Deserialize, Serialize};

use crate::settings::Settings;

/// How a room treats its players, whatever they play. Whoever makes the room chooses it, and it never changes.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoomPolicy {
    /// The first player can start early, change the settings, add bots and remove people.
    pub hosted: bool,
    /// Only those for whom the room was made can sit in it.
    pub reserved_seats: bool,
    /// A player is ready for the first game without saying so.
    pub ready_at_once: bool,
    /// The first game changes ratings, if it is between people and won at a human pace.
    pub rated: bool,
    /// The room counts down as soon as it is made, whoever is there. It plays one game, which nobody can pause.
    #[serde(default)]
    pub scheduled: bool,
}

impl RoomPolicy {
    /// A room that a player makes, and invites others to.
    pub const OPEN: Self =
        Self { hosted: true, reserved_seats: false, ready_at_once: false, rated: false, scheduled: false };
    pub const QUICK_MATCH: Self =
        Self { hosted: false, reserved_seats: true, ready_at_once: true, rated: true, scheduled: false };
    pub const CONTEST: Self = Self { rated: false, scheduled: true, ..Self::QUICK_MATCH };

    /// The usual policy for these settings. A stored room names its policy only if it has another.
    pub fn implied_by(settings: &Settings) -> Self {
        match settings.contest {
            Some(_) => Self::CONTEST,
            None if settings.quick_match => Self::QUICK_MATCH,
            None => Self::OPEN,
        }
    }

    pub(super) fn takes_newcomers(self, settings: &Settings) -> bool {
        !settings.mode.is_solo() && !self.reserved_seats
    }
}
