//! Quick match: a queue in which strangers wait for a rival near their rating.

mod matchmaker;
mod pairing;

use std::sync::Arc;

use chrono::TimeDelta;
use lianliankan_shared::bot::Strength;
use lianliankan_shared::wire::Player;
use tokio::sync::{mpsc, oneshot};
use uuid::Uuid;

use super::ratings::{Ladder, rating_of};
use crate::base::RoomCode;
use crate::rooms::{CloseCode, Node};
use crate::store::{self, QUERY_TIMEOUT, Seeker, with_timeout};
use matchmaker::Matchmaker;

const INBOX_CAPACITY: usize = 256;

/// How a wait ends: with a room, or with a close code.
pub(crate) type WaitOutcome = Result<RoomCode, CloseCode>;

#[derive(Clone)]
pub(crate) struct QuickMatch {
    node: Arc<Node>,
    inbox: mpsc::Sender<QueueCommand>,
}

/// One socket's wait. Dropping it leaves the queue.
pub(crate) struct Ticket {
    id: Uuid,
    pub(crate) rating: i32,
    pub(crate) outcome: oneshot::Receiver<WaitOutcome>,
}

enum QueueCommand {
    Enter(Waiter),
    PlayBot(Uuid, Strength),
}

/// A seeker whose socket is on this node.
struct Waiter {
    seeker: Seeker,
    stored: bool,
    wants_bot: Option<Strength>,
    outcome: oneshot::Sender<WaitOutcome>,
}

impl QuickMatch {
    pub(crate) fn start(node: Arc<Node>) -> Self {
        let (inbox, commands) = mpsc::channel(INBOX_CAPACITY);
        node.spawn_until_stopped(Matchmaker::new(node.clone()).run(commands));
        Self { node, inbox }
    }

    pub(crate) async fn enter(&self, player: Player, ladder: Ladder) -> store::Result<Ticket> {
        let rating = with_timeout(QUERY_TIMEOUT, rating_of(&self.node.store, ladder, player.id)).await?;
        let (id, mode) = (Uuid::new_v4(), ladder.mode());
        let seeker =
            Seeker { ticket: id, node: self.node.id, player, mode, rating, waited: TimeDelta::zero(), room: None };
        let (sender, outcome) = oneshot::channel();
        let waiter = Waiter { seeker, stored: false, wants_bot: None, outcome: sender };
        // If the node is stopping, the dropped sender tells the socket.
        let _ = self.inbox.send(QueueCommand::Enter(waiter)).await;
        Ok(Ticket { id, rating, outcome })
    }

    /// Settles for a bot, unless a person has been found already.
    pub(crate) async fn play_bot(&self, ticket: &Ticket, strength: Strength) {
        let _ = self.inbox.send(QueueCommand::PlayBot(ticket.id, strength)).await;
    }
}
