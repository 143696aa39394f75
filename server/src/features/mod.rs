//! What the site makes of games and players, in a folder for each subject.

pub(crate) mod access;
pub(crate) mod change_follower;
pub(crate) mod contests;
pub(crate) mod history;
pub(crate) mod multiplayer;
pub(crate) mod notifier;
pub(crate) mod players;
pub(crate) mod rankings;
pub(crate) mod sets;
pub(crate) mod solo;
pub(crate) mod upkeep;

use lianliankan_shared::room::Timing;

use crate::rooms::Hooks;
use multiplayer::{challenges, quick_match};
use rankings::{feed, leaderboards, ratings};
use solo::{campaign, classic, daily, same_deal};

/// The features that deal games, and those that take part in storing their results.
pub(crate) fn hooks(timing: Timing) -> Hooks {
    Hooks {
        deals: vec![
            Box::new(same_deal::DealAgain),
            Box::new(daily::DealForTheDay),
            Box::new(contests::DealForTheRound),
            Box::new(contests::DealForThePupil),
            Box::new(sets::DealFromSet),
        ],
        sets: Box::new(sets::DealFromSet),
        results: vec![
            Box::new(ratings::RatePlayers),
            Box::new(quick_match::ForgiveMisses),
            Box::new(leaderboards::FlagScripts { is_on: timing.min_pair_ms > 0 }),
            Box::new(leaderboards::RankRuns),
            Box::new(history::MarkPublicGames),
            Box::new(campaign::RecordWins),
            Box::new(classic::ListBoards),
            Box::new(challenges::RecordAnswers),
            Box::new(contests::ReportToContest),
            Box::new(feed::AnnounceResults),
        ],
    }
}
