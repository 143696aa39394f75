//! The task that owns one room. It gives the pure [`Room`] its time, its sockets and its storage.

use std::panic::AssertUnwindSafe;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use futures_util::FutureExt;
use futures_util::future::FusedFuture;
use lianliankan_shared::game::{Deal, GameEvent};
use lianliankan_shared::room::{Need, Room};
use lianliankan_shared::wire::{Command, Event, Reply, RoomEvent, Standing};
use lianliankan_shared::{Ms, SeatNo};
use tokio::sync::{mpsc, watch};
use tokio::task::JoinSet;
use tokio::time::{sleep_until, timeout};
use uuid::Uuid;

use super::connection::{Audience, Frame, Input, ListenerId, Message, Outlet, PlayerChange, Visitor, close, json};
use super::deals::deal;
use super::info::RoomInfo;
use super::journal::Author;
use super::listeners::Listeners;
use super::node::Node;
use crate::meters::{MoveTimer, Presence};
use crate::store::{Code, Fate, FinishedGame, RoomHeader, RoomWrite, StoredRoom};

const HANDOVER_PATIENCE: Duration = Duration::from_secs(2);

struct RoomTask {
    node: Arc<Node>,
    author: Arc<Author>,
    room: Room,
    /// The time of the step under way.
    now: Ms,
    listeners: Listeners,
    info: watch::Sender<Option<RoomInfo>>,
    /// How many events, of all the room's games, have gone to the journal.
    journaled: usize,
    /// What this step has to store. It is handed over whole, so that a crash keeps all of a step or none.
    write: RoomWrite,
    header_changed: bool,
    errands: JoinSet<Option<Answer>>,
    /// Since when the room could have been put to sleep.
    idle_since: Option<Ms>,
}

/// To a [`Need`].
enum Answer {
    Dealt(Deal),
    Committed(Vec<Standing>),
}

/// What begins a step.
enum Prompt {
    Message(Message),
    Answer(Answer),
    Alarm,
}

/// Takes the room and serves it until it sleeps, ends, or is lost to another node.
pub(super) async fn run(
    node: Arc<Node>,
    code: Code,
    mut inbox: mpsc::Receiver<Message>,
    info: watch::Sender<Option<RoomInfo>>,
) {
    let taken =
        Box::pin(node.take_room(code)).await.inspect_err(|error| tracing::warn!(%error, "could not wake the room"));
    if let Ok(Some((stored, stop))) = taken {
        let author = Arc::new(Author { tenure: stored.tenure, stop });
        let _awake = Presence::room();
        // Boxed, so that the room does not carry the space for loading it all its life.
        let loaded = Box::pin(RoomTask::load(node.clone(), author.clone(), stored, info));
        let life = async { loaded.await?.serve(&mut inbox).map(Some).await };
        // A room that has panicked would most likely do so again, so it is not brought back.
        if !matches!(AssertUnwindSafe(life).catch_unwind().await, Ok(Some(()))) {
            tracing::error!("the room is broken, and has been closed");
            let _ =
                node.journal.write_soon(&author, RoomWrite { fate: Fate::Delete, ..RoomWrite::default() }).await.await;
        }
    }
    inbox.close();
    while let Some(message) = inbox.recv().await {
        if let Message::Join { listener, outlet, .. } = message {
            outlet.offer(Audience::One(listener), Frame::Close(close::TRY_AGAIN));
        }
    }
}

impl RoomTask {
    async fn load(
        node: Arc<Node>,
        author: Arc<Author>,
        stored: StoredRoom,
        info: watch::Sender<Option<RoomInfo>>,
    ) -> Option<Self> {
        let StoredRoom { tenure, saved, journal_from, journal, ran_on_ms } = stored;
        let (journaled, may_be_slow) = (journal_from + journal.len(), saved.state.settings.layout.is_some());
        let restore = || Room::restore(saved, journal, ran_on_ms, node.timing, node.uptime_ms());
        let room = node.compute(may_be_slow, restore).await.inspect_err(|error| tracing::error!(%error)).ok()?;
        Some(Self {
            now: node.uptime_ms(),
            node,
            author,
            room,
            listeners: Listeners::new(tenure.code),
            info,
            journaled,
            write: RoomWrite::default(),
            header_changed: true,
            errands: JoinSet::new(),
            idle_since: None,
        })
    }

    async fn serve(&mut self, inbox: &mut mpsc::Receiver<Message>) {
        let mut stop = pin!(self.author.stop.clone().cancelled_owned());
        let mut alarm = pin!(sleep_until(self.node.instant(0)));
        let (fate, close_code) = loop {
            self.finish_step().await;
            if self.room.is_deserted() {
                break (Fate::Delete, close::NO_SUCH_ROOM);
            }
            let bedtime = self.bedtime();
            if bedtime.is_some_and(|bedtime| bedtime <= self.now) && inbox.is_empty() {
                break (Fate::Sleep, close::TRY_AGAIN);
            }
            let due = self.room.deadline().into_iter().chain(bedtime).min().map(|due| self.node.instant(due));
            if let Some(due) = due.filter(|&due| due != alarm.deadline()) {
                alarm.as_mut().reset(due);
            }
            let prompt = tokio::select! {
                biased;
                () = &mut stop => break (Fate::Sleep, close::RESTARTING),
                Some(answer) = self.errands.join_next() => match answer.expect("an errand panicked") {
                    Some(answer) => Prompt::Answer(answer),
                    None => break (Fate::Sleep, close::TRY_AGAIN),
                },
                Some(message) = inbox.recv() => Prompt::Message(message),
                () = &mut alarm, if due.is_some() => Prompt::Alarm,
            };
            self.now = self.node.uptime_ms();
            // After a long freeze, this can come before `stop` does.
            if !self.node.holds_lease(self.now) {
                break (Fate::Sleep, close::TRY_AGAIN);
            }
            self.step(prompt).await;
        };
        let header = Some(Box::new(RoomHeader::of(&self.room, self.node.uptime_ms())));
        let receipt =
            self.node.journal.write_soon(&self.author, RoomWrite { header, fate, ..RoomWrite::default() }).await;
        // Players are sent off once the room is ready for them elsewhere, but do not wait out a database outage here.
        let mut stored = pin!(receipt.fuse());
        let _ = timeout(HANDOVER_PATIENCE, &mut stored).await;
        self.listeners.close_all(close_code);
        if !stored.is_terminated() {
            let _ = stored.await;
        }
    }

    async fn step(&mut self, prompt: Prompt) {
        // Whatever was due before the prompt happens first.
        let may_be_slow = self.room.advance_may_search(self.now);
        self.node.compute(may_be_slow, || self.room.advance(self.now, &mut rand::rng())).await;
        self.publish();
        match prompt {
            Prompt::Message(Message::Join { listener, visitor, outlet, .. }) => self.join(listener, visitor, outlet),
            Prompt::Message(Message::Input { listener, input }) => self.input(listener, *input).await,
            Prompt::Message(Message::Leave { listener }) => self.listeners.remove(listener),
            Prompt::Message(Message::Player(change)) => match *change {
                PlayerChange::Renamed(player) => self.room.rename(player.id, &player.name),
                PlayerChange::Erased(player) => self.remove_erased(player),
            },
            Prompt::Answer(Answer::Dealt(deal)) => {
                let may_be_slow = deal.board.is_dead(self.room.state().settings.edge_paths);
                self.node.compute(may_be_slow, || self.room.start(deal, self.now, &mut rand::rng())).await;
            }
            Prompt::Answer(Answer::Committed(standings)) => self.room.announce(standings, self.now),
            Prompt::Alarm => {}
        }
    }

    fn remove_erased(&mut self, player: Uuid) {
        if let Some(seat) = self.room.state().seat_of(player).map(|seat| seat.number()) {
            self.listeners.close_seat(seat, close::UNKNOWN_TOKEN);
            self.room.disconnect(seat, self.now);
            self.room.leave(seat, self.now);
        }
    }

    fn join(&mut self, listener: ListenerId, visitor: Visitor, outlet: Outlet) {
        let seat: Option<SeatNo> = match visitor {
            Visitor::Player(player) => self.room.connect(*player, self.now),
            Visitor::Spectator => None,
        };
        if let Some(seat) = seat {
            self.listeners.close_seat(seat, close::TAKEN_OVER);
        }
        // The snapshot already holds the events so far, so they go out before the newcomer listens.
        self.publish();
        self.listeners.add(listener, seat, outlet);
        self.listeners.send(listener, Frame::json(&Reply::Snapshot(Box::new(self.room.snapshot(seat, self.now)))));
    }

    async fn input(&mut self, listener: ListenerId, Input { reference, command }: Input) {
        let Some(seat) = self.listeners.seat_of(listener) else { return };
        let _timer = matches!(command, Ok(Command::Link { .. })).then(MoveTimer::start);
        let may_be_slow = command.as_ref().is_ok_and(|command| self.room.may_search(seat, command));
        let carry_out = || self.room.command(seat, &command?, self.now, &mut rand::rng());
        let outcome = self.node.compute(may_be_slow, carry_out).await;
        self.publish();
        if let Some(reply) = outcome.unwrap_or_else(|refusal| Some(Reply::Refused { reference, refusal })) {
            self.listeners.send(listener, Frame::json(&reply));
        }
    }

    /// Serialises each new event once, for all listeners and for the journal.
    fn publish(&mut self) {
        for broadcast in self.room.take_events() {
            let text = json(&broadcast);
            match &broadcast.event {
                Event::Game(timed) => {
                    self.write.run.push(self.journaled, &text);
                    self.journaled += 1;
                    // These change the phase or the clock. The journal alone accounts for the rest.
                    self.header_changed |= matches!(
                        timed.event,
                        GameEvent::Started { .. }
                            | GameEvent::Paused
                            | GameEvent::Resumed { .. }
                            | GameEvent::SeatOut { .. }
                            | GameEvent::Ended
                    );
                }
                Event::Room(RoomEvent::Selected { .. } | RoomEvent::Emoted { .. }) => {}
                Event::Room(RoomEvent::PhaseChanged { .. }) => {
                    self.write.merge(RoomWrite { journal_from: Some(self.journaled), ..RoomWrite::default() });
                    self.header_changed = true;
                }
                Event::Room(RoomEvent::SeatsChanged { seats, .. }) => {
                    self.listeners.keep_seats(|number| seats.iter().any(|seat| seat.number() == number));
                    self.header_changed = true;
                }
                Event::Room(_) => self.header_changed = true,
            }
            self.listeners.broadcast(&Frame::Text(text));
        }
    }

    /// Sends out and stores what the step has done, and sets off whatever the room now needs.
    async fn finish_step(&mut self) {
        self.publish();
        while let Some(seat) = self.listeners.take_vacated() {
            self.room.disconnect(seat, self.now);
            self.publish();
        }
        let mut write = std::mem::take(&mut self.write);
        if std::mem::take(&mut self.header_changed) {
            write.header = Some(Box::new(RoomHeader::of(&self.room, self.now)));
            self.info.send_replace(Some(RoomInfo::of(self.author.tenure.code, self.room.state())));
        }
        match self.room.take_need(self.now) {
            Some(Need::Commit(record)) => {
                write.result = Some(FinishedGame::just_now(record));
                let receipt = self.node.journal.write_soon(&self.author, write).await;
                self.errands.spawn(async { receipt.await.ok()?.map(Answer::Committed) });
                return;
            }
            Some(Need::Deal(rules)) => {
                let dealt = deal(self.node.clone(), rules, self.room.state().seat(0).map(|seat| seat.player.id));
                self.errands.spawn(async { Some(Answer::Dealt(dealt.await)) });
            }
            None => {}
        }
        if !write.is_empty() {
            self.node.journal.write_behind(&self.author, write).await;
        }
    }

    /// When to put the room to sleep. It stays awake for as long as a seat is held, since reloads are common.
    fn bedtime(&mut self) -> Option<Ms> {
        let is_idle = self.listeners.is_empty() && self.room.keep_asleep_ms().is_some();
        self.idle_since = is_idle.then(|| self.idle_since.unwrap_or(self.now));
        Some(self.idle_since? + self.node.timing.seat_hold_ms)
    }
}
