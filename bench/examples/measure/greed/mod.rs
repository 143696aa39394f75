//! The costliest things that one guest can legally do. Each goes on without pause, whatever is refused.

mod records;
mod requests;
mod rooms;
mod sets;

use std::time::Duration;

use anyhow::Result;
use futures_util::future::try_join_all;
use reqwest::Client;
use serde_json::Value;

use crate::protocol::game::{Room, sign_up};
use crate::protocol::http;

#[derive(Debug, Clone, Copy)]
pub(crate) enum Greed {
    Files,
    QrCodes,
    Layouts,
    Lists,
    Replays,
    Reviews,
    Coaching,
    Histories,
    Feed,
    Challenges,
    Checks,
    Undos,
    Rematches,
    Bots,
    Spectators,
    Sockets,
    Pictures,
    WordLists,
    Sets,
    Homework,
    ClassicRuns,
}

struct Guest {
    http: Client,
    address: String,
    token: String,
    /// After a refusal.
    rest: Duration,
}

pub(crate) async fn indulge(greeds: &[Greed], address: &str, rest: Duration) -> Result<()> {
    let http = http()?;
    let guest = Guest { token: sign_up(&http, address).await?, http, address: address.into(), rest };
    let indulge = async |greed| match greed {
        Greed::Files => requests::files(&guest).await,
        Greed::QrCodes => requests::qr_codes(&guest).await,
        Greed::Layouts => requests::layouts(&guest).await,
        Greed::Lists => requests::lists(&guest).await,
        Greed::Replays => requests::replays(&guest).await,
        Greed::Reviews => records::reviews(&guest).await,
        Greed::Coaching => records::coaching(&guest).await,
        Greed::Histories => records::histories(&guest).await,
        Greed::Feed => records::feed(&guest).await,
        Greed::Challenges => records::challenges(&guest).await,
        Greed::Checks => rooms::checks(&guest).await,
        Greed::Undos => rooms::undos(&guest).await,
        Greed::Rematches => rooms::rematches(&guest).await,
        Greed::Bots => rooms::bots(&guest).await,
        Greed::Spectators => rooms::spectators(&guest).await,
        Greed::Sockets => rooms::sockets(&guest).await,
        Greed::Pictures => sets::pictures(&guest).await,
        Greed::WordLists => sets::word_lists(&guest).await,
        Greed::Homework => sets::homework(&guest).await,
        Greed::ClassicRuns => rooms::classic_runs(&guest).await,
        Greed::Sets => sets::sets(&guest).await,
    };
    try_join_all(greeds.iter().copied().map(indulge)).await.map(drop)
}

impl Guest {
    /// Asks until it gets one.
    async fn room(&self, settings: &Value) -> Room {
        loop {
            match Room::create_as(self.token.clone(), &self.http, &self.address, settings.clone()).await {
                Ok(room) => return room,
                Err(_) => tokio::time::sleep(self.rest.max(Duration::from_millis(100))).await,
            }
        }
    }
}

fn largest_layout() -> String {
    vec!["?".repeat(32); 32].join("\n")
}
