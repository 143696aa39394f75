//! Stands in for all of another node's sockets, to this node's rooms.

use std::collections::HashMap;
use std::iter;
use std::sync::Arc;

use async_nats::Subscriber;
use futures_util::StreamExt;
use tokio::sync::mpsc;

use super::messages::{ToRoom, ToSockets};
use super::pipe::{Pipe, Pipes};
use crate::rooms::{Audience, CloseCode, ListenerId, Outlet, Output, Relay, RoomMessage, Rooms};

/// Many seconds of a busy node's events. If it fills, the pipe breaks.
const RELAY_CAPACITY: usize = 1 << 16;

struct Callee {
    rooms: Rooms,
    relay: Arc<Relay>,
    /// The room that each of the other node's sockets is in.
    inboxes: HashMap<ListenerId, mpsc::Sender<RoomMessage>>,
}

pub(super) async fn answer_calls(pipes: Pipes, mut calls: Subscriber, rooms: Rooms) {
    while let Some(call) = calls.next().await {
        let (pipes, rooms) = (pipes.clone(), rooms.clone());
        pipes.clone().spawn(async move {
            let mut pipe = pipes.answer(call).await?;
            let (queue, outputs) = mpsc::channel(RELAY_CAPACITY);
            let relay = Arc::new(Relay { queue, broken: pipe.breaker() });
            let outcome = Callee { rooms, relay, inboxes: HashMap::new() }.run(&mut pipe, outputs).await;
            pipe.say_goodbye().await;
            outcome
        });
    }
}

impl Callee {
    async fn run(mut self, pipe: &mut Pipe, mut outputs: mpsc::Receiver<(Audience, Output)>) -> anyhow::Result<()> {
        loop {
            tokio::select! {
                activity = pipe.activity() => {
                    for message in pipe.receive(activity).await? {
                        self.pass_on(message);
                    }
                }
                Some(first) = outputs.recv() => {
                    // Nothing queued after a lost output may be sent.
                    let next = || outputs.try_recv().ok().filter(|_| !self.relay.broken.is_cancelled());
                    pipe.send(iter::once(first).chain(iter::from_fn(next)).map(ToSockets::from)).await?;
                }
            }
        }
    }

    fn pass_on(&mut self, message: ToRoom) {
        let outlet = || Outlet::Relay(self.relay.clone());
        let (listener, message) = match message {
            ToRoom::Join(arrival) => {
                self.inboxes.insert(arrival.listener, self.rooms.inbox(arrival.room));
                (arrival.listener, RoomMessage::Join(arrival, outlet()))
            }
            ToRoom::Input { listener, input } => (listener, RoomMessage::Input { listener, input }),
            ToRoom::Leave { listener } => return self.leave(listener),
        };
        // Waiting for one busy room would hold up all the others, so the socket is sent to reconnect instead.
        if self.inboxes.get(&listener).is_some_and(|inbox| inbox.try_send(message).is_err()) {
            outlet().offer(Audience::One(listener), Output::Close(CloseCode::TryAgain));
            self.leave(listener);
        }
    }

    fn leave(&mut self, listener: ListenerId) {
        if let Some(inbox) = self.inboxes.remove(&listener) {
            tokio::spawn(async move { drop(inbox.send(RoomMessage::Leave { listener }).await) });
        }
    }
}

impl Drop for Callee {
    fn drop(&mut self) {
        for listener in self.inboxes.keys().copied().collect::<Vec<_>>() {
            self.leave(listener);
        }
    }
}
