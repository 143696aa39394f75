//! What outlives a restart, a crash, a panic and a database outage.

#[path = "../support/mod.rs"]
mod support;

mod outages;
mod relay;
mod restarts;
