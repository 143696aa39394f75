//! The seam between a socket and its room.

use std::sync::Arc;

use lianliankan_shared::Refusal;
use lianliankan_shared::wire::{Command, Player};
use serde::{Deserialize, Deserializer, Serialize};
use tokio::sync::mpsc;
use tokio_util::sync::CancellationToken;
use uuid::Uuid;

use crate::store::Code;

/// A listener this far behind is dropped. It is twice the events of the largest board played out in one burst.
const FRAME_QUEUE_CAPACITY: usize = 1_024;

/// Close codes.
pub(crate) mod close {
    pub(crate) use lianliankan_shared::wire::close::*;

    pub(crate) const DONE: u16 = 1000;
    pub(crate) const GONE_QUIET: u16 = 1001;
    pub(crate) const MALFORMED: u16 = 1002;
    pub(crate) const NOT_UTF8: u16 = 1007;
    /// Flooding, or never joining.
    pub(crate) const MISCONDUCT: u16 = 1008;
    pub(crate) const TOO_LARGE: u16 = 1009;
    pub(crate) const RESTARTING: u16 = 1012;
    pub(crate) const TRY_AGAIN: u16 = 1013;
}

#[derive(Debug, Clone)]
pub(crate) enum Frame {
    Text(Arc<str>),
    Close(u16),
}

impl Frame {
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

/// A frame from a client. One that is refused on arrival still passes through the room, to keep its place in line.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Input {
    pub(crate) reference: Option<i64>,
    #[serde(deserialize_with = "refuse_if_unknown")]
    pub(crate) command: Result<Command, Refusal>,
}

/// During an upgrade a newer node can forward what this one does not know. That must not break their pipe.
fn refuse_if_unknown<'de, D: Deserializer<'de>>(input: D) -> Result<Result<Command, Refusal>, D::Error> {
    let unknown = |_| Err(Refusal::BadMessage { detail: "the room's server is too old for this command".into() });
    Ok(serde_json::from_value(Deserialize::deserialize(input)?).unwrap_or_else(unknown))
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(crate) struct ListenerId(Uuid);

/// Where a listener's frames go.
#[derive(Debug)]
pub(crate) enum Outlet {
    Socket(mpsc::Sender<Frame>),
    Relay(Arc<Relay>),
}

/// One queue for many listeners, of any rooms. A room puts each event in it once, however many of them it has.
#[derive(Debug)]
pub(crate) struct Relay {
    pub(crate) queue: mpsc::Sender<(Audience, Frame)>,
    /// Cancelled when a frame did not fit, after which the rest are of no use.
    pub(crate) broken: CancellationToken,
}

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub(crate) enum Audience {
    One(ListenerId),
    /// Those of its listeners that have had their snapshot.
    Room(Code),
}

/// Kept small, since every room's inbox has space for 64 of them at all times.
#[derive(Debug)]
pub(crate) enum Message {
    Join { room: Code, listener: ListenerId, visitor: Visitor, outlet: Outlet },
    Input { listener: ListenerId, input: Box<Input> },
    Leave { listener: ListenerId },
    Player(Box<PlayerChange>),
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) enum PlayerChange {
    Renamed(Player),
    Erased(Uuid),
}

impl ListenerId {
    pub(super) fn random() -> Self {
        Self(Uuid::new_v4())
    }
}

impl Outlet {
    /// Never waits. Returns whether the frame was queued.
    pub(crate) fn offer(&self, audience: Audience, frame: Frame) -> bool {
        match self {
            Self::Socket(frames) => frames.try_send(frame).is_ok(),
            Self::Relay(relay) => {
                relay.queue.try_send((audience, frame)).inspect_err(|_| relay.broken.cancel()).is_ok()
            }
        }
    }
}

/// One socket's line to a room. If the room has gone, what is sent is lost and [`Self::next`] says to reconnect.
pub(crate) struct Connection {
    listener: ListenerId,
    inbox: mpsc::Sender<Message>,
    frames: mpsc::Receiver<Frame>,
}

impl Connection {
    /// The first frame is a snapshot, or the reason why there is none.
    pub(crate) async fn open(inbox: mpsc::Sender<Message>, room: Code, visitor: Visitor) -> Self {
        let listener = ListenerId::random();
        let (sender, frames) = mpsc::channel(FRAME_QUEUE_CAPACITY);
        let _ = inbox.send(Message::Join { room, listener, visitor, outlet: Outlet::Socket(sender) }).await;
        Self { listener, inbox, frames }
    }

    pub(crate) async fn next(&mut self) -> Frame {
        self.frames.recv().await.unwrap_or(Frame::Close(close::TRY_AGAIN))
    }

    /// The next frame, if it is already waiting.
    pub(crate) fn next_ready(&mut self) -> Option<Frame> {
        self.frames.try_recv().ok()
    }

    pub(crate) async fn send(&self, input: Input) {
        let _ = self.inbox.send(Message::Input { listener: self.listener, input: Box::new(input) }).await;
    }

    pub(crate) async fn close(self) {
        let _ = self.inbox.send(Message::Leave { listener: self.listener }).await;
    }
}
