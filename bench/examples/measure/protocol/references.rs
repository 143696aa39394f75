//! The two servers that only pass a move on. Both send it to the mover too, as the game does.

use anyhow::Result;
use futures_util::SinkExt;
use reqwest::Client;
use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::Message;
use uuid::Uuid;

use super::{Heard, Script, Socket, connect, fetch, receive, text};

/// Colyseus's `JOIN_ROOM`, with which a client acknowledges its seat.
const JOIN_ROOM: &[u8] = &[10];
/// Its `ROOM_DATA`, and then `"link"` and `{"a": 17, "b": 42}` in MessagePack.
const LINK: &[u8] = b"\x0d\xa4link\x82\xa1a\x11\xa1b\x2a";

/// The same move, over and over.
pub(crate) struct Echo(Message);

impl Script for Echo {
    fn next_move(&self) -> Option<Message> {
        Some(self.0.clone())
    }

    fn read(&mut self, _seat: usize, _frame: Message) -> Result<Heard> {
        Ok(Heard::Move)
    }
}

pub(crate) async fn relay(address: &str) -> Result<([Socket; 2], Echo)> {
    let path = format!("/{}", Uuid::new_v4());
    let sockets = [connect(address, &path).await?, connect(address, &path).await?];
    Ok((sockets, Echo(Message::text(r#"{"type":"link","a":17,"b":42}"#))))
}

pub(crate) async fn colyseus(http: &Client, address: &str) -> Result<([Socket; 2], Echo)> {
    let reserve = |how: &str| fetch(http.post(format!("http://{address}/matchmake/{how}")).json(&json!({})));
    let first = reserve("create/duel").await?;
    let second = reserve(&format!("joinById/{}", text(&first, "roomId")?)).await?;
    Ok(([take_seat(address, &first).await?, take_seat(address, &second).await?], Echo(Message::binary(LINK))))
}

async fn take_seat(address: &str, seat: &Value) -> Result<Socket> {
    let path =
        format!("/{}/{}?sessionId={}", text(seat, "processId")?, text(seat, "roomId")?, text(seat, "sessionId")?);
    let mut socket = connect(address, &path).await?;
    receive(&mut socket).await?;
    socket.send(Message::binary(JOIN_ROOM)).await?;
    Ok(socket)
}
