use serde::{Deserialize, Serialize};
use ts_rs::TS;
use uuid::Uuid;

use crate::board::TileId;
use crate::bot::Strength;
use crate::game::Item;
use crate::settings::SettingsRequest;
use crate::{SeatNo, TeamNo};

/// One frame from a client.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Request {
    /// Echoed by a refusal.
    #[serde(rename = "ref", default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub reference: Option<i64>,
    /// The `seq` of the last event that the sender had. If what the command refers to has changed since, it is `stale`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub seen: Option<u64>,
    #[serde(flatten)]
    pub command: Command,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Command {
    /// The first frame of a socket, and only the first.
    Join {
        #[ts(optional)]
        token: Option<String>,
        #[ts(optional)]
        watch: Option<bool>,
    },
    /// Answered with `pong`, for clients that cannot see websocket pings.
    Ping,

    /// Says which way round the player's screen is. The next solo board is dealt to suit it.
    Screen {
        upright: bool,
    },
    Ready,
    Unready,
    Rematch,
    /// Gives up the seat, resigning if a game is on. The socket stays, to watch.
    Leave,
    /// Between games.
    PickTeam {
        team: TeamNo,
    },
    Emote {
        emote: Emote,
    },

    /// The host's, as are the next four.
    Start,
    Configure {
        settings: Box<SettingsRequest>,
    },
    Kick {
        seat: SeatNo,
    },
    AddBot {
        strength: Strength,
    },
    /// Lets a removed player take a seat again.
    Admit {
        player: Uuid,
    },

    Link {
        a: TileId,
        b: TileId,
    },
    /// Shows the others on a shared board which tile is selected, and takes its cover off if it has one.
    Select {
        tile: Option<TileId>,
    },
    Hint,
    Shuffle,
    Undo,
    /// Asks whether a casual board can still be cleared without a shuffle.
    Check,
    /// Returns a casual board to the last position where it could.
    Rewind,
    UseItem {
        item: Item,
        #[ts(optional)]
        target: Option<SeatNo>,
    },
    Pause,
    Resume,
    /// The board is off screen, so the review does not count this time as a stall. The clock runs on.
    Away,
    Back,
    /// Between the boards of a classic run, it ends the run.
    Resign,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Emote {
    Hello,
    GoodLuck,
    Wow,
    Oops,
    WellPlayed,
    Thanks,
}
