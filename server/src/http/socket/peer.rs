//! A client's websocket, with what every use of one needs: limits, heartbeats, parsing, joining and closing.

use std::sync::Arc;
use std::time::Duration;

use axum::body::Body;
use axum::extract::FromRequest;
use axum::response::Response;
use hyper::upgrade::OnUpgrade;
use lianliankan_shared::Refusal;
use lianliankan_shared::wire::{Command, Player, Reply, Request};
use serde::Serialize;
use tokio::time::{Instant, Interval, MissedTickBehavior, interval_at, timeout};
use tungstenite::handshake::server::create_response_with_body;
use tungstenite::protocol::CloseFrame;
use tungstenite::{Error, Message};

use super::wire::Wire;
use crate::http::app::App;
use crate::http::limits::{Address, Allowance, Slot, Verdict};
use crate::http::problem::{Problem, ProblemCode};
use crate::meters::Presence;
use crate::rooms::{Frame, Input, close};

/// Frames that are waiting are written together, until they come to this much.
const FULL_WRITE_BYTES: usize = 16 * 1024;
const CLOSE_TIMEOUT: Duration = Duration::from_secs(1);

/// The close code with which a conversation ends.
pub(super) struct Hangup(pub(super) u16);

pub(super) struct Upgrade {
    response: Response,
    upgraded: OnUpgrade,
    app: App,
    slot: Arc<Slot>,
}

pub(super) struct Peer {
    wire: Wire,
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

impl FromRequest<App> for Upgrade {
    type Rejection = Problem;

    async fn from_request(request: axum::extract::Request, app: &App) -> Result<Self, Problem> {
        let response = create_response_with_body(&request, Body::empty)
            .map_err(|error| Problem::new(ProblemCode::BadRequest, error.to_string()))?;
        let known = request.extensions();
        let (slot, &client) = known.get::<Arc<Slot>>().zip(known.get::<Address>()).expect("set by the listener");
        app.limits.new_sockets.check(client)?;
        slot.charge_to(client)?;
        Ok(Self { response, app: app.clone(), slot: slot.clone(), upgraded: hyper::upgrade::on(request) })
    }
}

impl Upgrade {
    /// The peer is boxed, or each future that it is moved through would keep room for it.
    pub(super) fn serve<F: Future<Output = ()> + Send + 'static>(
        self,
        talk: impl FnOnce(App, Box<Peer>) -> F + Send + 'static,
    ) -> Response {
        let Self { response, upgraded, app, slot } = self;
        app.sockets.clone().spawn(async move {
            let Ok(peer) = upgraded.await.map(|upgraded| Box::new(Peer::new(Wire::new(upgraded), &app, slot))) else {
                return;
            };
            talk(app, peer).await;
        });
        response
    }
}

impl Peer {
    fn new(wire: Wire, app: &App, slot: Arc<Slot>) -> Self {
        let mut heartbeat = interval_at(Instant::now() + app.heartbeat, app.heartbeat);
        heartbeat.set_missed_tick_behavior(MissedTickBehavior::Delay);
        let allowance = app.limits.socket_messages();
        Self { wire, heartbeat, heard: true, allowance, _counted: (slot, Presence::socket()) }
    }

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
        let (token, watch) = timeout(app.heartbeat, first_frames).await.unwrap_or(Err(Hangup(close::MISCONDUCT)))?;
        let Some(token) = token else { return Ok(Join { player: None, watch }) };
        let player =
            timeout(app.heartbeat, app.store.player_with_token(&token)).await.map_err(|_| Hangup(close::TRY_AGAIN))?;
        Ok(Join { player: Some(player.map_err(Problem::from)?.ok_or(Hangup(close::UNKNOWN_TOKEN))?), watch })
    }

    /// The next frame from the client. It is safe to cancel: at worst a ping or a pong waits for the next write.
    pub(super) async fn receive(&mut self) -> Result<Input, Hangup> {
        loop {
            tokio::select! {
                biased;
                message = self.wire.receive() => {
                    self.heard = true;
                    match message {
                        Ok(Message::Text(text)) => return self.admit(parse(&text)),
                        Ok(Message::Binary(_)) => return self.admit(bad_message(None, "frames must be text")),
                        Ok(Message::Close(_)) => return Err(Hangup(close::DONE)),
                        Ok(Message::Ping(payload)) => self.wire.queue_control(Message::Pong(payload)),
                        Ok(Message::Pong(_) | Message::Frame(_)) => {}
                        Err(Error::Protocol(_)) => return Err(Hangup(close::MALFORMED)),
                        Err(Error::Utf8(_)) => return Err(Hangup(close::NOT_UTF8)),
                        // Or the connection has failed, and nobody is left to read the code.
                        Err(_) => return Err(Hangup(close::TOO_LARGE)),
                    }
                    self.charge(None)?;
                }
                _ = self.heartbeat.tick() => {
                    if !std::mem::take(&mut self.heard) {
                        return Err(Hangup(close::GONE_QUIET));
                    }
                    self.wire.queue_control(Message::Ping(Default::default()));
                }
            }
            self.flush().await?;
        }
    }

    pub(super) async fn send(&mut self, message: &impl Serialize) -> Result<(), Hangup> {
        self.forward([Frame::json(message)]).await
    }

    /// Writes frames together, up to the first that closes the socket.
    pub(super) async fn forward(&mut self, frames: impl IntoIterator<Item = Frame>) -> Result<(), Hangup> {
        for frame in frames {
            let unsent = match frame {
                Frame::Text(text) => self.wire.queue_text(&text),
                Frame::Close(code) => return Err(Hangup(code)),
            };
            if unsent >= FULL_WRITE_BYTES {
                self.flush().await?;
            }
        }
        self.flush().await
    }

    pub(super) async fn hang_up(&mut self, Hangup(code): Hangup) {
        self.wire.queue_control(Message::Close(Some(CloseFrame { code: code.into(), reason: Default::default() })));
        let _ = timeout(CLOSE_TIMEOUT, self.wire.finish()).await;
    }

    /// A client that does not read must not hold its task for ever.
    async fn flush(&mut self) -> Result<(), Hangup> {
        let flushed = timeout(self.heartbeat.period(), self.wire.flush()).await;
        flushed.ok().and_then(Result::ok).ok_or(Hangup(close::GONE_QUIET))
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
            Some(Verdict::HangUp) => Err(Hangup(close::MISCONDUCT)),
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
