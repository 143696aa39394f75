//! Finding someone to play with: quick match, rivals and challenges.

pub(crate) mod challenges;
mod finish;
pub(crate) mod quick_match;
pub(crate) mod rivals;
