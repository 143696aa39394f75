//! What the site makes of games and players: a file or a folder a feature, each with its own policy.

pub(crate) mod audit;
pub(crate) mod campaign;
pub(crate) mod challenges;
pub(crate) mod coach;
pub(crate) mod contests;
pub(crate) mod daily;
pub(crate) mod devices;
pub(crate) mod expired_rows;
mod feed;
pub(crate) mod history;
pub(crate) mod invitations;
pub(crate) mod leaderboards;
pub(crate) mod members_only;
pub(crate) mod moderation;
pub(crate) mod players;
pub(crate) mod quick_match;
pub(crate) mod ratings;
pub(crate) mod replay_expiry;
pub(crate) mod rivals;
mod same_deal;
pub(crate) mod seats;
pub(crate) mod sign_on;
pub(crate) mod signals;
pub(crate) mod time_zones;

use lianliankan_shared::room::Timing;

use crate::rooms::Hooks;

/// The features that deal games, and those that take part in storing their results.
pub(crate) fn hooks(timing: Timing) -> Hooks {
    Hooks {
        deals: vec![
            Box::new(same_deal::DealAgain),
            Box::new(daily::DealForTheDay),
            Box::<contests::DealForTheRound>::default(),
        ],
        results: vec![
            Box::new(ratings::RatePlayers),
            Box::new(quick_match::ForgiveMisses),
            Box::new(leaderboards::FlagScripts { is_on: timing.min_pair_ms > 0 }),
            Box::new(leaderboards::RankRuns),
            Box::new(history::MarkPublicGames),
            Box::new(campaign::RecordWins),
            Box::new(challenges::RecordAnswers),
            Box::new(contests::ReportToContest),
            Box::new(feed::AnnounceResults),
        ],
    }
}
