//! A two-way stream between two nodes, which delivers everything in order or else breaks.
//!
//! NATS delivers at most once, so packets are numbered, and an idle pipe sends empty ones: a lost packet shows as a gap
//! and a lost node as silence. A packet is its number and then its messages, as lines of JSON. No payload says goodbye.

use std::time::Duration;

use anyhow::{Context, bail, ensure};
use async_nats::{Client, Request, Subject, Subscriber};
use futures_util::StreamExt;
use serde::Serialize;
use serde::de::DeserializeOwned;
use tokio::time::{Instant, Interval, MissedTickBehavior, interval, timeout};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;
use uuid::Uuid;

pub(super) const HEARTBEAT: Duration = Duration::from_secs(1);
pub(super) const SILENCE_LIMIT: Duration = Duration::from_secs(3);
/// A packet takes no more messages once it is this large. With the largest snapshot on top, it fits NATS's 1 MiB.
const FULL_PACKET_BYTES: usize = 256 * 1024;

/// Makes this node's pipes.
#[derive(Clone)]
pub(super) struct Pipes {
    pub(super) nats: Client,
    closing: CancellationToken,
    tasks: TaskTracker,
}

pub(super) struct Pipe {
    nats: Client,
    incoming: Subscriber,
    peer: Subject,
    sent: u64,
    received: u64,
    last_heard: Instant,
    heartbeat: Interval,
    closing: CancellationToken,
}

impl Pipes {
    pub(super) fn new(nats: Client) -> Self {
        Self { nats, closing: CancellationToken::new(), tasks: TaskTracker::new() }
    }

    /// Spawns a task that ends when its pipe does.
    pub(super) fn spawn(&self, task: impl Future<Output = anyhow::Result<()>> + Send + 'static) {
        self.tasks.spawn(async {
            if let Err(error) = task.await {
                tracing::info!("a pipe to another node has ended: {error:#}");
            }
        });
    }

    pub(super) async fn listen(&self, node: Uuid) -> anyhow::Result<Subscriber> {
        Ok(self.nats.subscribe(calls_to(node)).await?)
    }

    pub(super) async fn call(&self, node: Uuid) -> anyhow::Result<Pipe> {
        let handshake = async {
            let own = self.nats.new_inbox();
            let incoming = self.nats.subscribe(own.clone()).await?;
            let answer = self.nats.send_request(calls_to(node), Request::new().payload(own.into())).await?;
            Ok(self.pipe(incoming, str::from_utf8(&answer.payload)?))
        };
        timeout(SILENCE_LIMIT, handshake).await.context("the node did not answer")?
    }

    pub(super) async fn answer(&self, call: async_nats::Message) -> anyhow::Result<Pipe> {
        let own = self.nats.new_inbox();
        let incoming = self.nats.subscribe(own.clone()).await?;
        self.nats.publish(call.reply.context("a call without a reply subject")?, own.into()).await?;
        Ok(self.pipe(incoming, str::from_utf8(&call.payload)?))
    }

    pub(super) async fn close(&self) {
        self.closing.cancel();
        self.tasks.close();
        self.tasks.wait().await;
        let _ = self.nats.flush().await;
    }

    fn pipe(&self, incoming: Subscriber, peer: &str) -> Pipe {
        let mut heartbeat = interval(HEARTBEAT);
        heartbeat.set_missed_tick_behavior(MissedTickBehavior::Delay);
        let (nats, closing) = (self.nats.clone(), self.closing.child_token());
        Pipe { nats, incoming, peer: peer.into(), sent: 0, received: 0, last_heard: Instant::now(), heartbeat, closing }
    }
}

/// What a pipe has for its owner. Unlike acting on it, waiting for it is safe to cancel.
pub(super) enum Activity {
    Packet(async_nats::Message),
    Heartbeat,
    Closing,
}

impl Pipe {
    /// Breaks the pipe when cancelled.
    pub(super) fn breaker(&self) -> CancellationToken {
        self.closing.clone()
    }

    pub(super) async fn activity(&mut self) -> Activity {
        tokio::select! {
            biased;
            () = self.closing.cancelled() => Activity::Closing,
            _ = self.heartbeat.tick() => Activity::Heartbeat,
            packet = self.incoming.next() => packet.map_or(Activity::Closing, Activity::Packet),
        }
    }

    /// The messages that `activity` brought, or why the pipe is broken.
    pub(super) async fn receive<T: DeserializeOwned>(&mut self, activity: Activity) -> anyhow::Result<Vec<T>> {
        // Checked for packets too: those that piled up while this node was frozen are stale.
        ensure!(self.last_heard.elapsed() < SILENCE_LIMIT, "the other node fell silent");
        match activity {
            Activity::Closing => bail!("closed by this node"),
            Activity::Heartbeat => self.publish(self.new_packet()).await.map(|()| Vec::new()),
            Activity::Packet(packet) => {
                let mut lines = str::from_utf8(&packet.payload)?.lines();
                let number: u64 = lines.next().context("closed by the other node")?.parse()?;
                ensure!(number == self.received, "a packet was lost");
                (self.received, self.last_heard) = (number + 1, Instant::now());
                Ok(lines.map(serde_json::from_str).collect::<Result<_, _>>()?)
            }
        }
    }

    /// Sends one packet, taking from `messages` only as many as fit.
    pub(super) async fn send(&mut self, messages: impl Iterator<Item = impl Serialize>) -> anyhow::Result<()> {
        ensure!(!self.closing.is_cancelled(), "closed by this node");
        let mut packet = self.new_packet();
        for message in messages {
            packet.push(b'\n');
            serde_json::to_writer(&mut packet, &message)?;
            if packet.len() >= FULL_PACKET_BYTES {
                break;
            }
        }
        self.publish(packet).await
    }

    pub(super) async fn say_goodbye(mut self) {
        let _ = self.publish(Vec::new()).await;
    }

    fn new_packet(&self) -> Vec<u8> {
        self.sent.to_string().into_bytes()
    }

    async fn publish(&mut self, packet: Vec<u8>) -> anyhow::Result<()> {
        self.sent += 1;
        Ok(timeout(HEARTBEAT, self.nats.publish(self.peer.clone(), packet.into())).await.context("NATS is away")??)
    }
}

fn calls_to(node: Uuid) -> String {
    format!("lianliankan.v1.node.{node}")
}
