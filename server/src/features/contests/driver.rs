//! The task that drives one contest on this node. Requests that come together share a step, and so a commit.

use std::sync::Arc;
use std::time::Duration;

use lianliankan_shared::contest::{GameSeat, Inputs, Scoreboard};
use tokio::sync::{mpsc, watch};
use tokio::time::{Instant, MissedTickBehavior, interval_at, timeout};
use uuid::Uuid;

use super::games::Games;
use super::replica::Replica;
use super::{ContestError, Contests, INBOX_CAPACITY, Request, Visit, unix_now};
use crate::base::RoomCode;
use crate::store::QUERY_TIMEOUT;

/// How often viewers are brought up to date, with this node's changes and with other nodes'.
const TICK: Duration = Duration::from_millis(500);
/// How long an unneeded driver stays after its last request. It outlasts a visitor's presence in an arena.
const LINGER: Duration = Duration::from_secs(25);

struct Driver {
    replica: Replica,
    games: Games,
    published: watch::Sender<Arc<Scoreboard>>,
    /// Current viewers. An entry is removed on the first tick after its [`Visit`] is dropped.
    viewers: Vec<Arc<Uuid>>,
    last_asked: Instant,
}

enum Trigger {
    Requests,
    Closed(Vec<GameSeat>),
    Tick,
}

pub(super) async fn run(contests: Contests, code: RoomCode, mut inbox: mpsc::Receiver<Request>) {
    let error = match in_time(Replica::load(contests.rooms.clone(), code)).await {
        Ok(replica) => Driver::new(&contests, replica).serve(&contests, &mut inbox).await,
        Err(error) => error,
    };
    close_if(&contests, &mut inbox, |_| true);
    while let Ok(request) = inbox.try_recv() {
        let _ = request.answer.send(Err(error));
    }
}

impl Driver {
    fn new(contests: &Contests, replica: Replica) -> Self {
        let (games, published) = (Games::new(contests), watch::Sender::new(replica.scoreboard.clone()));
        Self { replica, games, published, viewers: Vec::new(), last_asked: Instant::now() }
    }

    /// Runs until the contest is gone, or needs no driver. Returns what any later request is to be told.
    async fn serve(mut self, contests: &Contests, inbox: &mut mpsc::Receiver<Request>) -> ContestError {
        let mut ticks = interval_at(Instant::now() + TICK, TICK);
        ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
        loop {
            let mut requests = Vec::new();
            let trigger = tokio::select! {
                _ = inbox.recv_many(&mut requests, INBOX_CAPACITY) => Trigger::Requests,
                closed = self.games.closed() => Trigger::Closed(closed),
                _ = ticks.tick() => Trigger::Tick,
            };
            if let Err(ContestError::Missing) = self.step(trigger, requests).await {
                return ContestError::Missing;
            }
            if self.is_idle() && close_if(contests, inbox, mpsc::Receiver::is_empty) {
                return ContestError::Unavailable;
            }
        }
    }

    async fn step(&mut self, trigger: Trigger, requests: Vec<Request>) -> Result<(), ContestError> {
        let is_tick = matches!(trigger, Trigger::Tick);
        if is_tick && self.replica.scoreboard.contest.state.is_homework() && self.is_unneeded() {
            self.viewers.clear();
            return Ok(());
        }
        let inputs = self.inputs(trigger, &requests).await;
        let outputs = match in_time(self.replica.step(inputs)).await {
            Ok(outputs) => outputs,
            Err(error) => {
                self.games.note_outage();
                requests.into_iter().for_each(|request| drop(request.answer.send(Err(error))));
                return Err(error);
            }
        };
        self.games.give_up(outputs.to_give_up);
        // A change can wait for the tick, so that a rush of arrivals is not told to everyone one by one.
        if is_tick || has_moved_on(&self.published.borrow(), &self.replica.scoreboard) {
            self.publish();
            self.games.look_after(&self.replica.scoreboard.contest);
        }
        let mut answers = outputs.answers.into_iter();
        for Request { viewer, action, answer, .. } in requests {
            let refusal = action.and_then(|_| answers.next()?.err());
            let _ = answer.send(refusal.map_or_else(|| Ok(self.visit(viewer)), |why| Err(ContestError::Refused(why))));
        }
        Ok(())
    }

    /// `None` if the contest is only being read.
    async fn inputs(&mut self, trigger: Trigger, requests: &[Request]) -> Option<Inputs> {
        let mut inputs = Inputs::default();
        match trigger {
            Trigger::Requests => {
                self.last_asked = Instant::now();
                for (player, address) in requests.iter().filter_map(|request| request.viewer.zip(request.address)) {
                    self.replica.note_visitor(player, address);
                }
                inputs.actions = requests.iter().filter_map(|request| request.action.clone()).collect();
                return (!inputs.actions.is_empty()).then_some(inputs);
            }
            Trigger::Closed(closed) => inputs.closed = closed,
            Trigger::Tick => {
                inputs.sightings = self.games.sightings(&self.replica.scoreboard.contest).await;
                inputs.visitors = self.viewers.iter().map(|viewer| **viewer).collect();
                self.viewers.retain(|viewer| Arc::strong_count(viewer) > 1);
            }
        }
        Some(inputs)
    }

    fn publish(&self) {
        if !Arc::ptr_eq(&self.published.borrow(), &self.replica.scoreboard) {
            self.published.send_replace(self.replica.scoreboard.clone());
        }
    }

    fn visit(&mut self, viewer: Option<Uuid>) -> Visit {
        let viewer = viewer.map(Arc::new);
        self.viewers.extend(viewer.clone());
        Visit { scoreboard: self.replica.scoreboard.clone(), updates: self.published.subscribe(), _viewer: viewer }
    }

    fn is_idle(&self) -> bool {
        self.is_unneeded() && self.last_asked.elapsed() > LINGER
    }

    /// Nobody has the contest open, and nothing is due.
    fn is_unneeded(&self) -> bool {
        self.published.is_closed() && self.replica.scoreboard.contest.deadline().is_none_or(|due| due > unix_now())
    }
}

/// Whether play has begun or ended, or new rooms are counting down.
fn has_moved_on(earlier: &Scoreboard, later: &Scoreboard) -> bool {
    let [earlier, later] = [earlier, later].map(|scoreboard| &scoreboard.contest.state);
    (earlier.phase, earlier.current_round(), earlier.is_ending())
        != (later.phase, later.current_round(), later.is_ending())
}

/// Closes the inbox if `holds`, under the lock that senders take. Returns whether the inbox is closed.
fn close_if(
    contests: &Contests,
    inbox: &mut mpsc::Receiver<Request>,
    holds: fn(&mpsc::Receiver<Request>) -> bool,
) -> bool {
    let _drivers = contests.drivers();
    if holds(inbox) {
        inbox.close();
    }
    inbox.is_closed()
}

async fn in_time<T>(work: impl Future<Output = Result<T, ContestError>>) -> Result<T, ContestError> {
    timeout(QUERY_TIMEOUT, work).await.unwrap_or(Err(ContestError::Unavailable))
}
