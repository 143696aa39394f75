use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::MAX_PLAYERS;

/// Why a contest did not do what was asked.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema, thiserror::Error)]
#[serde(rename_all = "snake_case")]
pub enum ContestRefusal {
    #[error("only the contest's organiser may do this")]
    NotOrganiser,
    #[error("the organiser has removed you from this contest")]
    Removed,
    #[error("the organiser has locked this contest")]
    Locked,
    #[error("this contest is full; it holds {MAX_PLAYERS} players")]
    Full,
    #[error("this contest is over")]
    Finished,
    #[error("this player is not in the contest")]
    NotJoined,
    #[error("the round or the arena is already running")]
    AlreadyRunning,
    #[error("no round is running")]
    NoRoundRunning,
    #[error("a round needs at least one player")]
    NoPlayers,
    #[error("the contest is no longer at the round in `round`")]
    Stale,
    #[error("this board is secret until its round has ended, or is a pupil's own homework")]
    SecretBoard,
    #[error("this contest is for people; a declared bot can join one that was created with `bots`")]
    PeopleOnly,
    #[error("this contest is for declared bots")]
    BotsOnly,
    #[error("only homework can do this")]
    NotHomework,
    #[error("this contest has no set of words, or its set has been erased")]
    NoWords,
    #[error("this code is wrong, has been used or has expired; ask the organiser for a new one")]
    WrongCode,
    #[error(
        "the contests from this address are using too much of the server; wait for games to end, or use a smaller board"
    )]
    Busy,
}
