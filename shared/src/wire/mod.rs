//! The websocket protocol: what clients send, what the server sends, and the fold that keeps a client's view current.

mod client;
mod fold;
mod hidden_names;
mod player;
mod server;
mod snapshot;
mod stakes;

pub use client::{Command, Emote, Request};
pub use hidden_names::{HiddenNames, StandIn};
pub use player::{Player, RatingChange, Standing};
pub use server::{Broadcast, Event, MatchMessage, Reply, RoomEvent, ServerMessage};
pub use snapshot::{Phase, RoomState, Seat, Snapshot};
pub use stakes::{Counts, Stakes, Uncounted};

/// Close codes after which a client stays away. After any other it reconnects.
pub mod close {
    pub const UNKNOWN_TOKEN: u16 = 4001;
    pub const NOT_ALLOWED: u16 = 4003;
    pub const NO_SUCH_ROOM: u16 = 4004;
    pub const TAKEN_OVER: u16 = 4009;
    pub const SUSPENDED: u16 = 4010;
}
