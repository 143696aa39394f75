//! What the site makes of games and players: a file or a folder a feature, each with its own policy.

pub(crate) mod audit;
pub(crate) mod campaign;
pub(crate) mod daily;
pub(crate) mod leaderboards;
pub(crate) mod players;
pub(crate) mod quick_match;
pub(crate) mod ratings;
mod same_deal;

use crate::rooms::Hooks;

/// The features that deal games, and those that take part in storing their results.
pub(crate) fn hooks() -> Hooks {
    Hooks {
        deals: vec![Box::new(same_deal::DealAgain), Box::new(daily::DealForTheDay)],
        results: vec![Box::new(ratings::RatePlayers), Box::new(leaderboards::RankRuns), Box::new(campaign::RecordWins)],
    }
}
