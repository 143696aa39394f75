//! Requests to another node's rooms.

use async_nats::{Client, Subscriber};
use futures_util::StreamExt;
use uuid::Uuid;

use crate::rooms::{Rooms, SeatAnswer, SeatRequest};

/// More wait in the NATS client's own buffer, which has a bound too.
const CONCURRENT_REQUESTS: usize = 256;

pub(super) fn subject(node: Uuid) -> String {
    format!("lianliankan.v1.requests.{node}")
}

pub(super) async fn ask(nats: &Client, node: Uuid, request: SeatRequest) -> Option<SeatAnswer> {
    let reply = nats.request(subject(node), serde_json::to_vec(&request).ok()?.into()).await.ok()?;
    serde_json::from_slice(&reply.payload).ok().flatten()
}

pub(super) async fn keep_answering(nats: Client, requests: Subscriber, rooms: Rooms) {
    requests.for_each_concurrent(CONCURRENT_REQUESTS, |message| answer(&nats, &rooms, message)).await;
}

/// Answers null if the room is not on this node, so that the asking node can look for it again at once.
async fn answer(nats: &Client, rooms: &Rooms, message: async_nats::Message) {
    let answer = match serde_json::from_slice(&message.payload) {
        Ok(request) => rooms.ask(request).await,
        Err(_) => None,
    };
    if let (Some(subject), Ok(json)) = (message.reply, serde_json::to_vec(&answer)) {
        let _ = nats.publish(subject, json.into()).await;
    }
}
