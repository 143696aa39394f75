use lianliankan_shared::wire::close;
use serde::{Deserialize, Serialize};

/// Why the server closes a websocket.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[repr(u16)]
pub(crate) enum CloseCode {
    Done = 1000,
    /// The client answers no ping, or does not read.
    Silent = 1001,
    Malformed = 1002,
    NotUtf8 = 1007,
    /// Flooding, or never joining.
    Misconduct = 1008,
    TooLarge = 1009,
    Restarting = 1012,
    TryAgain = 1013,

    UnknownToken = close::UNKNOWN_TOKEN,
    NotAllowed = close::NOT_ALLOWED,
    NoSuchRoom = close::NO_SUCH_ROOM,
    TakenOver = close::TAKEN_OVER,
    Suspended = close::SUSPENDED,
}
