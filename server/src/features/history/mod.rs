//! What a player has played: who may see it, how they have come on, and what they can learn from it.

pub(crate) mod coach;
pub(crate) mod progress;
mod public_games;

pub(super) use public_games::MarkPublicGames;
