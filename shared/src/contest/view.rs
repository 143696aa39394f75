//! A contest as its players see it.

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;
use uuid::Uuid;

use super::{ContestRefusal, Plan};
use crate::Ms;
use crate::game::Finish;
use crate::wire::Player;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum ContestPhase {
    Lobby,
    /// A round from its countdown on, the arena, or homework that is open.
    Playing,
    BetweenRounds,
    Finished,
}

/// What everyone knows of a contest, apart from its players.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct ContestInfo {
    /// As in its rooms' `settings.contest`. Unlike the code, it lets nobody in.
    pub id: Uuid,
    /// Accepted in any letter case.
    pub code: String,
    #[serde(flatten)]
    pub plan: Plan,
    /// Null once they have been erased.
    pub organiser: Option<Player>,
    pub phase: ContestPhase,
    /// The running or the last round, from 1. It is 0 in the lobby, and in other formats.
    pub round: u32,
    /// When the running round's boards are shown, or when the arena starts. Count from the `now` that came with it.
    pub starts_at: Option<DateTime<Utc>>,
    /// When the time of the running round or of the arena is up. A round's moves if the server was down.
    pub ends_at: Option<DateTime<Utc>>,
    /// For homework: when it is due, or when it was closed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub due_at: Option<DateTime<Utc>>,
    /// Play has been stopped, and the last results are being stored.
    pub ending: bool,
    /// No newcomer can join.
    pub locked: bool,
    pub max_players: usize,
}

/// A player, as a contest shows them.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct Contestant {
    /// If the name is `hidden`, only the organiser and the player get the real id. Everyone else gets a stand-in, which
    /// stays the same throughout the contest and belongs to no player.
    pub id: Uuid,
    /// Empty if it is `hidden`.
    pub name: String,
    /// In order of arrival, from 1. It can stand in for a hidden name.
    pub number: u32,
    pub hidden: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[ts(as = "Option<bool>", optional)]
    pub declared_bot: bool,
}

/// Where someone stands with a contest.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Attendance {
    /// They have never joined.
    Outside,
    /// They came with the roster of an earlier contest, and have not joined this one yet.
    Invited,
    In,
    /// They get no new game until they come back.
    OnBreak,
    /// As `on_break`, because they did not come to their last duel, or lost its connection.
    MissedDuel,
    Left,
    Removed,
}

/// A player's line in a contest's standings.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct ContestStanding {
    pub player: Contestant,
    pub attendance: Attendance,
    /// From 1. Equal totals share a place.
    pub place: usize,
    /// Their place before the last round was scored. Null until the second has been, and in an arena.
    pub previous_place: Option<usize>,
    pub points: u32,
    /// The last round that was scored, or their last duel. Null if they were absent from that round.
    pub last: Option<ScoredGame>,
    #[serde(flatten)]
    pub duels: DuelRecord,
}

/// All 0 outside an arena.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct DuelRecord {
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
    /// Wins in a row. From 2 on, the next duel's points are doubled.
    pub streak: u32,
}

/// How a player left a board.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct Attempt {
    pub game_id: Uuid,
    /// With penalties. Null unless cleared.
    #[schema(value_type = Option<u64>)]
    pub time_ms: Option<Ms>,
    pub tiles_left: usize,
}

/// A game, and what it earned.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct ScoredGame {
    #[serde(flatten)]
    pub attempt: Attempt,
    pub points: u32,
    /// In its round. Null for a duel.
    pub place: Option<usize>,
    /// The result of a duel. Null for a round.
    pub result: Option<Finish>,
}

/// What a contest is to the player whose token was given.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename = "ContestYou")]
#[schema(as = ContestYou)]
pub struct You {
    pub is_organiser: bool,
    pub attendance: Attendance,
    /// Why joining would be refused now, if it would.
    pub cannot_join: Option<ContestRefusal>,
    /// The code of your room in the running round, even once you have finished, of your running duel, or of your
    /// unfinished board of homework.
    pub room: Option<String>,
    /// Your finished game in the running round, which is scored when the round ends.
    pub attempt: Option<Attempt>,
    /// In your running duel, or else your last.
    pub rival: Option<Contestant>,
    pub standing: Option<ContestStanding>,
    /// The nearest player who has more points.
    pub ahead: Option<ContestStanding>,
    /// Why an arena has no duel for you now. Null if you are not waiting, or are about to be paired.
    pub waiting_for: Option<WaitingFor>,
    /// In homework that you have joined.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub study: Option<OwnStudy>,
    /// For the organiser. It changes when the report does.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub report_digest: Option<u32>,
}

/// A pupil's own progress.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct OwnStudy {
    /// How many pairs.
    pub learnt: usize,
    pub mistakes: u32,
    /// How many have counted.
    pub boards: u32,
    pub done: bool,
}

/// What keeps a player from their next duel.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum WaitingFor {
    /// Nobody else is present.
    Players,
    /// Everybody else is in a duel.
    FreePlayer,
    /// The only other free player is your last rival.
    OtherRival,
}
