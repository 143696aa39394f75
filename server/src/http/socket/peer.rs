//! A client's websocket, with what every use of one needs: limits, heartbeats, parsing, joining and closing.

use std::sync::Arc;
use std::time::Duration;

use axum::extract::FromRequestParts;
use axum::extract::ws::{CloseFrame, Message, WebSocket, WebSocketUpgrade};
use axum::http::request::Parts;
use axum::response::Response;
use futures_util::SinkExt;
use lianliankan_shared::Refusal;
use lianliankan_shared::wire::{Command, Player, Reply, Request};
use serde::Serialize;
use tokio::time::{Instant, Interval, MissedTickBehavior, interval_at, timeout};

use crate::http::MAX_MESSAGE_BYTES;
use crate::http::app::App;
use crate::http::limits::{Address, Allowance, Slot, Verdict};
use crate::http::problem::{Problem, ProblemCode};
use crate::meters::Presence;
use crate::rooms::{Frame, Input, close};

/// Most frames are a few hundred bytes. The default of 128 KiB would be most of a connection's memory.
const BUFFER_BYTES: usize = 2 * 1024;
const CLOSE_TIMEOUT: Duration = Duration::from_secs(1);
/// The close code "policy violation".
const FLOODING: u16 = 1008;

/// The close code with which a conversation ends.
pub(super) struct Hangup(pub(super) u16);

pub(super) struct Upgrade(WebSocketUpgrade, App, Arc<Slot>);

pub(super) struct Peer {
    socket: WebSocket,
    heartbeat: Interval,
    /// Whether anything has arrived since the last ping.
    heard: bool,
    allowance: Option<Allowance>,
    _counted: (Arc<Slot>, Presence),
}

/// A socket's first frame.
pub(super) struct Join {
    pub(super) player: Option<Player>,
    pub(super) watch: bool,
}

impl FromRequestParts<App> for Upgrade {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, Problem> {
        let upgrade = WebSocketUpgrade::from_request_parts(parts, app).await?;
        let (slot, &client) =
            parts.extensions.get::<Arc<Slot>>().zip(parts.extensions.get::<Address>()).expect("set by the listener");
        app.limits.new_sockets.check(client)?;
        slot.charge_to(client)?;
        Ok(Self(upgrade, app.clone(), slot.clone()))
    }
}

impl Upgrade {
    pub(super) fn serve<F: Future<Output = ()> + Send + 'static>(
        self,
        talk: impl FnOnce(App, Peer) -> F + Send + 'static,
    ) -> Response {
        let Self(upgrade, app, slot) = self;
        let upgrade = upgrade.read_buffer_size(BUFFER_BYTES).write_buffer_size(BUFFER_BYTES);
        upgrade.max_message_size(MAX_MESSAGE_BYTES).max_frame_size(MAX_MESSAGE_BYTES).on_upgrade(move |socket| {
            let mut heartbeat = interval_at(Instant::now() + app.heartbeat, app.heartbeat);
            heartbeat.set_missed_tick_behavior(MissedTickBehavior::Delay);
            let allowance = app.limits.socket_messages();
            let peer = Peer { socket, heartbeat, heard: true, allowance, _counted: (slot, Presence::socket()) };
            app.sockets.clone().track_future(talk(app, peer))
        })
    }
}

impl Peer {
    /// Waits for `join`, refusing anything else, and looks up its token.
    pub(super) async fn join(&mut self, app: &App) -> Result<Join, Hangup> {
        let first_frames = async {
            loop {
                let Input { reference, command } = self.receive().await?;
                let refusal = match command {
                    Ok(Command::Join { token, watch }) => return Ok((token, watch.unwrap_or(false))),
                    Ok(_) => Refusal::BadMessage { detail: "the first frame must be `join`".into() },
                    Err(refusal) => refusal,
                };
                self.send(&Reply::Refused { reference, refusal }).await?;
            }
        };
        let (token, watch) = timeout(app.heartbeat, first_frames).await.unwrap_or(Err(Hangup(close::NO_JOIN)))?;
        let Some(token) = token else { return Ok(Join { player: None, watch }) };
        let player =
            timeout(app.heartbeat, app.store.player_with_token(&token)).await.map_err(|_| Hangup(close::TRY_AGAIN))?;
        Ok(Join { player: Some(player.map_err(Problem::from)?.ok_or(Hangup(close::UNKNOWN_TOKEN))?), watch })
    }

    /// The next frame from the client. It is safe to cancel: at worst one ping is not sent.
    pub(super) async fn receive(&mut self) -> Result<Input, Hangup> {
        loop {
            tokio::select! {
                biased;
                message = self.socket.recv() => {
                    self.heard = true;
                    match message {
                        Some(Ok(Message::Text(text))) => return self.admit(parse(&text)),
                        Some(Ok(Message::Binary(_))) => return self.admit(bad_message(None, "frames must be text")),
                        Some(Ok(Message::Ping(_) | Message::Pong(_))) => _ = self.charge(None)?,
                        Some(Ok(Message::Close(_))) | None => return Err(Hangup(close::DONE)),
                        // Too large or malformed; after any other error, nobody is left to read the code.
                        Some(Err(_)) => return Err(Hangup(close::BAD_FRAME)),
                    }
                }
                _ = self.heartbeat.tick() => {
                    if !std::mem::take(&mut self.heard) {
                        return Err(Hangup(close::GONE_QUIET));
                    }
                    within(self.heartbeat.period(), self.socket.send(Message::Ping(Default::default()))).await?;
                }
            }
        }
    }

    pub(super) async fn send(&mut self, message: &impl Serialize) -> Result<(), Hangup> {
        self.forward([Frame::json(message)]).await
    }

    /// Writes frames together, up to the first that closes the socket.
    pub(super) async fn forward(&mut self, frames: impl IntoIterator<Item = Frame>) -> Result<(), Hangup> {
        let patience = self.heartbeat.period();
        for frame in frames {
            match frame {
                Frame::Text(text) => within(patience, self.socket.feed(Message::Text(text))).await?,
                Frame::Close(code) => return Err(Hangup(code)),
            }
        }
        within(patience, self.socket.flush()).await
    }

    pub(super) async fn hang_up(mut self, Hangup(code): Hangup) {
        let farewell = async {
            let _ = self.socket.send(Message::Close(Some(CloseFrame { code, reason: Default::default() }))).await;
            // Closing with input unread would reset the connection, and the client could lose the code.
            while let Some(Ok(_)) = self.socket.recv().await {}
        };
        let _ = timeout(CLOSE_TIMEOUT, farewell).await;
    }

    fn admit(&self, input: Input) -> Result<Input, Hangup> {
        let is_allowed = self.charge(input.command.as_ref().ok())?;
        Ok(if is_allowed { input } else { Input { command: Err(Refusal::RateLimited), ..input } })
    }

    /// Whether the socket's allowance covers another frame.
    fn charge(&self, command: Option<&Command>) -> Result<bool, Hangup> {
        match self.allowance.as_ref().map(|allowance| allowance.spend(command)) {
            None | Some(Verdict::Admit) => Ok(true),
            Some(Verdict::Refuse) => Ok(false),
            Some(Verdict::HangUp) => Err(Hangup(FLOODING)),
        }
    }
}

impl From<Problem> for Hangup {
    fn from(problem: Problem) -> Self {
        Self(match problem.code {
            ProblemCode::NotFound => close::NO_SUCH_ROOM,
            ProblemCode::Forbidden => close::NOT_ALLOWED,
            _ => close::TRY_AGAIN,
        })
    }
}

/// A client that does not read must not hold its task for ever.
async fn within(patience: Duration, write: impl Future<Output = Result<(), axum::Error>>) -> Result<(), Hangup> {
    timeout(patience, write).await.ok().and_then(Result::ok).ok_or(Hangup(close::GONE_QUIET))
}

fn parse(text: &str) -> Input {
    match serde_json::from_str::<Request>(text) {
        Ok(Request { reference, command }) => Input { reference, command: Ok(command) },
        Err(error) => {
            let reference =
                serde_json::from_str::<serde_json::Value>(text).ok().and_then(|frame| frame["ref"].as_i64());
            bad_message(reference, &error.to_string())
        }
    }
}

fn bad_message(reference: Option<i64>, detail: &str) -> Input {
    /// serde quotes the input, which could be as long as a frame.
    const MAX_DETAIL_CHARS: usize = 400;
    Input { reference, command: Err(Refusal::BadMessage { detail: detail.chars().take(MAX_DETAIL_CHARS).collect() }) }
}
