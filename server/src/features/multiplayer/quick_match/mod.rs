//! Quick match: a queue in which strangers wait for a rival near their rating.

mod matchmaker;
mod no_shows;
mod pairing;

use std::sync::Arc;

use chrono::{TimeDelta, Utc};
use lianliankan_shared::Ms;
use lianliankan_shared::bot::Strength;
use lianliankan_shared::room::SeatStatus;
use lianliankan_shared::wire::{Phase, Player, RoomState};
use tokio::sync::{mpsc, oneshot};
use uuid::Uuid;

use crate::base::RoomCode;
use crate::features::players::seats::Seats;
use crate::features::rankings::ratings::{Ladder, rating_of};
use crate::rooms::{CloseCode, Node, SeatAction};
use crate::store::{self, QUERY_TIMEOUT, Seeker, Transaction, with_timeout};
use matchmaker::Matchmaker;
pub(in crate::features) use no_shows::ForgiveMisses;

const INBOX_CAPACITY: usize = 256;

/// How a wait ends: with a room, or with a close code.
pub(crate) type WaitOutcome = Result<RoomCode, CloseCode>;

#[derive(Clone)]
pub(crate) struct QuickMatch {
    node: Arc<Node>,
    seats: Seats,
    inbox: mpsc::Sender<QueueCommand>,
}

/// One socket's wait. Dropping it leaves the queue.
pub(crate) struct Ticket {
    id: Uuid,
    pub(crate) rating: i32,
    /// How long the player has to wait before being paired, if at all.
    pub(crate) wait_ms: Option<Ms>,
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
    pub(crate) fn start(node: Arc<Node>, seats: Seats) -> Self {
        let (inbox, commands) = mpsc::channel(INBOX_CAPACITY);
        node.spawn_until_stopped(Matchmaker::new(node.clone()).run(commands));
        Self { node, seats, inbox }
    }

    pub(crate) async fn enter(&self, player: Player, ladder: Ladder, meets_bots: bool) -> store::Result<Ticket> {
        let rating = with_timeout(QUERY_TIMEOUT, rating_of(&self.node.store, ladder, player.id)).await?;
        let (waited, has_match) = with_timeout(QUERY_TIMEOUT, self.standing(player.id)).await?;
        let wait_ms = Ms::try_from(-waited.num_milliseconds()).ok().filter(|&ms| ms > 0 && !has_match);
        let (id, mode) = (Uuid::new_v4(), ladder.mode());
        let seeker = Seeker { ticket: id, node: self.node.id, player, mode, rating, meets_bots, waited, room: None };
        let (sender, outcome) = oneshot::channel();
        let waiter = Waiter { seeker, stored: false, wants_bot: None, outcome: sender };
        // If the node is stopping, the dropped sender tells the socket.
        let _ = self.inbox.send(QueueCommand::Enter(waiter)).await;
        Ok(Ticket { id, rating, wait_ms, outcome })
    }

    /// Notes that the player has come to `room`, if it is a match of theirs that is yet to start.
    pub(crate) async fn sit_down(&self, player: Uuid, code: RoomCode, room: &RoomState) -> store::Result<()> {
        if !room.settings.quick_match || room.phase != Phase::Lobby {
            return Ok(());
        }
        let in_time = Utc::now() - self.node.seat_hold();
        with_timeout(QUERY_TIMEOUT, self.node.store.mark_sat_down(player, code, in_time)).await
    }

    /// The player's head start, and whether they have a match to go back to.
    async fn standing(&self, player: Uuid) -> store::Result<(TimeDelta, bool)> {
        // The matchmaker goes by what is stored, and the player may have left a room a moment ago.
        for room in self.node.store.rooms_seating(player).await? {
            if room.is_awake && room.saved.state.settings.quick_match {
                // A node that is down or too old leaves nothing better than what is stored.
                let _ = self.seats.ask(room.code, player, SeatAction::Save).await;
            }
        }
        let mut tx = self.node.store.begin_read().await?;
        let head_start = no_shows::head_start(tx.unplayed_match(player).await?, Utc::now());
        Ok((head_start, live_match(&mut tx, player).await?.is_some()))
    }

    /// Settles for a bot, unless a person has been found already.
    pub(crate) async fn play_bot(&self, ticket: &Ticket, strength: Strength) {
        let _ = self.inbox.send(QueueCommand::PlayBot(ticket.id, strength)).await;
    }
}

/// The match that the player has yet to play, or is playing.
async fn live_match(tx: &mut Transaction, player: Uuid) -> store::Result<Option<RoomCode>> {
    let is_live = |seat: SeatStatus| seat.settings.quick_match && seat.phase != Phase::Finished && !seat.is_out;
    let mut rooms = tx.rooms_seating(player).await?.into_iter();
    Ok(rooms.find(|room| room.saved.held_seat(player).is_some_and(is_live)).map(|room| room.code))
}
