//! The server, as its clients see it.

mod bots;
mod challenges;
mod cutting_off;
mod devices;
mod downloads;
mod example_bot;
mod feed;
mod guessing;
mod history;
mod leaderboards;
mod names;
mod openapi;
mod players;
mod presence;
mod private_games;
mod progress;
mod quick_match;
mod renames;
mod replays;
mod reviews;
mod rivals;
mod rooms;
mod service;
mod sockets;
mod solo;
mod stale;
