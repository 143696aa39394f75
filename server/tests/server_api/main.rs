//! The server, as its clients see it.

#[path = "../support/mod.rs"]
mod support;

mod challenges;
mod devices;
mod example_bot;
mod leaderboards;
mod names;
mod players;
mod presence;
mod quick_match;
mod replays;
mod rivals;
mod rooms;
mod service;
mod sockets;
mod solo;
mod stale;
