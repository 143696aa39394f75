//! Keeps the stored queue in step with this node's waiting sockets, and makes a room for each pair in it.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use lianliankan_shared::bot::Strength;
use lianliankan_shared::room::Room;
use lianliankan_shared::settings::{Rules, SettingsRequest};
use lianliankan_shared::wire::Player;
use tokio::sync::{mpsc, oneshot};
use uuid::Uuid;

use super::connection::close;
use super::node::Node;
use super::pairing::pair_up;
use crate::store::{self, Code, Ladder, PATIENCE, Queue, RoomHeader, Seeker, within};

/// How often waiting players are looked at again, as their windows widen and other nodes' players arrive.
const ROUND_INTERVAL: Duration = Duration::from_millis(250);
const INBOX_CAPACITY: usize = 256;

/// How a wait ends: with a room, or with a close code.
pub(crate) type Verdict = Result<Code, u16>;

#[derive(Clone)]
pub(crate) struct QuickMatch {
    node: Arc<Node>,
    inbox: mpsc::Sender<Message>,
}

/// One socket's wait. Dropping it leaves the queue.
pub(crate) struct Ticket {
    id: Uuid,
    pub(crate) rating: i32,
    pub(crate) verdict: oneshot::Receiver<Verdict>,
}

enum Message {
    Enter(Waiter),
    PlayBot(Uuid, Strength),
}

struct Waiter {
    seeker: Seeker,
    stored: bool,
    wants_bot: Option<Strength>,
    verdict: oneshot::Sender<Verdict>,
}

impl QuickMatch {
    pub(super) fn start(node: Arc<Node>) -> Self {
        let (inbox, messages) = mpsc::channel(INBOX_CAPACITY);
        node.spawn_until_stopped(Matchmaker { node: node.clone(), waiters: HashMap::new() }.run(messages));
        Self { node, inbox }
    }

    pub(crate) async fn enter(&self, player: Player, ladder: Ladder) -> store::Result<Ticket> {
        let (id, rating) = (Uuid::new_v4(), within(PATIENCE, self.node.store.rating(ladder, player.id)).await?);
        let seeker = Seeker { ticket: id, node: self.node.id, player, ladder, rating, waited_ms: 0, room: None };
        let (sender, verdict) = oneshot::channel();
        // If the node is stopping, the dropped sender tells the socket.
        let _ =
            self.inbox.send(Message::Enter(Waiter { seeker, stored: false, wants_bot: None, verdict: sender })).await;
        Ok(Ticket { id, rating, verdict })
    }

    /// Settles for a bot, unless a person has been found already.
    pub(crate) async fn play_bot(&self, ticket: &Ticket, strength: Strength) {
        let _ = self.inbox.send(Message::PlayBot(ticket.id, strength)).await;
    }
}

struct Matchmaker {
    node: Arc<Node>,
    waiters: HashMap<Uuid, Waiter>,
}

impl Matchmaker {
    async fn run(mut self, mut inbox: mpsc::Receiver<Message>) {
        let mut rounds = tokio::time::interval(ROUND_INTERVAL);
        rounds.set_missed_tick_behavior(tokio::time::MissedTickBehavior::Delay);
        loop {
            tokio::select! {
                Some(message) = inbox.recv() => self.accept(message),
                _ = rounds.tick(), if !self.waiters.is_empty() => match within(PATIENCE, self.round()).await {
                    Ok(verdicts) => self.deliver(verdicts),
                    Err(error) => tracing::debug!(%error, "a round of quick match failed"),
                },
            }
        }
    }

    fn accept(&mut self, message: Message) {
        match message {
            Message::Enter(waiter) => {
                let same_player = |(_, other): &(&Uuid, &Waiter)| other.seeker.player.id == waiter.seeker.player.id;
                let earlier = self.waiters.iter().filter(same_player).map(|(&id, _)| (id, Err(close::TAKEN_OVER)));
                for (id, verdict) in earlier.collect::<Vec<_>>() {
                    self.tell(id, verdict);
                }
                self.waiters.insert(waiter.seeker.ticket, waiter);
            }
            Message::PlayBot(ticket, strength) => {
                self.waiters.entry(ticket).and_modify(|waiter| waiter.wants_bot = Some(strength));
            }
        }
    }

    /// Returns the verdicts for this node's tickets. Nothing in memory changes, so a failed round can be repeated.
    async fn round(&self) -> store::Result<Vec<(Uuid, Verdict)>> {
        let mut queue = self.node.store.lock_queue().await?;
        for waiter in self.waiters.values().filter(|waiter| !waiter.stored) {
            queue.enter(&waiter.seeker).await?;
        }
        self.make_rooms(&mut queue).await?;
        let seekers = queue.seekers().await?;
        // A ticket that is no longer stored was replaced on another node, or went with this node's lease.
        let dismissal = |waiter: &Waiter| {
            let is_replaced = seekers.iter().any(|seeker| seeker.player.id == waiter.seeker.player.id);
            Err(if is_replaced { close::TAKEN_OVER } else { close::TRY_AGAIN })
        };
        let mut verdicts: HashMap<Uuid, Verdict> =
            self.waiters.iter().map(|(&id, waiter)| (id, dismissal(waiter))).collect();
        for seeker in seekers.iter().filter(|seeker| seeker.node == self.node.id) {
            match seeker.room {
                Some(code) => {
                    queue.remove(seeker.ticket).await?;
                    verdicts.insert(seeker.ticket, Ok(code));
                }
                None => drop(verdicts.remove(&seeker.ticket)),
            }
        }
        queue.commit().await?;
        Ok(verdicts.into_iter().collect())
    }

    async fn make_rooms(&self, queue: &mut Queue) -> store::Result<()> {
        let seekers = queue.seekers().await?;
        let mut waiting = Vec::new();
        for seeker in seekers.iter().filter(|seeker| seeker.room.is_none()) {
            match self.waiters.get(&seeker.ticket).filter(|waiter| !waiter.verdict.is_closed()) {
                None if seeker.node == self.node.id => queue.remove(seeker.ticket).await?,
                Some(&Waiter { wants_bot: Some(strength), .. }) => {
                    let room = self.room(seeker, Player::bot(Uuid::new_v4(), strength));
                    queue.send_to_room(&[seeker.ticket], &room).await?;
                }
                _ => waiting.push(seeker),
            }
        }
        for [one, two] in pair_up(waiting) {
            queue.send_to_room(&[one.ticket, two.ticket], &self.room(one, two.player.clone())).await?;
        }
        Ok(())
    }

    fn room(&self, seeker: &Seeker, rival: Player) -> RoomHeader {
        let mut request = SettingsRequest::new(seeker.ladder.mode());
        request.items = Some(request.mode.traits().items);
        let mut settings = request.resolve(None).expect("a mode's defaults are valid");
        settings.quick_match = true;
        let rules = Rules::new(settings).expect("a standard board can be dealt");
        RoomHeader::of(&Room::new(Arc::new(rules), self.node.timing, vec![seeker.player.clone(), rival], 0), 0)
    }

    fn deliver(&mut self, verdicts: Vec<(Uuid, Verdict)>) {
        verdicts.into_iter().for_each(|(ticket, verdict)| self.tell(ticket, verdict));
        self.waiters.values_mut().for_each(|waiter| waiter.stored = true);
    }

    fn tell(&mut self, ticket: Uuid, verdict: Verdict) {
        if let Some(waiter) = self.waiters.remove(&ticket) {
            let _ = waiter.verdict.send(verdict);
        }
    }
}
