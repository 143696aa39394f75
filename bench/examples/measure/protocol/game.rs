//! The game's public protocol: legal moves, and a rematch after every game.

use anyhow::{Context, Result, bail, ensure};
use futures_util::SinkExt;
use lianliankan_shared::wire::Snapshot;
use reqwest::Client;
use serde::Deserialize;
use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::Message;

use super::{Heard, Move, Script, Socket, connect, fetch, receive, text};

/// A new room, and the token of the player who made it.
pub(crate) struct Room {
    pub(crate) code: String,
    pub(crate) host: String,
}

/// The room as its players see it. Only the first seat's events are folded, which halves the generator's work.
pub(crate) struct Game {
    view: Snapshot,
    /// The number of each seat's last event.
    seqs: Vec<u64>,
}

/// As much of a frame as it takes to tell what it is, and that none is missing.
#[derive(Deserialize)]
pub(crate) struct Envelope<'a> {
    #[serde(rename = "type")]
    pub(crate) kind: &'a str,
    seq: Option<u64>,
}

impl<'a> Envelope<'a> {
    /// Fails unless `frame` is the event after `last_seq`, which it then counts.
    pub(crate) fn open(frame: &'a str, last_seq: &mut u64) -> Result<Self> {
        let envelope: Self = serde_json::from_str(frame)?;
        *last_seq += 1;
        ensure!(envelope.seq == Some(*last_seq), "event {last_seq} was due, but this came: {frame}");
        Ok(envelope)
    }
}

impl Room {
    pub(crate) async fn create(http: &Client, address: &str, settings: Value) -> Result<Self> {
        Self::create_as(sign_up(http, address).await?, http, address, settings).await
    }

    pub(crate) async fn create_as(host: String, http: &Client, address: &str, settings: Value) -> Result<Self> {
        let room =
            fetch(http.post(format!("http://{address}/api/v1/rooms")).bearer_auth(&host).json(&settings)).await?;
        Ok(Self { code: text(&room, "code")?.to_owned(), host })
    }

    pub(crate) async fn duel(http: &Client, address: &str) -> Result<Self> {
        Self::create(http, address, json!({"mode": "duel"})).await
    }

    /// Without a token, it watches.
    pub(crate) async fn join(&self, address: &str, token: Option<&str>) -> Result<(Socket, Snapshot)> {
        let mut socket = connect(address, &format!("/api/v1/rooms/{}/socket", self.code)).await?;
        socket.send(Message::text(json!({"type": "join", "token": token}).to_string())).await?;
        let snapshot = serde_json::from_str(receive(&mut socket).await?.to_text()?)?;
        Ok((socket, snapshot))
    }

    /// Seats the host and a new rival, both ready.
    pub(crate) async fn seat_two(&self, http: &Client, address: &str) -> Result<([Socket; 2], Game)> {
        let (host, view) = self.join(address, Some(&self.host)).await?;
        let (rival, rivals_view) = self.join(address, Some(&sign_up(http, address).await?)).await?;
        let mut sockets = [host, rival];
        for socket in &mut sockets {
            socket.send(command("ready")).await?;
        }
        Ok((sockets, Game { seqs: vec![view.room.seq, rivals_view.room.seq], view }))
    }

    /// Seats the host of a solo room, ready.
    pub(crate) async fn seat_host(&self, address: &str) -> Result<(Socket, Game)> {
        let (mut socket, view) = self.join(address, Some(&self.host)).await?;
        socket.send(command("ready")).await?;
        Ok((socket, Game::solo(view)))
    }
}

impl Game {
    pub(crate) fn solo(view: Snapshot) -> Self {
        Self { seqs: vec![view.room.seq], view }
    }

    pub(crate) fn view(&self) -> &Snapshot {
        &self.view
    }
}

impl Script for Game {
    fn next_move(&self) -> Option<Move> {
        let [a, b] = self.view.own_board()?.links(self.view.room.settings.edge_paths).next()?;
        Some(json_move(a.0, b.0))
    }

    fn read(&mut self, seat: usize, frame: Message) -> Result<Heard> {
        let Message::Text(frame) = frame else { bail!("a frame is not text") };
        // The `select` that follows a game's last link comes too late, from a browser too.
        if frame.contains(r#""ref":null,"reason":"not_playing""#) {
            return Ok(Heard::Other);
        }
        let envelope = Envelope::open(&frame, self.seqs.get_mut(seat).context("no such seat")?)?;
        if seat == 0 && envelope.kind != "selected" {
            self.view.apply(&serde_json::from_str(&frame)?);
        }
        Ok(match envelope.kind {
            "removed" => Heard::Move,
            "finished" => Heard::Question(command("rematch")),
            _ => Heard::Other,
        })
    }
}

pub(crate) fn json_move(a: u32, b: u32) -> Move {
    Move {
        select: Message::text(format!(r#"{{"type":"select","tile":{a}}}"#)),
        link: Message::text(format!(r#"{{"type":"link","a":{a},"b":{b},"ref":2}}"#)),
        deselect: Message::text(r#"{"type":"select","tile":null}"#),
    }
}

pub(crate) fn command(kind: &str) -> Message {
    Message::text(json!({"type": kind}).to_string())
}

/// Returns the new player's token.
pub(crate) async fn sign_up(http: &Client, address: &str) -> Result<String> {
    let player = fetch(http.post(format!("http://{address}/api/v1/players")).json(&json!({}))).await?;
    Ok(text(&player, "token")?.to_owned())
}

/// Reads up to the next message of this kind. A refusal on the way is a failure.
pub(crate) async fn until(socket: &mut Socket, kind: &str) -> Result<()> {
    loop {
        let frame = receive(socket).await?;
        let envelope: Envelope = serde_json::from_str(frame.to_text()?)?;
        ensure!(envelope.kind != "refused", "{frame}");
        if envelope.kind == kind {
            return Ok(());
        }
    }
}
