//! Real server processes on real databases, and clients for them.
//!
//! Each test has a database of its own: a SQLite file or, if `TEST_POSTGRES_URL` names a throwaway PostgreSQL server,
//! a new database there.

mod admins;
mod database;
mod feed;
mod provider;
mod rivals;
mod server;
mod services;
mod sets;
mod socket;

use std::time::Duration;

pub(crate) use admins::code_in;
pub(crate) use database::Database;
pub(crate) use feed::Feed;
pub(crate) use provider::{Provider, Signing, Userinfo};
pub(crate) use server::{Answer, Guest, Server};
pub(crate) use services::{Nats, Postgres, spare_port};
pub(crate) use sets::{encoded, words};
pub(crate) use socket::{Client, Socket};

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

pub(crate) async fn in_time<T>(what: &str, future: impl Future<Output = T>) -> T {
    tokio::time::timeout(PATIENCE, future).await.unwrap_or_else(|_| panic!("gave up waiting for {what}"))
}

/// Waits for something that no event announces.
pub(crate) async fn eventually(what: &str, mut holds: impl AsyncFnMut() -> bool) {
    let mut polls = tokio::time::interval(Duration::from_millis(25));
    in_time(what, async {
        while !holds().await {
            polls.tick().await;
        }
    })
    .await;
}

/// The largest board there is, full.
pub(crate) fn largest_layout() -> String {
    vec!["?".repeat(32); 32].join("\n")
}
