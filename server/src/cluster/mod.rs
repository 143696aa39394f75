//! Several servers as one. A room lives on one node, by a lease in PostgreSQL; NATS carries its sockets' traffic.
//!
//! A socket whose room is elsewhere is given the inbox of a `caller` instead of the room's own. At the other end of a
//! `pipe`, a `callee` plays the sockets' part to the room. Neither the socket nor the room can tell.

mod callee;
mod caller;
mod lease;
mod messages;
mod pipe;
mod requests;
mod roll_call;

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use anyhow::Context;
use async_nats::connection::State;
use async_nats::{ConnectOptions, ServerAddr, Subscriber};
use futures_util::StreamExt;
use percent_encoding::percent_decode_str;
use tokio::sync::mpsc;
use uuid::Uuid;

use crate::base::RoomCode;
use crate::rooms::{CloseCode, PlayerChange, RoomMessage, Rooms, SeatAnswer, SeatRequest};
use crate::store::{QUERY_TIMEOUT, RoomLocation, with_timeout};
use pipe::Pipes;

const PLAYERS_SUBJECT: &str = "lianliankan.v1.players";
/// A room can be taken by another node between looking and waking it, but hardly again and again.
const ATTEMPTS_TO_FIND: usize = 3;

#[derive(Clone)]
pub(crate) struct Cluster {
    rooms: Rooms,
    pipes: Pipes,
    /// By the node that they call.
    callers: Arc<Mutex<HashMap<Uuid, mpsc::Sender<RoomMessage>>>>,
}

impl Cluster {
    /// `nats_url` may list several servers, with commas between.
    pub(crate) async fn join(nats_url: &str, rooms: Rooms) -> anyhow::Result<Self> {
        let nats = connect(nats_url).await.context("cannot connect to NATS; check --nats-url")?;
        let (node, pipes) = (rooms.node.clone(), Pipes::new(nats));
        node.spawn_until_stopped(callee::answer_calls(pipes.clone(), pipes.listen(node.id).await?, rooms.clone()));
        node.spawn_until_stopped(follow_players(pipes.nats.subscribe(PLAYERS_SUBJECT).await?, rooms.clone()));
        let requests = pipes.nats.subscribe(requests::subject(node.id)).await?;
        node.spawn_until_stopped(requests::keep_answering(pipes.nats.clone(), requests, rooms.clone()));
        // It outlives the rooms, so that a node which is stopping is not taken for one that is cut off.
        tokio::spawn(roll_call::keep_answering(
            pipes.nats.clone(),
            pipes.nats.subscribe(roll_call::subject(node.id)).await?,
        ));
        node.spawn_until_stopped(roll_call::keep_calling(pipes.nats.clone(), node.clone()));
        pipes.nats.flush().await?;
        lease::hold(rooms.clone()).await.context("cannot take a lease in the database")?;
        Ok(Self { rooms, pipes, callers: Arc::default() })
    }

    /// Tells the other nodes that this one has gone, so that their sockets need not wait to find out.
    pub(crate) async fn leave(&self) {
        self.pipes.close().await;
    }

    pub(crate) fn is_connected(&self) -> bool {
        self.pipes.nats.connection_state() == State::Connected
    }

    /// An inbox that leads to the room, wherever it is, or why there is none. A sleeping room is woken here.
    pub(crate) async fn inbox(&self, code: RoomCode) -> Result<mpsc::Sender<RoomMessage>, CloseCode> {
        if let Some(inbox) = self.rooms.inbox_if_awake(code) {
            return Ok(inbox);
        }
        let node = &self.rooms.node;
        for _ in 0..ATTEMPTS_TO_FIND {
            let location = with_timeout(QUERY_TIMEOUT, node.store.room_location(code)).await;
            let inbox = match location.or(Err(CloseCode::TryAgain))? {
                RoomLocation::Gone => return Err(CloseCode::NoSuchRoom),
                RoomLocation::AwakeOn(owner) if owner != node.id => Some(self.caller_to(owner)),
                RoomLocation::AwakeOn(_) | RoomLocation::Asleep => self.rooms.try_wake(code).await,
            };
            if let Some(inbox) = inbox {
                return Ok(inbox);
            }
        }
        Err(CloseCode::TryAgain)
    }

    /// As [`Rooms::ask`], of a room on the node `owner`.
    pub(crate) async fn ask(&self, owner: Uuid, request: SeatRequest) -> Option<SeatAnswer> {
        requests::ask(&self.pipes.nats, owner, request).await
    }

    /// Tells the other nodes. If that is lost, a seat shows the old name until its player next joins.
    pub(crate) async fn player_changed(&self, change: &PlayerChange) {
        if let (true, Ok(json)) = (self.is_connected(), serde_json::to_vec(change)) {
            let _ = self.pipes.nats.publish(PLAYERS_SUBJECT, json.into()).await;
        }
    }

    fn caller_to(&self, owner: Uuid) -> mpsc::Sender<RoomMessage> {
        let mut callers = self.callers.lock().unwrap_or_else(PoisonError::into_inner);
        callers.retain(|_, inbox| !inbox.is_closed());
        callers.entry(owner).or_insert_with(|| caller::spawn(self.pipes.clone(), owner)).clone()
    }
}

async fn connect(urls: &str) -> anyhow::Result<async_nats::Client> {
    let servers = urls.split(',').map(|url| url.trim().parse()).collect::<Result<Vec<ServerAddr>, _>>()?;
    let options = ConnectOptions::new().name("lianliankan").no_echo().ping_interval(pipe::SILENCE_LIMIT);
    // The client does not take credentials from the URL by itself.
    let decoded = |text| percent_decode_str(text).decode_utf8_lossy().into_owned();
    let options = match servers.first().map(|server| (server.username(), server.password())) {
        Some((Some(user), Some(password))) => options.user_and_password(decoded(user), decoded(password)),
        Some((Some(token), None)) => options.token(decoded(token)),
        _ => options,
    };
    Ok(options
        .reconnect_delay_callback(|attempt| pipe::HEARTBEAT * u32::from(attempt > 1) / 2)
        .connect(servers)
        .await?)
}

async fn follow_players(mut changes: Subscriber, rooms: Rooms) {
    while let Some(message) = changes.next().await {
        if let Ok(change) = serde_json::from_slice(&message.payload) {
            rooms.player_changed(change).await;
        }
    }
}
