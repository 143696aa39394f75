//! A contest, in which a whole hall plays from one code.

mod plan;
mod refusal;
mod screen;
mod view;

pub use plan::{ContestFormat, ContestRequest, Plan};
pub use refusal::ContestRefusal;
pub use screen::{FeaturedRoom, Leader, Screen};
pub use view::{
    Attempt, Attendance, ContestInfo, ContestPhase, ContestStanding, Contestant, DuelRecord, ScoredGame, You,
};

pub const MAX_PLAYERS: usize = 2_000;
