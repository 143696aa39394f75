//! What outlives a restart, a crash, an accident and a database outage.

mod accidents;
mod outages;
mod relay;
mod restarts;
