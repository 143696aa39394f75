//! A bot that joins a room by its link, plays one game, and prints the result.
//!
//!     cargo run --example bot -- http://127.0.0.1:8080/r/CODE [MILLISECONDS_A_MOVE]

use std::time::Duration;

use anyhow::{Context, bail};
use futures_util::{SinkExt, StreamExt};
use lianliankan_shared::wire::{Phase, Reply, ServerMessage, Snapshot};
use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::Message;

#[tokio::main]
async fn main() -> anyhow::Result<()> {
    let mut arguments = std::env::args().skip(1);
    let link = arguments.next().context("give the room's link")?;
    let pause_ms = arguments.next().map_or(Ok(2_000), |text| text.parse())?;
    println!("{}", play(&link, Duration::from_millis(pause_ms)).await?);
    Ok(())
}

/// Returns a line on how it did.
pub(crate) async fn play(link: &str, pause: Duration) -> anyhow::Result<String> {
    let (origin, code) = link.trim().rsplit_once("/r/").context("a room's link ends in /r/CODE")?;
    // A program says that it is one. It is then labelled, and ranked only among bots.
    let declaration = json!({"name": "Example", "bot": true});
    let sign_up = reqwest::Client::new().post(format!("{origin}/api/v1/players")).json(&declaration);
    let player: Value = sign_up.send().await?.error_for_status()?.json().await?;
    let url = format!("{}/api/v1/rooms/{code}/socket", origin.replacen("http", "ws", 1));
    let (mut socket, _) = tokio_tungstenite::connect_async(url).await?;
    for command in [json!({"type": "join", "token": player["token"]}), json!({"type": "ready"})] {
        socket.send(Message::text(command.to_string())).await?;
    }

    let mut view: Option<Box<Snapshot>> = None;
    let mut turns = tokio::time::interval(pause.max(Duration::from_millis(1)));
    loop {
        tokio::select! {
            frame = socket.next() => match frame.context("the connection ended")?? {
                // Whatever does not parse is a message from a later version, and is ignored.
                Message::Text(text) => match (serde_json::from_str(&text), &mut view) {
                    (Ok(ServerMessage::Reply(Reply::Snapshot(snapshot))), _) => view = Some(snapshot),
                    (Ok(ServerMessage::Broadcast(event)), Some(view)) => view.apply(&event),
                    _ => {}
                },
                Message::Close(reason) => bail!("the server closed the socket: {reason:?}"),
                _ => {}
            },
            _ = turns.tick() => {
                let pair = view.as_ref().and_then(|view| view.own_board()?.links(view.room.settings.edge_paths).next());
                if let Some([a, b]) = pair {
                    socket.send(Message::text(json!({"type": "link", "a": a, "b": b}).to_string())).await?;
                }
            }
        }
        let Some(view) = &view else { continue };
        let you = view.you.context("the room has no free seat, or is public and has not asked for bots")?;
        let own = view
            .room
            .standings
            .iter()
            .find(|standing| standing.player.as_ref().is_some_and(|p| json!(p.id) == player["id"]));
        if let (Phase::Finished, Some(own)) = (view.room.phase, own) {
            return Ok(format!("seat {you} took place {} with {} points", own.outcome.place, own.outcome.score));
        }
    }
}
