//! What only the big screen shows.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Contestant;
use crate::Ms;

/// What only a socket that joined with `watch` is sent.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename = "ContestScreen")]
#[non_exhaustive]
pub struct Screen {
    /// The last 60 to join, newest first.
    pub arrivals: Vec<Contestant>,
    /// How many have a room in the running round, or are in a duel.
    pub seated: usize,
    /// How many of them have come to their room in the running round.
    pub came: usize,
    /// How many of those have finished.
    pub finished: usize,
    /// On a full board.
    pub tiles: usize,
    /// The first 10 of the running round, as they would place if it ended now.
    pub leaders: Vec<Leader>,
    /// The board to watch. In a round it is given only to an organiser who does not play in it.
    pub featured: Option<FeaturedRoom>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename = "ContestLeader")]
#[non_exhaustive]
pub struct Leader {
    pub player: Contestant,
    pub tiles_left: usize,
    /// With penalties. Null until cleared.
    pub time_ms: Option<Ms>,
}

/// The leading board that is still being played. It changes only for a clear lead, or when its game ends.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
#[non_exhaustive]
pub struct FeaturedRoom {
    /// Join its socket with your token and `watch`.
    pub room: String,
    /// Show these names rather than the room's, which hides none.
    pub players: Vec<Contestant>,
}
