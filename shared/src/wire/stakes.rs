use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::game::Unranked;

/// What the game that is counting down or running is played for. Both are null if its kind never counts.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Stakes {
    pub counts: Option<Counts>,
    /// Why it does not count, if one of its kind could have.
    pub reason: Option<Uncounted>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Counts {
    Ranked,
    Rated,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Uncounted {
    Rematch,
    Bot,
    #[serde(untagged)]
    Unranked(Unranked),
}

impl Stakes {
    /// The stakes of a game that `counts`, unless there is a `reason` why it does not.
    pub(crate) fn unless(counts: Counts, reason: Option<Uncounted>) -> Self {
        Self { counts: reason.is_none().then_some(counts), reason }
    }
}
