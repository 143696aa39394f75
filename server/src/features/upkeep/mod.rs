//! Deleting what has grown old.

pub(crate) mod expired_rows;
pub(crate) mod guests;
pub(crate) mod replay_expiry;
