//! The floor: the least that axum can do with a move. It passes each frame to the room's sockets, with small
//! buffers, and has no rules, heartbeats or storage.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use axum::Router;
use axum::extract::ws::{Message, WebSocket, WebSocketUpgrade};
use axum::extract::{Path, State};
use axum::response::Response;
use axum::routing::get;
use axum::serve::ListenerExt;
use tokio::net::TcpListener;
use tokio::sync::broadcast;

const BUFFER_BYTES: usize = 2 * 1024;

type Rooms = Arc<Mutex<HashMap<String, broadcast::Sender<Message>>>>;

#[tokio::main]
async fn main() -> std::io::Result<()> {
    let listener = TcpListener::bind("127.0.0.1:0").await?;
    println!("listening on http://{}", listener.local_addr()?);
    let router = Router::new().route("/{room}", get(upgrade)).with_state(Rooms::default());
    axum::serve(listener.tap_io(|stream| drop(stream.set_nodelay(true))), router).await
}

async fn upgrade(State(rooms): State<Rooms>, Path(name): Path<String>, upgrade: WebSocketUpgrade) -> Response {
    let room = rooms.lock().unwrap().entry(name).or_insert_with(|| broadcast::Sender::new(8)).clone();
    let frames = room.subscribe();
    let upgrade = upgrade.read_buffer_size(BUFFER_BYTES).write_buffer_size(BUFFER_BYTES);
    upgrade.on_upgrade(async move |socket| _ = relay(socket, room, frames).await)
}

async fn relay(
    mut socket: WebSocket,
    room: broadcast::Sender<Message>,
    mut frames: broadcast::Receiver<Message>,
) -> Option<()> {
    loop {
        tokio::select! {
            frame = frames.recv() => socket.send(frame.ok()?).await.ok()?,
            frame = socket.recv() => drop(room.send(frame?.ok()?)),
        }
    }
}
