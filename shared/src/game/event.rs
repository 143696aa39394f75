use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;
use uuid::Uuid;

use crate::board::{Board, Face, Freed, Moved, Pair, Pos, Tile, TileId};
use crate::set::Faces;
use crate::{Ms, SeatNo, TeamNo};

/// An event and the game time at which it happened.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct TimedEvent {
    #[schema(value_type = u64)]
    pub at_ms: Ms,
    #[serde(flatten)]
    pub event: GameEvent,
}

/// A fact of a game. Each carries its outcome in full, so folding them takes no rules and no randomness.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum GameEvent {
    Started {
        game_id: Uuid,
        boards: Vec<Board>,
        #[schema(value_type = Vec<u8>)]
        seats_playing: Vec<SeatNo>,
        /// In a game of teams, that of each of `seats_playing`.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        #[schema(value_type = Vec<u8>)]
        #[ts(as = "Option<Vec<u8>>", optional)]
        teams: Vec<TeamNo>,
        /// The player could have seen this deal before.
        known_deal: bool,
        #[serde(flatten)]
        set: Faces,
    },
    Removed(Removal),
    Rearranged(Rearrangement),
    HintUsed {
        #[schema(value_type = u8)]
        seat: SeatNo,
        #[schema(value_type = u64)]
        penalty_ms: Ms,
        /// In `coop`, where everybody sees the hint, and in homework. Otherwise only its own seat is told, in a reply.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        #[schema(value_type = Option<Vec<TileId>>)]
        pair: Option<Pair>,
    },
    /// Two sides that do not match were picked. It costs time: `penalty_ms` in a solo game, and otherwise a wait.
    Mistake {
        #[schema(value_type = u8)]
        seat: SeatNo,
        /// The face whose side `a` was picked.
        a: Face,
        /// The face whose side `b` was picked.
        b: Face,
        /// Added to the seat's time, and taken off its time limit.
        #[schema(value_type = u64)]
        penalty_ms: Ms,
        /// The seat is frozen until then.
        #[schema(value_type = u64)]
        until_ms: Ms,
    },
    Paused,
    Resumed {
        boards: Vec<Board>,
        /// What the pause cost in a classic run. It comes off the time limit.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        #[schema(value_type = Option<u64>)]
        lost_ms: Option<Ms>,
    },
    /// A tile was picked, and has lost its cover.
    Uncovered {
        board: usize,
        tile: TileId,
    },
    ItemEarned {
        #[schema(value_type = u8)]
        seat: SeatNo,
        item: Item,
    },
    /// The item's effect follows as an event of its own.
    ItemUsed {
        #[schema(value_type = u8)]
        seat: SeatNo,
        item: Item,
        #[schema(value_type = u8)]
        target: SeatNo,
    },
    Frozen {
        #[schema(value_type = u8)]
        seat: SeatNo,
        #[schema(value_type = u64)]
        until_ms: Ms,
        #[schema(value_type = Option<u64>)]
        idle_at_ms: Option<Ms>,
    },
    Fogged {
        #[schema(value_type = u8)]
        seat: SeatNo,
        #[schema(value_type = u64)]
        until_ms: Ms,
    },
    SeatOut {
        #[schema(value_type = u8)]
        seat: SeatNo,
        cause: Exit,
        /// The seat resigned because its connection was lost.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        #[ts(as = "Option<bool>", optional)]
        disconnected: bool,
    },
    /// The seat's player cannot see the board: they are disconnected, or their page is hidden. The clock runs on.
    SeatAway {
        #[schema(value_type = u8)]
        seat: SeatNo,
    },
    SeatBack {
        #[schema(value_type = u8)]
        seat: SeatNo,
    },
    /// The game was taken up again after a restart or a failover.
    Interrupted,
    /// Play is over. The result is announced once it is stored.
    Ended,
    /// After `ended`: the player has cleared this board of a classic run, and will not play the next.
    RunGivenUp,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct Removal {
    #[schema(value_type = u8)]
    pub seat: SeatNo,
    pub board: usize,
    pub a: TileId,
    pub b: TileId,
    /// From `a` through each corner to `b`, before gravity.
    pub path: Vec<Pos>,
    /// Absent if the link freed nothing.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub freed: Option<Box<Freed>>,
    pub moved: Vec<Moved>,
    /// The seat's total.
    pub score: u32,
    /// The links of the seat's current combo, this one included.
    pub combo: u32,
    /// Time added to the limit: by any link in `levels`, and by clocks.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    #[schema(value_type = Option<u64>)]
    pub bonus_ms: Option<Ms>,
    /// When the seat will be out unless it links again, in `race`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    #[schema(value_type = Option<u64>)]
    pub idle_at_ms: Option<Ms>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct Rearrangement {
    pub board: usize,
    pub cause: Cause,
    /// Who asked for it; null for a dead board.
    #[schema(value_type = Option<u8>)]
    pub seat: Option<SeatNo>,
    /// All of the board's tiles.
    pub tiles: Vec<Tile>,
    /// All of the board's stones. Absent if there are none.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[ts(as = "Option<Vec<Pos>>", optional)]
    pub stones: Vec<Pos>,
    /// By seat number.
    pub scores: Vec<u32>,
    #[schema(value_type = u64)]
    pub penalty_ms: Ms,
    /// How many links and shuffles an undo took back.
    pub undone: usize,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Cause {
    Shuffle,
    DeadBoard,
    Undo,
    Item,
    /// In a classic run: a pause for which the clock had too little left to pay.
    Pause,
}

/// How a seat left a game before its end.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Exit {
    Resigned,
    Idle,
}

/// Declares [`Item`] from one table, so that [`Item::ALL`] cannot leave an item out.
macro_rules! items {
    ($($name:ident { hostile: $hostile:literal },)*) => {
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
        #[serde(rename_all = "snake_case")]
        pub enum Item {
            $($name,)*
        }

        impl Item {
            /// The items that can be earned.
            pub const ALL: &[Self] = &[$(Self::$name),*];

            /// Whether it is used on a rival rather than on oneself.
            pub fn is_hostile(self) -> bool {
                match self {
                    $(Self::$name => $hostile,)*
                }
            }
        }
    };
}

items! {
    Compass { hostile: false },
    Shuffle { hostile: false },
    Bomb { hostile: false },
    Mirror { hostile: true },
    Fog { hostile: true },
    Freeze { hostile: true },
    Obstacle { hostile: true },
}

impl GameEvent {
    /// Applies what this event does to tiles.
    pub(crate) fn apply_to_boards(&self, boards: &mut Vec<Board>) {
        match self {
            Self::Started { boards: shown, .. } | Self::Resumed { boards: shown, .. } => boards.clone_from(shown),
            Self::Removed(removal) => {
                if let Some(board) = boards.get_mut(removal.board) {
                    removal.apply_to(board);
                }
            }
            Self::Rearranged(change) => {
                if let Some(board) = boards.get_mut(change.board) {
                    *board = board.with_contents(change.tiles.iter().copied(), &change.stones);
                }
            }
            &Self::Uncovered { board, tile } => {
                if let Some(board) = boards.get_mut(board) {
                    board.set_special(tile, None);
                }
            }
            _ => {}
        }
    }

    /// Whether a hint of `pair` on `board` may be wrong after this.
    pub(crate) fn outdates_hint(&self, board: usize, pair: Pair) -> bool {
        match self {
            Self::Removed(removal) if removal.board == board => {
                pair.contains(&removal.a) || pair.contains(&removal.b) || !removal.moved.is_empty()
            }
            Self::Rearranged(change) => change.board == board,
            Self::Ended => true,
            _ => false,
        }
    }

    /// Roughly its size, in tiles.
    pub(super) fn weight(&self) -> usize {
        const ENVELOPE: usize = 16;
        ENVELOPE
            + match self {
                Self::Started { boards, .. } | Self::Resumed { boards, .. } => {
                    boards.iter().map(|board| board.positions().count()).sum()
                }
                Self::Removed(removal) => removal.moved.len(),
                Self::Rearranged(change) => change.tiles.len() + change.stones.len(),
                _ => 0,
            }
    }
}

impl Removal {
    pub(crate) fn apply_to(&self, board: &mut Board) {
        board.replay_removal([self.a, self.b], self.freed.as_deref(), &self.moved);
    }
}

impl From<Rearrangement> for GameEvent {
    fn from(change: Rearrangement) -> Self {
        Self::Rearranged(change)
    }
}
