use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// Why a command was not carried out. For a link, the first that applies of `NotSeated` to `Blocked`.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "reason", rename_all = "snake_case")]
pub enum Refusal {
    NotSeated,
    /// No game is running, it is paused, or the seat is out of it.
    NotPlaying,
    Frozen,
    SameTile,
    /// No such tile is on the board now.
    Gone,
    DifferentFaces,
    /// One of the tiles is in ice.
    Iced,
    Blocked {
        /// The two would link around the edge of the board, but this game has no edge paths.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        #[ts(as = "Option<bool>", optional)]
        needs_edge: bool,
    },
    /// The mode or the room has no such command.
    NotAllowed,
    /// The seat has no hint, shuffle or such item left.
    NoneLeft,
    NothingToUndo,
    /// The seat named is not one that the command can be aimed at.
    BadTarget,
    /// The rival's board is too full for an obstacle.
    BoardFull,
    /// No seat is free for a bot.
    RoomFull,
    /// The game's journal is full; it can still be played out or resigned.
    GameTooLong,
    WrongPhase,
    NotHost,
    /// Too few players are present and ready for an early start.
    NotReady,
    BadSettings {
        detail: String,
    },
    NoSuchSet,
    /// The room is to be public, but no admin has approved its set.
    SetNotApproved,
    /// The set could not be looked up. Try again.
    Unavailable,
    BadMessage {
        detail: String,
    },
    RateLimited,
    /// What the command refers to has changed since its `seen`. Only a command with `seen` gets this.
    Stale,
    /// A rewind would gain nothing. A command without `seen` gets `nothing_to_undo` instead.
    StillClearable,
}
