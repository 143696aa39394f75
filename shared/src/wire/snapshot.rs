use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;
use uuid::Uuid;

use super::player::{Player, Standing};
use crate::board::Board;
use crate::game::Progress;
use crate::settings::Settings;
use crate::{Ms, SeatNo};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Phase {
    Lobby,
    Countdown,
    Playing,
    Paused,
    Finished,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
#[non_exhaustive]
pub struct Seat {
    #[serde(flatten)]
    pub progress: Progress,
    pub player: Player,
    /// After a game: wants a rematch.
    pub ready: bool,
    pub connected: bool,
    /// Games won in this room.
    pub wins: u32,
}

impl Seat {
    pub fn number(&self) -> SeatNo {
        self.progress.seat
    }
}

/// What everyone in a room knows of it, apart from its boards.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
#[non_exhaustive]
pub struct RoomState {
    /// That of the last event.
    pub seq: u64,
    pub phase: Phase,
    pub settings: Settings,
    /// The taken seats, in order. Their numbers can have gaps.
    pub seats: Vec<Seat>,
    pub host: Option<SeatNo>,
    pub game_id: Option<Uuid>,
    /// The game time at which play ended. The phase becomes `finished` once the result is stored.
    pub ended_at_ms: Option<Ms>,
    /// Empty unless the phase is `finished`.
    pub standings: Vec<Standing>,
}

/// A room as one socket sees it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
#[non_exhaustive]
pub struct Snapshot {
    #[serde(flatten)]
    pub room: RoomState,
    pub you: Option<SeatNo>,
    /// Empty while faces are hidden.
    pub boards: Vec<Board>,
    /// Game time; during a countdown, the time since that began.
    pub elapsed_ms: Ms,
    /// How long a countdown lasts.
    pub countdown_ms: Ms,
}

impl RoomState {
    pub fn seat(&self, number: SeatNo) -> Option<&Seat> {
        self.seats.iter().find(|seat| seat.number() == number)
    }

    pub fn seat_of(&self, player: Uuid) -> Option<&Seat> {
        self.seats.iter().find(|seat| seat.player.id == player)
    }
}

impl Snapshot {
    /// The board that this socket's seat plays on, while it is shown.
    pub fn own_board(&self) -> Option<&Board> {
        self.boards.get(self.room.seat(self.you?)?.progress.board)
    }
}
