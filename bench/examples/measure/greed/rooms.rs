//! Over websockets. Frames are searched rather than parsed, so that the generator keeps up with the server.

use std::time::Duration;

use anyhow::{Context, Result};
use futures_util::SinkExt;
use futures_util::future::join_all;
use lianliankan_shared::wire::Snapshot;
use serde_json::{Value, json};
use tokio::time::{sleep, timeout};
use tokio_tungstenite::tungstenite::Message;

use super::{Guest, largest_layout};
use crate::protocol::game::{Game, Room, command};
use crate::protocol::{Script, Socket, connect, receive};

/// The most unfinished rooms that a player can have.
pub(super) const ROOMS: usize = 100;
/// With their links, nearly all that a new socket may send at once.
const UNDOS_A_SOCKET: usize = 280;
const PAUSES_A_RUN: usize = 80;
const UNDOING_TIME: Duration = Duration::from_secs(5);

pub(super) async fn checks(guest: &Guest) -> Result<()> {
    let settings = json!({"mode": "casual", "layout": largest_layout(), "gravity": "inward", "edge_paths": false});
    in_each(90, async || {
        let mut table = Table::started(guest, &settings).await?;
        loop {
            table.ask(command("check"), "checked").await?;
        }
    })
    .await
}

/// Fills every room's journal, and resigns them all together.
pub(super) async fn undos(guest: &Guest) -> Result<()> {
    loop {
        let fill = async |_| {
            let mut table = Table::started(guest, &largest_casual()).await.ok()?;
            let _ = timeout(UNDOING_TIME, table.undo_until_too_long()).await;
            Some(table)
        };
        let tables = join_all((0..ROOMS).map(|index| timeout(2 * UNDOING_TIME, fill(index)))).await;
        let resign = async |mut table: Table| table.ask(command("resign"), "finished").await;
        join_all(tables.into_iter().flatten().flatten().map(resign)).await;
    }
}

/// Pauses until each board has no time left to pay with and is shuffled instead, and gives up the run.
pub(super) async fn classic_runs(guest: &Guest) -> Result<()> {
    in_each(ROOMS, async || {
        let mut table = Table::started(guest, &json!({"mode": "classic"})).await?;
        for _ in 0..PAUSES_A_RUN {
            table.ask(command("pause"), "paused").await?;
            table.ask(command("resume"), "resumed").await?;
        }
        table.ask(command("resign"), "finished").await.map(drop)
    })
    .await
}

/// Returns its id.
pub(super) async fn longest_game(guest: &Guest) -> Result<String> {
    let mut table = Table::started(guest, &largest_casual()).await?;
    table.undo_until_too_long().await?;
    table.ask(command("resign"), "finished").await?;
    Ok(table.view.room.game_id.context("no game was played")?.to_string())
}

pub(super) async fn rematches(guest: &Guest) -> Result<()> {
    races(guest, json!({"mode": "race", "seats": 6, "layout": largest_layout(), "time_limit_ms": 1})).await
}

pub(super) async fn bots(guest: &Guest) -> Result<()> {
    let layout = largest_layout();
    races(guest, json!({"mode": "race", "seats": 6, "layout": layout, "gravity": "inward", "items": true})).await
}

/// A thousand watch the whole board be sent again and again.
pub(super) async fn spectators(guest: &Guest) -> Result<()> {
    let mut table = Table::started(guest, &largest_casual()).await?;
    let code = table.room.code.clone();
    let watch = async || {
        let mut socket = connect(&guest.address, &format!("/api/v1/rooms/{code}/socket")).await?;
        socket.send(command("join")).await?;
        loop {
            receive(&mut socket).await?;
        }
    };
    let play = async {
        loop {
            table.undo_until_too_long().await?;
        }
    };
    tokio::select! {
        ended = play => ended,
        ended = in_each(1_000, watch) => ended,
    }
}

/// A thousand sockets each send all that they may at once, until they are closed, and come back.
pub(super) async fn sockets(guest: &Guest) -> Result<()> {
    let room = guest.room(&json!({"mode": "duel"})).await;
    in_each(1_000, async || {
        let (mut socket, _) = room.join(&guest.address, None).await?;
        loop {
            for _ in 0..100 {
                socket.feed(command("ping")).await?;
            }
            socket.flush().await?;
            for _ in 0..100 {
                receive(&mut socket).await?;
            }
        }
    })
    .await
}

async fn races(guest: &Guest, settings: Value) -> Result<()> {
    in_each(ROOMS, async || {
        let mut table = Table::seated(guest, guest.room(&settings).await).await?;
        for _ in 0..5 {
            table.socket.send(Message::text(r#"{"type":"add_bot","strength":"hard"}"#)).await?;
        }
        loop {
            table.ask(command("ready"), "finished").await?;
        }
    })
    .await
}

/// Runs `count` of them, and starts again each that the server has put an end to.
async fn in_each(count: usize, act: impl AsyncFn() -> Result<()>) -> Result<()> {
    let keep_acting = async |_| loop {
        let _ = act().await;
        sleep(Duration::from_millis(100)).await;
    };
    join_all((0..count).map(keep_acting)).await;
    Ok(())
}

fn largest_casual() -> Value {
    json!({"mode": "casual", "layout": largest_layout()})
}

struct Table {
    room: Room,
    address: String,
    socket: Socket,
    view: Snapshot,
    rest: Duration,
}

impl Table {
    async fn seated(guest: &Guest, room: Room) -> Result<Self> {
        let (socket, view) = room.join(&guest.address, Some(&guest.token)).await?;
        Ok(Self { room, address: guest.address.clone(), socket, view, rest: guest.rest })
    }

    async fn started(guest: &Guest, settings: &Value) -> Result<Self> {
        let mut table = Self::seated(guest, guest.room(settings).await).await?;
        let started = table.ask(command("ready"), "started").await?.context("the game did not start")?;
        table.view.apply(&serde_json::from_str(started.to_text()?)?);
        Ok(table)
    }

    async fn undo_until_too_long(&mut self) -> Result<()> {
        let link = Game::solo(self.view.clone()).next_move().context("the board has no link")?.link;
        loop {
            for _ in 0..UNDOS_A_SOCKET {
                self.ask(link.clone(), "removed").await?;
                if self.ask(command("undo"), "rearranged").await?.is_none() {
                    return Ok(());
                }
            }
            (self.socket, _) = self.room.join(&self.address, Some(&self.room.host)).await?;
        }
    }

    /// Returns the next frame of that kind, asking again for as long as that is rate-limited. `None` for another refusal.
    async fn ask(&mut self, request: Message, kind: &str) -> Result<Option<Message>> {
        let wanted = format!(r#""type":"{kind}""#);
        self.socket.send(request.clone()).await?;
        loop {
            let frame = receive(&mut self.socket).await?;
            let start = frame.to_text().map(|text| &text[..text.floor_char_boundary(80)])?;
            if start.contains(&wanted) {
                return Ok(Some(frame));
            } else if start.contains("rate_limited") {
                // Any sooner, and the socket would be closed for flooding.
                sleep(self.rest.max(Duration::from_millis(100))).await;
                self.socket.send(request.clone()).await?;
            } else if start.contains("refused") {
                return Ok(None);
            }
        }
    }
}
