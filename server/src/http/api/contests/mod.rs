//! Contests.

pub(in crate::http) mod types;
