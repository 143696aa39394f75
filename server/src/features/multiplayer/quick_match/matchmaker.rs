//! Keeps the stored queue in step with this node's waiting sockets, and makes a room for each pair in it.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use chrono::{TimeDelta, Utc};
use lianliankan_shared::room::{Room, RoomPolicy};
use lianliankan_shared::settings::{Rules, SettingsRequest};
use lianliankan_shared::wire::Player;
use tokio::sync::mpsc;
use uuid::Uuid;

use super::pairing::pair_up;
use super::{QueueCommand, WaitOutcome, Waiter, live_match, no_shows};
use crate::base::Uptime;
use crate::rooms::{CloseCode, Node, header_of};
use crate::store::{self, Lock, QUERY_TIMEOUT, RoomHeader, Seeker, Transaction, with_timeout};

/// How often waiting players are looked at again, as their windows widen and other nodes' players arrive.
const ROUND_INTERVAL: Duration = Duration::from_millis(250);

pub(super) struct Matchmaker {
    node: Arc<Node>,
    waiters: HashMap<Uuid, Waiter>,
}

impl Matchmaker {
    pub(super) fn new(node: Arc<Node>) -> Self {
        Self { node, waiters: HashMap::new() }
    }

    pub(super) async fn run(mut self, mut inbox: mpsc::Receiver<QueueCommand>) {
        let mut rounds = tokio::time::interval(ROUND_INTERVAL);
        rounds.set_missed_tick_behavior(tokio::time::MissedTickBehavior::Delay);
        loop {
            tokio::select! {
                Some(command) = inbox.recv() => self.accept(command),
                _ = rounds.tick(), if !self.waiters.is_empty() => self.try_round().await,
            }
        }
    }

    async fn try_round(&mut self) {
        match with_timeout(QUERY_TIMEOUT, self.round()).await {
            Ok(outcomes) => self.deliver(outcomes),
            Err(error) => tracing::debug!(%error, "a round of quick match failed"),
        }
    }

    fn accept(&mut self, command: QueueCommand) {
        match command {
            QueueCommand::Enter(waiter) => {
                self.dismiss_earlier_wait(waiter.seeker.player.id);
                self.waiters.insert(waiter.seeker.ticket, waiter);
            }
            QueueCommand::PlayBot(ticket, strength) => {
                self.waiters.entry(ticket).and_modify(|waiter| waiter.wants_bot = Some(strength));
            }
        }
    }

    fn dismiss_earlier_wait(&mut self, player: Uuid) {
        for (_, earlier) in self.waiters.extract_if(|_, waiter| waiter.seeker.player.id == player) {
            let _ = earlier.outcome.send(Err(CloseCode::TakenOver));
        }
    }

    /// Returns the outcomes for this node's tickets. Nothing in memory changes, so a failed round can be repeated.
    async fn round(&self) -> store::Result<Vec<(Uuid, WaitOutcome)>> {
        let mut tx = self.node.store.begin_write().await?;
        tx.lock(Lock::Seekers).await?;
        for waiter in self.waiters.values().filter(|waiter| !waiter.stored) {
            tx.add_seeker(&waiter.seeker).await?;
            // Under the lock, so that not even two tabs can put a player in two matches.
            if let Some(room) = live_match(&mut tx, waiter.seeker.player.id).await? {
                tx.send_seeker_to(waiter.seeker.ticket, room).await?;
            }
        }
        self.make_rooms(&mut tx).await?;
        let outcomes = self.take_outcomes(&mut tx).await?;
        tx.commit().await?;
        Ok(outcomes)
    }

    /// Takes this node's matched seekers off the queue. Every waiter who is not still in it has an outcome.
    async fn take_outcomes(&self, tx: &mut Transaction) -> store::Result<Vec<(Uuid, WaitOutcome)>> {
        let seekers = tx.seekers().await?;
        let mut outcomes: HashMap<Uuid, WaitOutcome> =
            self.waiters.iter().map(|(&ticket, waiter)| (ticket, Err(why_missing(waiter, &seekers)))).collect();
        for seeker in seekers.iter().filter(|seeker| seeker.node == self.node.id) {
            match seeker.room {
                Some(code) => {
                    tx.remove_seeker(seeker.ticket).await?;
                    outcomes.insert(seeker.ticket, Ok(code));
                }
                None => drop(outcomes.remove(&seeker.ticket)),
            }
        }
        Ok(outcomes.into_iter().collect())
    }

    async fn make_rooms(&self, tx: &mut Transaction) -> store::Result<()> {
        let seekers = tx.seekers().await?;
        let mut waiting = Vec::new();
        for seeker in seekers.iter().filter(|seeker| seeker.room.is_none()) {
            match self.waiters.get(&seeker.ticket).filter(|waiter| !waiter.outcome.is_closed()) {
                None if seeker.node == self.node.id => tx.remove_seeker(seeker.ticket).await?,
                Some(&Waiter { wants_bot: Some(strength), .. }) => {
                    let room = self.room(seeker, Player::bot(Uuid::new_v4(), strength));
                    let room = tx.create_matched_room(&room).await?;
                    tx.send_seeker_to(seeker.ticket, room).await?;
                }
                _ if seeker.waited < TimeDelta::zero() => {}
                _ => waiting.push(seeker),
            }
        }
        for [one, two] in pair_up(waiting, &tx.seekers_apart().await?) {
            let room = tx.create_matched_room(&self.room(one, two.player.clone())).await?;
            for Seeker { ticket, player, waited, .. } in [one, two] {
                tx.send_seeker_to(*ticket, room).await?;
                let record = no_shows::matched(tx.unplayed_match(player.id).await?, *waited, Utc::now());
                tx.save_unplayed_match(player.id, room, record).await?;
            }
        }
        Ok(())
    }

    fn room(&self, seeker: &Seeker, rival: Player) -> RoomHeader {
        let request = SettingsRequest { items: Some(seeker.mode.traits().items), ..SettingsRequest::new(seeker.mode) };
        let mut settings = request.resolve(None).expect("a mode's defaults are valid");
        settings.quick_match = true;
        let rules = Rules::new(settings).expect("a standard board can be dealt");
        let players = vec![seeker.player.clone(), rival];
        let room = Room::new(Arc::new(rules), self.node.timing, RoomPolicy::QUICK_MATCH, players, 0);
        // If nobody comes, nobody should be sent back to it later.
        RoomHeader { keep_for: Some(self.node.seat_hold()), ..header_of(&room, Uptime::ZERO) }
    }

    fn deliver(&mut self, outcomes: Vec<(Uuid, WaitOutcome)>) {
        for (ticket, outcome) in outcomes {
            if let Some(waiter) = self.waiters.remove(&ticket) {
                let _ = waiter.outcome.send(outcome);
            }
        }
        self.waiters.values_mut().for_each(|waiter| waiter.stored = true);
    }
}

/// A ticket that is no longer stored was replaced on another node, or went with this node's lease.
fn why_missing(waiter: &Waiter, seekers: &[Seeker]) -> CloseCode {
    let is_replaced = seekers.iter().any(|seeker| seeker.player.id == waiter.seeker.player.id);
    if is_replaced { CloseCode::TakenOver } else { CloseCode::TryAgain }
}
