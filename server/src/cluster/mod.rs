//! Several servers as one. A room lives on one node, by a lease in PostgreSQL; NATS carries its sockets' traffic.
//!
//! A socket whose room is elsewhere is given the inbox of a `caller` instead of the room's own. At the other end of a
//! `pipe`, a `callee` plays the sockets' part to the room. Neither the socket nor the room can tell.

mod callee;
mod caller;
mod directory;
mod lease;
mod messages;
mod pipe;
mod requests;
mod roll_call;

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use anyhow::Context;
use async_nats::connection::State;
use async_nats::{ConnectOptions, ServerAddr};
use percent_encoding::percent_decode_str;
use tokio::sync::mpsc;
use uuid::Uuid;

use crate::rooms::{RoomMessage, Rooms};
pub(crate) use directory::RoomDirectory;
use pipe::Pipes;

#[derive(Clone)]
pub(crate) struct Cluster {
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
        let requests = pipes.nats.subscribe(requests::subject(node.id)).await?;
        node.spawn_until_stopped(requests::keep_answering(pipes.nats.clone(), requests, rooms.clone()));
        // This task outlives the rooms, so that other nodes do not mistake a stopping node for one that is cut off.
        tokio::spawn(roll_call::keep_answering(
            pipes.nats.clone(),
            pipes.nats.subscribe(roll_call::subject(node.id)).await?,
        ));
        node.spawn_until_stopped(roll_call::keep_calling(pipes.nats.clone(), node.clone()));
        pipes.nats.flush().await?;
        lease::hold(rooms).await.context("cannot take a lease in the database")?;
        Ok(Self { pipes, callers: Arc::default() })
    }

    /// Tells the other nodes that this one has gone, so that their sockets need not wait to find out.
    pub(crate) async fn leave(&self) {
        self.pipes.close().await;
    }

    pub(crate) fn is_connected(&self) -> bool {
        self.pipes.nats.connection_state() == State::Connected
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
