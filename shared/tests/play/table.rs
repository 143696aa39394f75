//! A room with its driver, on virtual time.

use std::sync::Arc;

use lianliankan_shared::board::{Board, Pair};
use lianliankan_shared::game::{Deal, GameEvent, Outcome, Progress};
use lianliankan_shared::room::{GameRecord, Need, Room, RoomPolicy, Timing};
use lianliankan_shared::set::Deck;
use lianliankan_shared::settings::{Rules, Settings, SettingsRequest};
use lianliankan_shared::wire::{Broadcast, Command, Event, Phase, Player, Reply};
use lianliankan_shared::{Ms, Refusal, SeatNo};
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use serde_json::{Value, json};
use uuid::Uuid;

pub(crate) struct Table {
    pub(crate) room: Room,
    pub(crate) now: Ms,
    pub(crate) rng: ChaCha8Rng,
    pub(crate) events: Vec<Broadcast>,
    pub(crate) records: Vec<GameRecord>,
    pub(crate) deck: Option<Arc<Deck>>,
    is_outage: bool,
}

pub(crate) fn person(number: SeatNo) -> Player {
    Player::person(Uuid::from_u128(u128::from(number) + 1), format!("Player {number}"))
}

/// Rows of a `layout` may be separated by `/`.
pub(crate) fn settings(request: Value) -> Settings {
    let mut request: SettingsRequest = serde_json::from_value(request).unwrap();
    request.layout = request.layout.map(|rows| rows.replace('/', "\n"));
    request.resolve(None).unwrap()
}

impl Table {
    pub(crate) fn reserved(settings: Settings, players: Vec<Player>, seed: u64) -> Self {
        let policy = RoomPolicy::implied_by(&settings);
        Self::around(Room::new(Arc::new(Rules::new(settings).unwrap()), Timing::default(), policy, players, 0), seed)
    }

    pub(crate) fn around(room: Room, seed: u64) -> Self {
        Self {
            room,
            now: 0,
            rng: ChaCha8Rng::seed_from_u64(seed),
            events: Vec::new(),
            records: Vec::new(),
            deck: None,
            is_outage: false,
        }
    }

    /// A lobby in which `people` are seated.
    pub(crate) fn lobby(request: Value, people: SeatNo) -> Self {
        let mut table = Self::reserved(settings(request), vec![person(0)], 1);
        for seat in 0..people {
            assert_eq!(table.connect(seat), Some(seat));
        }
        table
    }

    /// A game with every seat taken, at game time 0.
    pub(crate) fn playing(request: Value) -> Self {
        let seats = settings(request.clone()).seats;
        let mut table = Self::lobby(request, seats);
        for seat in 0..seats {
            table.send(seat, json!({"type": "ready"})).unwrap();
        }
        table.wait(Timing::default().countdown_ms);
        assert_eq!(table.phase(), Phase::Playing);
        table
    }

    /// A quick match of person 0 against `rival`, at game time 0.
    pub(crate) fn quick_match(mode: &str, rival: Player) -> Self {
        let mut settings = settings(json!({"mode": mode, "size": "small"}));
        settings.quick_match = true;
        let is_person = rival.bot.is_none();
        let mut table = Self::reserved(settings, vec![person(0), rival], 1);
        assert_eq!((table.connect(2), table.connect(0)), (None, Some(0)));
        if is_person {
            table.connect(1);
        }
        table.wait(3_000);
        table
    }

    pub(crate) fn connect(&mut self, number: SeatNo) -> Option<SeatNo> {
        let seat = self.room.connect(person(number), self.now);
        if seat.is_none() {
            self.room.wait_for_seat(person(number));
        }
        self.drive();
        seat
    }

    pub(crate) fn disconnect(&mut self, seat: SeatNo) {
        self.room.disconnect(seat, self.now);
        self.drive();
    }

    pub(crate) fn command(&mut self, seat: Option<SeatNo>, command: &Command) -> Result<Option<Reply>, Refusal> {
        let reply = self.room.command(seat, command, None, self.now, &mut self.rng);
        self.drive();
        reply
    }

    pub(crate) fn send(&mut self, seat: SeatNo, command: Value) -> Result<Option<Reply>, Refusal> {
        self.command(Some(seat), &serde_json::from_value(command).unwrap())
    }

    /// Sends a command whose sender had the events up to `seen`.
    pub(crate) fn send_as_of(&mut self, seen: u64, seat: SeatNo, command: Value) -> Result<Option<Reply>, Refusal> {
        let command = serde_json::from_value(command).unwrap();
        let reply = self.room.command(Some(seat), &command, Some(seen), self.now, &mut self.rng);
        self.drive();
        reply
    }

    /// Lets time pass while a person reports every 5 s from another page.
    pub(crate) fn wait_elsewhere(&mut self, number: SeatNo, duration: Ms) {
        for _ in 0..duration / 5_000 {
            self.wait(5_000);
            self.room.see_elsewhere(person(number).id, self.now);
        }
    }

    /// Sends a command that has no fields.
    pub(crate) fn say(&mut self, seat: SeatNo, command: &str) -> Result<Option<Reply>, Refusal> {
        self.send(seat, json!({"type": command}))
    }

    pub(crate) fn link(&mut self, seat: SeatNo, a: u32, b: u32) -> Result<Option<Reply>, Refusal> {
        self.send(seat, json!({"type": "link", "a": a, "b": b}))
    }

    pub(crate) fn any_link(&self, seat: SeatNo) -> Option<Pair> {
        self.room.snapshot(Some(seat), self.now).own_board()?.links(self.room.state().settings.edge_paths).next()
    }

    /// Makes `count` legal links, waiting before each.
    pub(crate) fn play(&mut self, seat: SeatNo, count: usize, pause_ms: Ms) {
        for _ in 0..count {
            self.wait(pause_ms);
            let [a, b] = self.any_link(seat).unwrap();
            self.link(seat, a.0, b.0).unwrap();
        }
    }

    /// Lets time pass, waking the room at its deadlines and at no other time.
    pub(crate) fn wait(&mut self, duration: Ms) {
        let until = self.now + duration;
        while let Some(due) = self.room.deadline().filter(|&due| due <= until) {
            self.now = self.now.max(due);
            self.room.review_outage(self.is_outage, self.now);
            self.room.advance(self.now, &mut self.rng);
            self.drive();
        }
        self.now = until;
    }

    pub(crate) fn set_outage(&mut self, is_outage: bool) {
        self.is_outage = is_outage;
        self.drive();
    }

    /// Stops the server for `downtime`, and restores the room from its stored form.
    pub(crate) fn restart(&mut self, downtime: Ms) {
        let journal = self.room.game().map(|game| game.journal().to_vec()).unwrap_or_default();
        let (saved, journal) = through_json(&(self.room.save(self.now), journal));
        self.now += downtime;
        self.room = Room::restore(saved, journal, 0, Timing::default(), self.now).unwrap();
        self.room.advance(self.now, &mut self.rng);
        self.drive();
    }

    pub(crate) fn drive(&mut self) {
        self.room.review_outage(self.is_outage, self.now);
        while let Some(need) = self.room.take_need(self.now) {
            match need {
                Need::Deal(rules) => {
                    let game_id = Uuid::from_u128(self.records.len() as u128);
                    let turn = self.room.state().games_finished;
                    let set = self.deck.as_ref().map(|deck| rules.settings.faces(deck, turn)).unwrap_or_default();
                    let deal = Deal { game_id, board: rules.deal(&set.faces, &mut self.rng), known: false, set };
                    self.room.start(deal, self.now, &mut self.rng);
                }
                Need::Commit(record) => {
                    self.room.announce(record.standings.clone(), self.now);
                    self.records.push(*record);
                }
            }
            self.room.review_outage(self.is_outage, self.now);
        }
        self.events.extend(self.room.take_events());
    }

    pub(crate) fn phase(&self) -> Phase {
        self.room.state().phase
    }

    pub(crate) fn seats(&self) -> Vec<SeatNo> {
        self.room.state().seats.iter().map(|seat| seat.number()).collect()
    }

    pub(crate) fn board(&self, seat: SeatNo) -> Board {
        self.room.snapshot(Some(seat), self.now).own_board().unwrap().clone()
    }

    pub(crate) fn progress(&self, seat: SeatNo) -> &Progress {
        &self.room.state().seat(seat).unwrap().progress
    }

    pub(crate) fn outcome(&self, index: usize) -> &Outcome {
        &self.room.state().standings[index].outcome
    }

    pub(crate) fn places(&self) -> Vec<u8> {
        self.room.state().standings.iter().map(|standing| standing.outcome.place).collect()
    }

    pub(crate) fn game_events(&self) -> impl DoubleEndedIterator<Item = &GameEvent> {
        self.events.iter().filter_map(|broadcast| match &broadcast.event {
            Event::Game(timed) => Some(&timed.event),
            Event::Room(_) => None,
        })
    }
}

pub(crate) fn through_json<T: serde::Serialize + serde::de::DeserializeOwned>(value: &T) -> T {
    serde_json::from_str(&serde_json::to_string(value).unwrap()).unwrap()
}
