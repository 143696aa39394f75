//! A client's websocket, with what every use of one needs: limits, heartbeats, parsing, joining and closing.

use std::sync::Arc;
use std::time::Duration;

use futures_util::FutureExt;
use futures_util::future::OptionFuture;
use lianliankan_shared::Refusal;
use lianliankan_shared::wire::{Command, Player, Reply, Request};
use serde::Serialize;
use tokio::time::{Instant, Interval, MissedTickBehavior, interval_at, timeout};
use tokio_tungstenite::tungstenite::{self, Error, Message};

use super::stream::Stream;
use super::token::WatchedToken;
use crate::base::metrics::Counted;
use crate::base::{Address, CostAccount};
use crate::http::app::App;
use crate::http::limits::{Admission, Allowance, Slot};
use crate::http::problem::{Problem, ProblemCode};
use crate::rooms::{CloseCode, Input, Output};

const CLOSE_TIMEOUT: Duration = Duration::from_secs(1);
// On the async workers. A message that comes in has its room's step too.
const RECEIVING: Duration = Duration::from_micros(25);
const SENDING: Duration = Duration::from_micros(10);
const A_BYTE: Duration = Duration::from_nanos(10);

/// Whatever fails here gives the code to [close](Self::close) with.
pub(super) struct Client {
    stream: Stream,
    heartbeat: Interval,
    /// Whether anything has arrived since the last ping.
    heard: bool,
    allowance: Option<Allowance>,
    pub(super) address: Address,
    pub(super) cost_account: CostAccount,
    /// Whether a message has been read since the cost account was last checked for an overdraft.
    has_spoken: bool,
    /// From `join` on, if that had a token.
    token: Option<Box<WatchedToken>>,
    _counted: (Arc<Slot>, Counted),
}

/// A socket's first message.
pub(super) struct Join {
    pub(super) player: Option<Player>,
    pub(super) watch: bool,
}

impl Client {
    pub(super) fn new(stream: Stream, app: &App, address: Address, slot: Arc<Slot>) -> Self {
        let mut heartbeat = interval_at(Instant::now() + app.heartbeat, app.heartbeat);
        heartbeat.set_missed_tick_behavior(MissedTickBehavior::Delay);
        let (allowance, cost_account) =
            (app.limits.socket_messages(), app.rooms.node.players.cost_account(Some(address), None));
        let _counted = (slot, Counted::socket());
        Self {
            stream,
            heartbeat,
            heard: true,
            allowance,
            address,
            cost_account,
            has_spoken: false,
            token: None,
            _counted,
        }
    }

    /// Waits for `join`, and looks up its token.
    pub(super) async fn join(&mut self, app: &App) -> Result<Join, CloseCode> {
        let (token, watch) =
            timeout(app.heartbeat, self.refuse_until_join()).await.or(Err(CloseCode::Misconduct))??;
        let Some(token) = token else {
            let stranger = Join { player: None, watch };
            return if app.site.settings.members_only { Err(CloseCode::UnknownToken) } else { Ok(stranger) };
        };
        let player = self.token.insert(Box::new(WatchedToken::new(app, token))).look_up().await?.player;
        if !watch {
            self.cost_account = app.rooms.node.players.cost_account(Some(self.address), Some(player.id));
        }
        Ok(Join { player: Some(player), watch })
    }

    /// The next message from the client. It is safe to cancel: at worst a ping or a pong waits for the next write.
    pub(super) async fn receive(&mut self) -> Result<Input, CloseCode> {
        let limit = self.heartbeat.period();
        loop {
            if self.has_spoken {
                self.cost_account.keep_pace().await;
                self.has_spoken = false;
            }
            if let Some(token) = &mut self.token {
                token.check().await?;
            }
            tokio::select! {
                biased;
                Some(()) = OptionFuture::from(self.token.as_mut().map(|token| token.may_have_changed())) => {}
                message = self.stream.receive() => {
                    let message = message.map_err(close_code_for)?;
                    (self.heard, self.has_spoken) = (true, true);
                    self.cost_account.charge_serving(RECEIVING + A_BYTE * message.len() as u32);
                    match message {
                        Message::Text(text) => return self.admit(parse(&text)),
                        Message::Binary(_) => return self.admit(bad_message(None, "frames must be text")),
                        Message::Close(_) => return Err(CloseCode::Done),
                        Message::Ping(_) | Message::Pong(_) | Message::Frame(_) => self.charge(None)?,
                    };
                    in_time(limit, self.stream.flush()).await?;
                }
                _ = self.heartbeat.tick() => {
                    if !std::mem::take(&mut self.heard) {
                        return Err(CloseCode::Silent);
                    }
                    in_time(limit, self.stream.ping()).await?;
                }
            }
        }
    }

    pub(super) async fn send(&mut self, message: &impl Serialize) -> Result<(), CloseCode> {
        self.forward([Output::json(message)]).await
    }

    /// For a socket that takes no commands.
    pub(super) async fn answer_only_pings(&mut self, Input { reference, command, .. }: Input) -> Result<(), CloseCode> {
        let reply = match command {
            Ok(Command::Ping) => Reply::Pong,
            Ok(_) => Reply::Refused { reference, refusal: Refusal::NotAllowed },
            Err(refusal) => Reply::Refused { reference, refusal },
        };
        self.send(&reply).await
    }

    /// Writes messages together, up to the first output that closes the socket.
    pub(super) async fn forward(&mut self, outputs: impl IntoIterator<Item = Output>) -> Result<(), CloseCode> {
        let limit = self.heartbeat.period();
        for output in outputs {
            match output {
                Output::Text(text) => {
                    self.cost_account.keep_pace().await;
                    self.cost_account.charge_serving(SENDING + A_BYTE * text.len() as u32);
                    in_time(limit, self.stream.feed_text(&text)).await?;
                }
                Output::Close(code) => return Err(code),
            }
        }
        in_time(limit, self.stream.flush()).await
    }

    pub(super) async fn close(&mut self, code: CloseCode) {
        let _ = timeout(CLOSE_TIMEOUT, self.stream.close(code)).await;
    }

    /// Returns the token, and whether to watch.
    async fn refuse_until_join(&mut self) -> Result<(Option<String>, bool), CloseCode> {
        loop {
            let Input { reference, command, .. } = self.receive().await?;
            let refusal = match command {
                Ok(Command::Join { token, watch }) => return Ok((token, watch.unwrap_or(false))),
                Ok(_) => Refusal::BadMessage { detail: "the first frame must be `join`".into() },
                Err(refusal) => refusal,
            };
            self.send(&Reply::Refused { reference, refusal }).await?;
        }
    }

    fn admit(&self, input: Input) -> Result<Input, CloseCode> {
        // Clients count on a pong for each ping, and it costs no more than a refusal would.
        let is_allowed = self.charge(input.command.as_ref().ok())? || input.command == Ok(Command::Ping);
        Ok(if is_allowed { input } else { Input { command: Err(Refusal::RateLimited), ..input } })
    }

    /// Whether the socket's allowance covers another message.
    fn charge(&self, command: Option<&Command>) -> Result<bool, CloseCode> {
        match self.allowance.as_ref().map(|allowance| allowance.spend(command)) {
            None | Some(Admission::Admit) => Ok(true),
            Some(Admission::Refuse) => Ok(false),
            Some(Admission::Close) => Err(CloseCode::Misconduct),
        }
    }
}

impl From<Problem> for CloseCode {
    fn from(problem: Problem) -> Self {
        match problem.code {
            ProblemCode::NotFound => Self::NoSuchRoom,
            ProblemCode::Unauthorized => Self::UnknownToken,
            ProblemCode::Forbidden => Self::NotAllowed,
            ProblemCode::Suspended => Self::Suspended,
            _ => Self::TryAgain,
        }
    }
}

/// A client that does not read must not hold its task for ever.
fn in_time(
    limit: Duration,
    write: impl Future<Output = tungstenite::Result<()>>,
) -> impl Future<Output = Result<(), CloseCode>> {
    timeout(limit, write).map(|written| written.ok().and_then(Result::ok).ok_or(CloseCode::Silent))
}

fn close_code_for(error: Error) -> CloseCode {
    match error {
        Error::Protocol(_) => CloseCode::Malformed,
        Error::Utf8(_) => CloseCode::NotUtf8,
        // Any other error is a failed connection, so no client is left to read the code.
        _ => CloseCode::TooLarge,
    }
}

fn parse(text: &str) -> Input {
    match serde_json::from_str(text) {
        Ok(Request { reference, seen, command }) => Input { reference, seen, command: Ok(command) },
        Err(error) => {
            let reference =
                serde_json::from_str::<serde_json::Value>(text).ok().and_then(|frame| frame["ref"].as_i64());
            bad_message(reference, &error.to_string())
        }
    }
}

fn bad_message(reference: Option<i64>, detail: &str) -> Input {
    /// serde quotes the input, which could be as long as a message.
    const MAX_DETAIL_CHARS: usize = 400;
    let detail = detail.chars().take(MAX_DETAIL_CHARS).collect();
    Input { reference, seen: None, command: Err(Refusal::BadMessage { detail }) }
}
