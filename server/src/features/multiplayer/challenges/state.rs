//! Where a challenge stands, which follows from its row and the time.

use chrono::Utc;
use lianliankan_shared::game::Finish;
use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use crate::features::multiplayer::finish::finish_of_runs;
use crate::store::{ChallengeRow, Reply};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum ChallengeState {
    Open,
    /// The challenge's room has been made.
    Accepted,
    /// The rival has finished a game on the run's deal.
    Answered,
    Declined,
    Withdrawn,
    Expired,
}

impl ChallengeState {
    pub(crate) fn of(row: &ChallengeRow) -> Self {
        match row.reply {
            _ if row.answer.is_some() => Self::Answered,
            Reply::Open if row.expires_at <= Utc::now() => Self::Expired,
            Reply::Open => Self::Open,
            Reply::Accepted => Self::Accepted,
            Reply::Declined => Self::Declined,
            Reply::Withdrawn => Self::Withdrawn,
        }
    }
}

/// For the challenger, once a run has been answered.
pub(crate) fn finish_of(row: &ChallengeRow) -> Option<Finish> {
    row.answer.map(|(_, answer_ms)| finish_of_runs([row.run_ms, answer_ms]))
}

pub(super) fn is_live(row: &ChallengeRow) -> bool {
    row.run_ms.is_none()
}

/// Whether it has been played, or may yet be.
pub(super) fn stands(row: &ChallengeRow) -> bool {
    matches!(ChallengeState::of(row), ChallengeState::Open | ChallengeState::Accepted | ChallengeState::Answered)
}

/// A live challenge that was accepted is a room like any other, while a run waits for its answer.
pub(super) fn can_be_ended(row: &ChallengeRow) -> bool {
    match ChallengeState::of(row) {
        ChallengeState::Open => true,
        ChallengeState::Accepted => !is_live(row),
        _ => false,
    }
}
