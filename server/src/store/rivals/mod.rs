//! What is between two players.

pub(super) mod blocks;
pub(super) mod challenges;
pub(super) mod encounters;
pub(super) mod visitors;
