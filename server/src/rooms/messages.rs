//! What passes between a room and its sockets. Some of it crosses between nodes.

use std::sync::Arc;

use lianliankan_shared::Refusal;
use lianliankan_shared::room::SeatStatus;
use lianliankan_shared::wire::{Command, Player, StandIn};
use serde::{Deserialize, Serialize};
use tokio::sync::{mpsc, oneshot};
use tokio_util::sync::CancellationToken;
use uuid::Uuid;

use super::CloseCode;
use crate::base::{Address, RoomCode};

/// For a client.
#[derive(Debug, Clone)]
pub(crate) enum Output {
    Text(Arc<str>),
    Close(CloseCode),
}

impl Output {
    pub(crate) fn json(message: &impl Serialize) -> Self {
        Self::Text(json(message))
    }
}

pub(super) fn json(message: &impl Serialize) -> Arc<str> {
    serde_json::to_string(message).expect("wire types have no maps or fallible fields").into()
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) enum Visitor {
    /// Wants a seat.
    Player(Box<Player>),
    Spectator,
}

/// A message from a client. One that is refused on arrival still passes through the room, to keep its place in line.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Input {
    pub(crate) reference: Option<i64>,
    /// The `seq` of the last event that its sender had.
    pub(crate) seen: Option<u64>,
    pub(crate) command: Result<Command, Refusal>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(crate) struct ListenerId(Uuid);

/// Where a listener's output goes.
#[derive(Debug)]
pub(crate) enum Outlet {
    Socket(mpsc::Sender<Output>),
    Relay(Arc<Relay>),
}

/// One queue for many listeners, of any rooms. A room puts each event in it once, however many of them it has.
#[derive(Debug)]
pub(crate) struct Relay {
    pub(crate) queue: mpsc::Sender<(Audience, Output)>,
    /// Cancelled when something did not fit, after which the rest are of no use.
    pub(crate) broken: CancellationToken,
}

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub(crate) enum Audience {
    One(ListenerId),
    /// The relay's listeners in this room that have had their snapshot.
    Room(RoomCode),
}

/// Kept small, since every room's inbox has space for 64 of them at all times.
#[derive(Debug)]
pub(crate) enum RoomMessage {
    Join(Box<Arrival>, Outlet),
    Input {
        listener: ListenerId,
        input: Box<Input>,
    },
    Leave {
        listener: ListenerId,
    },
    Player(Box<PlayerChange>),
    Request(Box<SeatRequest>, oneshot::Sender<SeatAnswer>),
    /// Something outside the room has changed.
    Nudge,
    /// By an admin. Its game has no result.
    Close,
}

/// A socket that comes to a room.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Arrival {
    pub(crate) room: RoomCode,
    pub(crate) listener: ListenerId,
    pub(crate) visitor: Visitor,
    pub(crate) address: Address,
}

/// To a room about one player, from outside any socket.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub(crate) struct SeatRequest {
    pub(crate) room: RoomCode,
    pub(crate) player: Uuid,
    pub(crate) action: SeatAction,
}

/// All but `SeeElsewhere` are answered only once the room is stored.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum SeatAction {
    SeeElsewhere,
    Save,
    /// Unless `game` is given and is not the room's.
    GiveUp {
        game: Option<Uuid>,
    },
    Erase,
    /// Ends a contest's game as it stands.
    Stop,
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) enum SeatAnswer {
    /// As it is after the action.
    Seat(Option<Box<SeatStatus>>),
    Stale,
}

#[derive(Debug, Clone)]
pub(crate) enum PlayerChange {
    Renamed(Player),
    Erased(Uuid),
    /// A contest's organiser has hidden the player's name. With no stand-in, they have shown it again.
    Hidden {
        player: Uuid,
        contest: Uuid,
        stand_in: Option<StandIn>,
    },
}

impl ListenerId {
    pub(super) fn random() -> Self {
        Self(Uuid::new_v4())
    }
}

impl Outlet {
    /// Never waits. Returns whether it was queued.
    pub(crate) fn offer(&self, audience: Audience, output: Output) -> bool {
        match self {
            Self::Socket(queue) => queue.try_send(output).is_ok(),
            Self::Relay(relay) => {
                relay.queue.try_send((audience, output)).inspect_err(|_| relay.broken.cancel()).is_ok()
            }
        }
    }
}
