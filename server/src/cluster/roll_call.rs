//! Whether every node can be reached. If one cannot, its players may be cut off from this node's rooms.

use std::sync::Arc;
use std::time::Duration;

use async_nats::connection::State;
use async_nats::{Client, Subscriber};
use futures_util::StreamExt;
use futures_util::future::join_all;
use tokio::time::{sleep, timeout};
use uuid::Uuid;

use crate::rooms::Node;

const INTERVAL: Duration = Duration::from_millis(250);
const ANSWER_TIMEOUT: Duration = Duration::from_millis(500);
/// A node that has just left in good order misses one call.
const MISSES_TO_COUNT: u32 = 2;

pub(super) fn subject(node: Uuid) -> String {
    format!("lianliankan.v1.roll-call.{node}")
}

pub(super) async fn keep_answering(nats: Client, mut calls: Subscriber) {
    while let Some(call) = calls.next().await {
        if let Some(caller) = call.reply {
            let _ = nats.publish(caller, Default::default()).await;
        }
    }
}

pub(super) async fn keep_calling(nats: Client, node: Arc<Node>) {
    let mut misses = 0_u32;
    loop {
        sleep(INTERVAL).await;
        misses = if are_all_there(&nats, &node).await { 0 } else { misses.saturating_add(1) };
        node.outage.set_nodes_cut_off(misses >= MISSES_TO_COUNT);
    }
}

/// A dead node counts until its lease has run out.
async fn are_all_there(nats: &Client, node: &Node) -> bool {
    let Ok(Ok(others)) = timeout(ANSWER_TIMEOUT, node.store.other_nodes(node.id)).await else { return false };
    let answers = async |other| {
        let call = nats.request(subject(other), Default::default());
        matches!(timeout(ANSWER_TIMEOUT, call).await, Ok(Ok(_)))
    };
    nats.connection_state() == State::Connected && !join_all(others.into_iter().map(answers)).await.contains(&false)
}
