//! The two servers that only pass a move on. Both send it to the mover too, as the game does.

use anyhow::Result;
use futures_util::SinkExt;
use reqwest::Client;
use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::Message;
use uuid::Uuid;

use super::game::json_move;
use super::{Heard, Move, Script, Socket, connect, fetch, receive, text};

/// Colyseus's `JOIN_ROOM`, with which a client acknowledges its seat.
const JOIN_ROOM: &[u8] = &[10];
// Its `ROOM_DATA`, and then the type and the fields in MessagePack.
const SELECT: &[u8] = b"\x0d\xa6select\x81\xa4tile\x11";
const LINK: &[u8] = b"\x0d\xa4link\x83\xa1a\x11\xa1b\x2a\xa3ref\x02";
const DESELECT: &[u8] = b"\x0d\xa6select\x81\xa4tile\xc0";

/// The same move, over and over.
pub(crate) struct Echo(Move);

impl Script for Echo {
    fn next_move(&self) -> Option<Move> {
        Some(self.0.clone())
    }

    fn read(&mut self, _seat: usize, frame: Message) -> Result<Heard> {
        let is_selection = frame.into_data().windows(6).any(|word| word == b"select");
        Ok(if is_selection { Heard::Other } else { Heard::Move })
    }
}

pub(crate) async fn relay(address: &str) -> Result<([Socket; 2], Echo)> {
    let path = format!("/{}", Uuid::new_v4());
    let sockets = [connect(address, &path).await?, connect(address, &path).await?];
    Ok((sockets, Echo(json_move(17, 42))))
}

pub(crate) async fn colyseus(http: &Client, address: &str) -> Result<([Socket; 2], Echo)> {
    let reserve = |how: &str| fetch(http.post(format!("http://{address}/matchmake/{how}")).json(&json!({})));
    let first = reserve("create/duel").await?;
    let second = reserve(&format!("joinById/{}", text(&first, "roomId")?)).await?;
    let [select, link, deselect] = [SELECT, LINK, DESELECT].map(Message::binary);
    Ok(([take_seat(address, &first).await?, take_seat(address, &second).await?], Echo(Move { select, link, deselect })))
}

async fn take_seat(address: &str, seat: &Value) -> Result<Socket> {
    let path =
        format!("/{}/{}?sessionId={}", text(seat, "processId")?, text(seat, "roomId")?, text(seat, "sessionId")?);
    let mut socket = connect(address, &path).await?;
    receive(&mut socket).await?;
    socket.send(Message::binary(JOIN_ROOM)).await?;
    Ok(socket)
}
