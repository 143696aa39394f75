//! Who is looking for a game, and who has not come to one.

pub(super) mod seekers;
pub(super) mod unplayed_matches;
