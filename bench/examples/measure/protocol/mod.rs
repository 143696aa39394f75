//! How two players get into a room on each kind of server, and what they say there.

pub(crate) mod game;
pub(crate) mod references;

use anyhow::{Context, Result, bail};
use futures_util::StreamExt;
use serde_json::Value;
use tokio::net::TcpStream;
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;

pub(crate) type Socket = WebSocketStream<TcpStream>;

/// What the players of one room know.
pub(crate) trait Script: Send {
    /// `None` until the server has sent a board that has a move.
    fn next_move(&self) -> Option<Move>;

    /// Takes in a frame that has reached a seat. It fails if an event is missing or a move was refused.
    fn read(&mut self, seat: usize, frame: Message) -> Result<Heard>;
}

/// What the browser sends for a move in a duel.
#[derive(Clone)]
pub(crate) struct Move {
    /// When the first tile is picked.
    pub(crate) select: Message,
    pub(crate) link: Message,
    /// Straight after the link.
    pub(crate) deselect: Message,
}

pub(crate) enum Heard {
    Move,
    /// To be answered with this.
    Question(Message),
    Other,
}

pub(crate) fn http() -> Result<reqwest::Client> {
    Ok(reqwest::Client::builder().no_proxy().build()?)
}

pub(crate) async fn fetch(request: reqwest::RequestBuilder) -> Result<Value> {
    Ok(request.send().await?.error_for_status()?.json().await?)
}

pub(crate) fn text<'a>(object: &'a Value, field: &str) -> Result<&'a str> {
    object[field].as_str().with_context(|| format!("no `{field}` in {object}"))
}

/// The next text or binary frame. Pings are answered on the way. It is safe to cancel.
pub(crate) async fn receive(socket: &mut Socket) -> Result<Message> {
    loop {
        match socket.next().await.context("the server has gone")?? {
            Message::Close(reason) => bail!("the server closed a socket: {reason:?}"),
            frame @ (Message::Text(_) | Message::Binary(_)) => return Ok(frame),
            _ => {}
        }
    }
}

pub(crate) async fn connect(address: &str, path: &str) -> Result<Socket> {
    let stream = TcpStream::connect(address).await?;
    stream.set_nodelay(true)?;
    // The default buffer is 128 KiB, and is cleared before every read.
    let config = WebSocketConfig::default().read_buffer_size(2 * 1024);
    Ok(tokio_tungstenite::client_async_with_config(format!("ws://{address}{path}"), stream, Some(config)).await?.0)
}
