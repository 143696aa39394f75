//! Stands in for all of another node's rooms, to this node's sockets. When it ends, they are closed and come back.

use std::collections::{HashMap, HashSet};
use std::iter;

use tokio::sync::mpsc;
use uuid::Uuid;

use super::messages::{ToRoom, ToSockets};
use super::pipe::{Pipe, Pipes};
use crate::base::RoomCode;
use crate::rooms::{Audience, ListenerId, Outlet, Output, RoomMessage};

/// When it is full, a socket waits, and so stops reading.
const INBOX_CAPACITY: usize = 1_024;

#[derive(Default)]
struct Caller {
    sockets: HashMap<ListenerId, (RoomCode, Outlet)>,
    /// The sockets that have had their snapshot, and so get their room's events.
    audiences: HashMap<RoomCode, HashSet<ListenerId>>,
}

pub(super) fn spawn(pipes: Pipes, owner: Uuid) -> mpsc::Sender<RoomMessage> {
    let (sender, inbox) = mpsc::channel(INBOX_CAPACITY);
    pipes.clone().spawn(async move {
        let mut pipe = pipes.call(owner).await?;
        let outcome = Caller::default().run(&mut pipe, inbox).await;
        pipe.say_goodbye().await;
        outcome
    });
    sender
}

impl Caller {
    async fn run(mut self, pipe: &mut Pipe, mut inbox: mpsc::Receiver<RoomMessage>) -> anyhow::Result<()> {
        loop {
            tokio::select! {
                activity = pipe.activity() => {
                    for message in pipe.receive::<ToSockets>(activity).await? {
                        self.deliver(message.into());
                    }
                    // Sockets get to write before their queues are filled further.
                    tokio::task::yield_now().await;
                }
                Some(first) = inbox.recv() => {
                    let waiting = iter::once(first).chain(iter::from_fn(|| inbox.try_recv().ok()));
                    pipe.send(waiting.filter_map(|message| self.forward(message))).await?;
                }
            }
        }
    }

    fn forward(&mut self, message: RoomMessage) -> Option<ToRoom> {
        match message {
            RoomMessage::Join(arrival, outlet) => {
                self.sockets.insert(arrival.listener, (arrival.room, outlet));
                Some(ToRoom::Join(arrival))
            }
            RoomMessage::Input { listener, input } => {
                self.sockets.contains_key(&listener).then_some(ToRoom::Input { listener, input })
            }
            RoomMessage::Leave { listener } => {
                self.remove(listener);
                Some(ToRoom::Leave { listener })
            }
            RoomMessage::Player(_) | RoomMessage::Request(..) | RoomMessage::Nudge | RoomMessage::Close => None,
        }
    }

    fn deliver(&mut self, (audience, output): (Audience, Output)) {
        let is_done = |listener: &ListenerId| {
            let queued = self.sockets.get(listener).is_some_and(|(_, outlet)| outlet.offer(audience, output.clone()));
            !queued || matches!(output, Output::Close(_))
        };
        let done: Vec<ListenerId> = match audience {
            Audience::One(listener) => {
                if let Some((room, _)) = self.sockets.get(&listener) {
                    self.audiences.entry(*room).or_default().insert(listener);
                }
                iter::once(listener).filter(is_done).collect()
            }
            Audience::Room(room) => self.audiences.get(&room).into_iter().flatten().copied().filter(is_done).collect(),
        };
        // Each of these sockets closes, and then sends its own `Leave`.
        done.into_iter().for_each(|listener| self.remove(listener));
    }

    fn remove(&mut self, listener: ListenerId) {
        if let Some((room, _)) = self.sockets.remove(&listener)
            && let Some(audience) = self.audiences.get_mut(&room)
            && audience.remove(&listener)
            && audience.is_empty()
        {
            self.audiences.remove(&room);
        }
    }
}
