//! The messages of a contest's socket, and of a player's own socket.

use chrono::{DateTime, Utc};
use lianliankan_shared::contest::{ContestInfo, ContestStanding, Screen, You};
use serde::Serialize;
use ts_rs::TS;

use crate::features::access::bulletin::Bulletin;

/// One frame from a contest. The first has every part, and later ones only those that have changed.
#[derive(Serialize, TS)]
#[ts(optional_fields)]
pub(in crate::http) struct ContestUpdate {
    #[serde(rename = "type")]
    #[ts(type = "\"update\"")]
    pub(super) kind: &'static str,
    /// By the server's clock.
    pub(super) now: DateTime<Utc>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) contest: Option<ContestInfo>,
    /// How many players the standings have.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) total: Option<usize>,
    /// The first 10; with `watch`, 20.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) standings: Option<Vec<ContestStanding>>,
    /// It changes when any name in the whole standings is changed, hidden or shown, and when a player enters or leaves
    /// them. Pages of the standings that were read earlier are then out of date.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) players_digest: Option<u32>,
    /// Only with a token.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) you: Option<You>,
    /// Only with `watch`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) screen: Option<Screen>,
}

/// One frame from a player's own socket.
#[derive(Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
#[ts(rename = "PlayerMessage")]
pub(in crate::http) enum PlayerFrame {
    /// Read them again. It is also the answer to `join`.
    ChallengesChanged,
    /// Your name or your rights have changed. Report your presence to see them.
    PlayerChanged,
    /// The bulletin has changed.
    Bulletin { bulletin: Bulletin },
}
