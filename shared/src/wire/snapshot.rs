use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;
use uuid::Uuid;

use super::player::{Player, Standing};
use super::stakes::Stakes;
use crate::board::{Board, Pair};
use crate::game::{Progress, Run};
use crate::set::Faces;
use crate::settings::Settings;
use crate::{Ms, SeatNo};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    Lobby,
    Countdown,
    Playing,
    Paused,
    Finished,
}

impl Phase {
    pub(crate) fn is_between_games(self) -> bool {
        matches!(self, Self::Lobby | Self::Finished)
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Seat {
    #[serde(flatten)]
    pub progress: Progress,
    pub player: Player,
    /// After a game: wants a rematch.
    pub ready: bool,
    pub connected: bool,
    /// Games won in this room.
    pub wins: u32,
    /// The player has been disconnected between games for the whole seat hold, so a game can start without them.
    #[serde(default)]
    pub absent: bool,
    /// The seat has no part in the room's current game.
    #[serde(default)]
    pub sitting_out: bool,
    /// The player picked this `team`. The other seats are moved to keep the sides even.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[ts(as = "Option<bool>", optional)]
    pub picked_team: bool,
}

impl Seat {
    pub fn number(&self) -> SeatNo {
        self.progress.seat
    }
}

/// What everyone in a room knows of it, apart from its boards.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct RoomState {
    /// The `seq` of the last event.
    pub seq: u64,
    pub phase: Phase,
    pub settings: Settings,
    /// The taken seats, in order. Their numbers are from 0 to 5, and can have gaps.
    pub seats: Vec<Seat>,
    /// While the real host is absent, someone who stands in for them.
    pub host: Option<SeatNo>,
    pub game_id: Option<Uuid>,
    /// The game time at which play ended. The phase becomes `finished` once the result is stored.
    pub ended_at_ms: Option<Ms>,
    /// Empty unless the phase is `finished`.
    pub standings: Vec<Standing>,
    #[serde(default)]
    pub stakes: Stakes,
    /// Whether a free seat can be taken between games.
    #[serde(default)]
    pub takes_newcomers: bool,
    /// Watchers who asked for a seat and got none, earliest first.
    #[serde(default)]
    pub waiting: Vec<Player>,
    /// The players whom the host removed. They can only watch. A name can be empty.
    #[serde(default)]
    pub removed: Vec<Player>,
    /// The game's clock stands still, for a player whom the service's own trouble may be keeping out.
    #[serde(default)]
    pub halted: bool,
    #[serde(default)]
    pub games_finished: u32,
    /// In `classic`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub run: Option<Run>,
}

/// A room as one socket sees it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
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
    /// How long a seat waits for its disconnected player.
    #[serde(default)]
    pub seat_hold_ms: Ms,
    /// The hint that this seat or a co-op partner was given, until a tile of it goes, tiles slide or the board is rearranged.
    #[serde(default)]
    pub hint: Option<Pair>,
    #[serde(flatten)]
    pub set: Faces,
}

impl RoomState {
    pub fn seat(&self, number: SeatNo) -> Option<&Seat> {
        self.seats.iter().find(|seat| seat.number() == number)
    }

    pub fn seat_of(&self, player: Uuid) -> Option<&Seat> {
        self.seats.iter().find(|seat| seat.player.id == player)
    }

    /// Whether a classic run has a board behind it, and is not over.
    pub(crate) fn is_in_mid_run(&self) -> bool {
        self.run.is_some_and(|run| !run.over && (run.board > 1 || self.phase == Phase::Finished))
    }

    /// Whether nothing is left to play, unless someone asks for a rematch.
    pub fn is_over(&self) -> bool {
        self.phase == Phase::Finished && !self.is_in_mid_run()
    }

    /// The people whose names it holds anywhere. One can come up more than once.
    pub fn named_people(&self) -> impl Iterator<Item = Uuid> {
        let seated = self.seats.iter().map(|seat| &seat.player);
        let placed = self.standings.iter().filter_map(|standing| standing.player.as_ref());
        let everyone = seated.chain(placed).chain(&self.waiting).chain(&self.removed);
        everyone.filter(|player| player.bot.is_none() && !player.is_nameless()).map(|player| player.id)
    }
}

impl Snapshot {
    /// The board that this socket's seat plays on, while it is shown.
    pub fn own_board(&self) -> Option<&Board> {
        self.boards.get(self.own_board_index()?)
    }

    pub(super) fn own_board_index(&self) -> Option<usize> {
        Some(self.room.seat(self.you?).filter(|seat| !seat.sitting_out)?.progress.board)
    }
}
