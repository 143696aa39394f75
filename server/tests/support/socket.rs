use futures_util::{SinkExt, StreamExt};
use lianliankan_shared::board::{Board, Pair};
use lianliankan_shared::wire::{Reply, ServerMessage, Snapshot};
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::{Error, Message};
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream};

use super::in_time;

/// What browsers report for a connection that ended with no close frame.
const ABNORMAL_CLOSURE: u16 = 1006;

pub(crate) struct Socket(pub(crate) WebSocketStream<MaybeTlsStream<TcpStream>>);

/// A socket in a room. It folds every event into its view, and checks that none is missing.
pub(crate) struct Client {
    pub(crate) socket: Socket,
    pub(crate) view: Snapshot,
}

impl Socket {
    pub(crate) async fn connect(url: &str) -> Self {
        Self::try_connect(url).await.unwrap_or_else(|status| panic!("the socket was refused with {status}"))
    }

    pub(crate) async fn try_connect(url: &str) -> Result<Self, u16> {
        match in_time("a socket", tokio_tungstenite::connect_async_with_config(url, None, true)).await {
            Ok((socket, _)) => Ok(Self(socket)),
            Err(Error::Http(response)) => Err(response.status().as_u16()),
            Err(error) => panic!("{error}"),
        }
    }

    /// If the connection has ended, the next read says so.
    pub(crate) async fn send(&mut self, frame: Value) {
        let _ = self.0.send(Message::text(frame.to_string())).await;
    }

    /// The next message, or the close code.
    pub(crate) async fn try_next(&mut self) -> Result<Value, u16> {
        self.try_next_text().await.map(|text| serde_json::from_str(&text).unwrap())
    }

    pub(crate) async fn next_text(&mut self) -> String {
        self.try_next_text().await.expect("the socket closed")
    }

    async fn try_next_text(&mut self) -> Result<String, u16> {
        let next_frame = async {
            loop {
                match self.0.next().await {
                    Some(Ok(Message::Text(text))) => return Ok(text.to_string()),
                    Some(Ok(Message::Close(Some(frame)))) => return Err(frame.code.into()),
                    Some(Ok(_)) => {}
                    None | Some(Err(_)) => return Err(ABNORMAL_CLOSURE),
                }
            }
        };
        in_time("a frame", next_frame).await
    }

    pub(crate) async fn next(&mut self) -> Value {
        self.try_next().await.expect("the socket closed")
    }

    /// Reads to the end, and returns the close code.
    pub(crate) async fn closed(&mut self) -> u16 {
        loop {
            if let Err(code) = self.try_next().await {
                return code;
            }
        }
    }
}

impl Client {
    pub(crate) async fn new(socket: Socket) -> Self {
        Self::try_new(socket).await.expect("the socket closed")
    }

    pub(crate) async fn try_new(mut socket: Socket) -> Result<Self, u16> {
        let Reply::Snapshot(view) = serde_json::from_value(socket.try_next().await?).unwrap() else {
            panic!("no snapshot")
        };
        Ok(Self { socket, view: *view })
    }

    pub(crate) async fn send(&mut self, command: Value) {
        self.socket.send(command).await;
    }

    /// Sends a command that has no fields.
    pub(crate) async fn say(&mut self, command: &str) {
        self.send(json!({"type": command})).await;
    }

    pub(crate) async fn try_next(&mut self) -> Result<Value, u16> {
        let message = self.socket.try_next().await?;
        if let ServerMessage::Broadcast(broadcast) = serde_json::from_value(message.clone()).unwrap() {
            assert_eq!(broadcast.seq, self.view.room.seq + 1, "an event is missing before {message}");
            self.view.apply(&broadcast);
        }
        Ok(message)
    }

    pub(crate) async fn next(&mut self) -> Value {
        self.try_next().await.expect("the socket closed")
    }

    /// Reads up to the next message of this type. A refusal on the way fails the test.
    pub(crate) async fn until(&mut self, kind: &str) -> Value {
        loop {
            let message = self.next().await;
            if message["type"] == kind {
                return message;
            }
            assert_ne!(message["type"], "refused", "{message}");
        }
    }

    pub(crate) async fn until_view(&mut self, holds: impl Fn(&Snapshot) -> bool) {
        while !holds(&self.view) {
            self.next().await;
        }
    }

    /// Reads everything that the room has sent so far.
    pub(crate) async fn catch_up(&mut self) {
        self.say("ping").await;
        self.until("pong").await;
    }

    pub(crate) async fn refusal_of(&mut self, command: Value) -> Value {
        self.send(command).await;
        self.until("refused").await["reason"].take()
    }

    pub(crate) fn board(&self) -> &Board {
        self.view.own_board().unwrap()
    }

    pub(crate) fn any_link(&self) -> Option<Pair> {
        self.view.own_board()?.links(self.view.room.settings.edge_paths).next()
    }

    /// Makes one legal link, and reads up to its removal and any shuffle that follows.
    pub(crate) async fn link(&mut self) -> Value {
        let [a, b] = self.any_link().unwrap();
        self.send(json!({"type": "link", "a": a, "b": b})).await;
        let removed = self.until("removed").await;
        if self.board().is_dead(self.view.room.settings.edge_paths) {
            self.until("rearranged").await;
        }
        removed
    }

    /// Clears the board, and returns the `finished`.
    pub(crate) async fn clear(&mut self) -> Value {
        while !self.board().is_cleared() {
            self.link().await;
        }
        self.until("finished").await
    }
}
