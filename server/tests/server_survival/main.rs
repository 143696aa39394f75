//! What outlives a restart, a crash, an accident and a database outage.

#[path = "../support/mod.rs"]
mod support;

mod accidents;
mod outages;
mod relay;
mod restarts;
