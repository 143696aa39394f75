use serde::{Deserialize, Serialize};
use ts_rs::TS;
use uuid::Uuid;

use super::client::Emote;
use super::player::{Player, Standing};
use super::snapshot::{Phase, Seat, Snapshot};
use super::stakes::Stakes;
use crate::board::TileId;
use crate::game::{Clearability, Run, TimedEvent};
use crate::settings::Settings;
use crate::{Ms, Refusal, SeatNo};

/// One frame from a room.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(untagged)]
pub enum ServerMessage {
    Broadcast(Broadcast),
    Reply(Reply),
}

/// An event as everyone in the room gets it, numbered without gaps.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Broadcast {
    pub seq: u64,
    #[serde(flatten)]
    pub event: Event,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(untagged)]
pub enum Event {
    Game(TimedEvent),
    Room(RoomEvent),
}

/// What happens in a room around its games.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum RoomEvent {
    /// Every taken seat.
    SeatsChanged {
        seats: Vec<Seat>,
        host: Option<SeatNo>,
    },
    SettingsChanged {
        settings: Box<Settings>,
    },
    /// To `lobby` or `countdown`, putting the last game away. Other phases begin with events of their own.
    PhaseChanged {
        phase: Phase,
        #[serde(default)]
        stakes: Stakes,
    },
    /// Sent only once the result is committed.
    Finished {
        game_id: Uuid,
        standings: Vec<Standing>,
        /// In `classic`. If the run is given up between two boards, the last board's `finished` comes again.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        run: Option<Run>,
    },
    /// The result of the last game again, because a name in it has been hidden or shown.
    StandingsChanged {
        standings: Vec<Standing>,
    },
    Selected {
        seat: SeatNo,
        tile: Option<TileId>,
    },
    Emoted {
        seat: SeatNo,
        emote: Emote,
    },
    StakesChanged {
        stakes: Stakes,
    },
    WatchersChanged {
        waiting: Vec<Player>,
        removed: Vec<Player>,
    },
    /// Their standings lose their `player`, any seat of theirs its name, and the watchers' lists their entries.
    Erased {
        player: Uuid,
    },
    /// The game's clock stops at `elapsed_ms`.
    Halted {
        elapsed_ms: Ms,
    },
    /// The halt is over.
    Continued {
        elapsed_ms: Ms,
    },
}

/// A message to one socket alone.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Reply {
    Snapshot(Box<Snapshot>),
    Hint {
        a: TileId,
        b: TileId,
    },
    Checked {
        verdict: Clearability,
    },
    Refused {
        #[serde(rename = "ref")]
        reference: Option<i64>,
        #[serde(flatten)]
        refusal: Refusal,
    },
    Pong,
}

/// One frame from the quick-match queue.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum MatchMessage {
    Queued {
        rating: i32,
        /// How long a player who did not come to their last match has to wait before being paired.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        wait_ms: Option<Ms>,
    },
    /// Nobody has come for a while. The search goes on unless the client answers with `add_bot`.
    BotOffered { waited_ms: Ms },
    /// A seat is reserved in this room.
    Matched { code: String, url: String },
}
