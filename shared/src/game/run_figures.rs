use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use super::Outcome;
use crate::Ms;
use crate::settings::Settings;

/// What a leaderboard shows of a run.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS, ToSchema)]
pub struct RunFigures {
    /// With penalties. In `classic`, the time that the cleared boards took.
    #[schema(value_type = u64)]
    pub time_ms: Ms,
    /// Only in `classic`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub score: Option<u32>,
    /// Only in `classic`: how many boards were cleared.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub boards: Option<u32>,
}

impl RunFigures {
    /// `None` for a game of one board that was not cleared.
    pub fn of(settings: &Settings, outcome: &Outcome) -> Option<Self> {
        let time_ms = settings.run.map(|run| run.time_ms + outcome.time_ms.unwrap_or(0)).or(outcome.time_ms)?;
        Some(Self::with_time(time_ms, Some(outcome)))
    }

    /// Only a classic run needs its `outcome`.
    pub fn with_time(time_ms: Ms, outcome: Option<&Outcome>) -> Self {
        let run = outcome.and_then(|outcome| Some((outcome.run?, outcome.cleared)));
        let boards = run.map(|(run, cleared)| run.board - u32::from(!cleared));
        Self { time_ms, score: run.map(|(run, _)| run.score), boards }
    }

    /// The run's score in a ranking, where lower is better.
    pub fn key(self) -> i64 {
        self.score.map_or(self.time_ms as i64, |score| -i64::from(score))
    }
}
