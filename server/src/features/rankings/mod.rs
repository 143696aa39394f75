//! Comparing players: leaderboards, ratings, the audit of both, and the public feed of results.

pub(crate) mod audit;
pub(super) mod feed;
pub(crate) mod leaderboards;
pub(crate) mod ratings;
pub(crate) mod time_zones;
