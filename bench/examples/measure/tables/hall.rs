//! A hall that plays one round of a contest: how far apart its boards arrive, and what its standings cost.

use std::time::Duration;

use anyhow::{Context, Result};
use futures_util::future::try_join_all;
use futures_util::{SinkExt, StreamExt, TryStreamExt, stream};
use lianliankan_shared::board::Board;
use reqwest::Method;
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::time::Instant;
use tokio_tungstenite::tungstenite::Message;

use crate::Plan;
use crate::database::Database;
use crate::figures::{compare, milliseconds};
use crate::protocol::game::{Room, json_move, sign_up, until};
use crate::protocol::{Socket, connect, fetch, http, receive, text};
use crate::server::Server;

const COLUMNS: [&str; 5] =
    ["First board to last, ms", "Scoring a round, ms", "Its CPU, ms", "Standings to all, ms of CPU", "Bytes to each"];
const ARRIVALS_AT_ONCE: usize = 32;
const RETRIES: u32 = 5;
/// Enough for the 10 ms in which CPU time is counted not to matter.
const CHANGES: u32 = 10;

pub(super) struct Phone {
    token: String,
    page: Socket,
}

/// As much of a contest's update as a phone goes by.
#[derive(Deserialize)]
struct Update {
    you: Option<Value>,
    standings: Option<serde::de::IgnoredAny>,
}

pub(crate) async fn print(plan: Plan) -> Result<()> {
    let cases = [4, 2, 1].map(|part| plan.sockets / part).map(|players| (format!("{players} players"), players));
    compare(COLUMNS, &cases, plan.rounds, async |&players| measure(players).await).await
}

async fn measure(players: u32) -> Result<[f64; 5]> {
    let database = Database::sqlite()?;
    // No phone answers pings while it waits for the others.
    let server = Server::lianliankan(&database, &["--countdown-ms", "3000", "--heartbeat-ms", "600000"]).await?;
    let (http, address) = (http()?, &server.address);
    let organiser = sign_up(&http, address).await?;
    let call = |method, path: &str, token: &str, body: Value| {
        fetch(http.request(method, format!("http://{address}/api/v1/contests{path}")).bearer_auth(token).json(&body))
    };
    let created = call(Method::POST, "", &organiser, json!({"name": "Hall", "format": "rounds"})).await?;
    let code = text(&created, "code")?;
    let arrive = async |_| {
        let token = sign_up(&http, address).await?;
        call(Method::POST, &format!("/{code}/players"), &token, json!({})).await?;
        Phone::open(address, code, token).await
    };
    let mut phones: Vec<Phone> = stream::iter(0..players).map(arrive).buffered(ARRIVALS_AT_ONCE).try_collect().await?;

    let start = call(Method::POST, &format!("/{code}/start"), &organiser, json!({}));
    let (_, mut seats) = tokio::try_join!(start, try_join_all(phones.iter_mut().map(|phone| phone.sit(address))))?;
    let arrivals = || seats.iter().map(|&(shown_at, ..)| shown_at);
    let spread = arrivals().max().zip(arrivals().min()).map_or(Duration::ZERO, |(last, first)| last - first);
    try_join_all(seats.iter_mut().step_by(2).map(|(_, socket, shown)| link(socket, shown))).await?;

    let (began, cpu_before) = (Instant::now(), server.process.cpu()?.total);
    let end = call(Method::POST, &format!("/{code}/end-round"), &organiser, json!({}));
    tokio::try_join!(end, try_join_all(phones.iter_mut().map(Phone::until_scored)))?;
    let (scoring, cpu_scored) = (began.elapsed(), server.process.cpu()?.total);

    // Hiding the leader's name changes the standings for everyone, and nothing else.
    let scored = fetch(http.get(format!("http://{address}/api/v1/contests/{code}"))).await?;
    let leader = format!("/{code}/players/{}", text(&scored["standings"][0]["player"], "id")?);
    let mut bytes = 0;
    for change in 0..CHANGES {
        call(Method::PATCH, &leader, &organiser, json!({"hidden": change % 2 == 0})).await?;
        let heard = try_join_all(phones.iter_mut().map(|phone| phone.until(|update| update.standings.is_some())));
        bytes += heard.await?.iter().map(|(_, bytes)| bytes).sum::<usize>();
    }
    Ok([
        milliseconds(spread),
        milliseconds(scoring),
        (cpu_scored - cpu_before) / 1e3,
        (server.process.cpu()?.total - cpu_scored) / 1e3 / f64::from(CHANGES),
        bytes as f64 / f64::from(CHANGES * players),
    ])
}

impl Phone {
    pub(super) async fn open(address: &str, code: &str, token: String) -> Result<Self> {
        let mut page = connect(address, &format!("/api/v1/contests/{code}/socket")).await?;
        page.send(Message::text(json!({"type": "join", "token": token}).to_string())).await?;
        receive(&mut page).await?;
        Ok(Self { token, page })
    }

    pub(super) async fn until_scored(&mut self) -> Result<()> {
        self.until(|update| update.you.as_ref().is_some_and(|you| you["room"].is_null())).await.map(drop)
    }

    /// Returns the update, and its length.
    async fn until(&mut self, holds: impl Fn(&Update) -> bool) -> Result<(Update, usize)> {
        loop {
            let frame = receive(&mut self.page).await?;
            let update = serde_json::from_str(frame.to_text()?)?;
            if holds(&update) {
                return Ok((update, frame.len()));
            }
        }
    }

    /// Goes to its room once it hears of it. Returns when the board came, the socket, and the frame that had it.
    pub(super) async fn sit(&mut self, address: &str) -> Result<(Instant, Socket, Message)> {
        let (update, _) = self.until(|update| update.you.as_ref().is_some_and(|you| you["room"].is_string())).await?;
        let room = Room { code: text(&update.you.unwrap_or_default(), "room")?.into(), host: String::new() };
        let mut joined = room.join(address, Some(&self.token)).await;
        // A server that is swamped says to try again, and the time that this takes counts.
        for _ in 0..RETRIES {
            if joined.is_err() {
                joined = room.join(address, Some(&self.token)).await;
            }
        }
        let (mut socket, snapshot) = joined?;
        // One that comes after the countdown has its board in the snapshot.
        if !snapshot.boards.is_empty() {
            return Ok((Instant::now(), socket, Message::text(serde_json::to_string(&snapshot)?)));
        }
        loop {
            let frame = receive(&mut socket).await?;
            if frame.to_text()?.contains(r#""type":"started""#) {
                return Ok((Instant::now(), socket, frame));
            }
        }
    }
}

async fn link(socket: &mut Socket, shown: &Message) -> Result<()> {
    let shown: Value = serde_json::from_str(shown.to_text()?)?;
    let [a, b] = Board::deserialize(&shown["boards"][0])?.links(true).next().context("the board has no link")?;
    socket.send(json_move(a.0, b.0).link).await?;
    until(socket, "removed").await
}
