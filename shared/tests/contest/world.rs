//! A contest with its driver, its rooms, its players and a disk.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use lianliankan_shared::Ms;
use lianliankan_shared::contest::{
    Action, Attendance, Contest, ContestRequest, ContestState, Inputs, Report, Scoreboard, Sighting,
};
use lianliankan_shared::room::{Room, RoomPolicy, Timing};
use lianliankan_shared::settings::Rules;
use lianliankan_shared::wire::Player;
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use uuid::Uuid;

use crate::reckoning::Played;
use crate::stored_room::StoredRoom;

const PEOPLE: u128 = 12;
const ORGANISER: u128 = 0;

pub(crate) struct World {
    /// As it was last committed.
    pub(crate) contest: Contest,
    pub(crate) crashes: u64,
    /// A contest does not store this. Its driver reads it from the players.
    pub(crate) suspended: BTreeSet<Uuid>,
    now: Ms,
    rng: ChaCha8Rng,
    rooms: BTreeMap<String, StoredRoom>,
    reports: Vec<Report>,
    games: Vec<Played>,
    /// The games that players were removed from, and those of rounds that were called off.
    voided: BTreeSet<(Uuid, String)>,
    last_rivals: BTreeMap<Uuid, Uuid>,
}

pub(crate) fn person(number: u128) -> Player {
    Player::person(Uuid::from_u128(number), format!("Player {number}"))
}

pub(crate) fn through_json<T: Serialize + DeserializeOwned>(value: &T) -> T {
    serde_json::from_value(json!(value)).unwrap()
}

impl World {
    pub(crate) fn new(mut request: Value, seed: u64) -> Self {
        request["name"] = json!("Friday");
        let plan = serde_json::from_value::<ContestRequest>(request).unwrap().resolve(0).unwrap();
        Self {
            contest: Contest::new(ContestState::new(Uuid::max(), "CCCCCC".into(), plan, person(ORGANISER), None)),
            crashes: 0,
            suspended: BTreeSet::new(),
            now: 1_000_000,
            rng: ChaCha8Rng::seed_from_u64(seed),
            rooms: BTreeMap::new(),
            reports: Vec::new(),
            games: Vec::new(),
            voided: BTreeSet::new(),
            last_rivals: BTreeMap::new(),
        }
    }

    pub(crate) fn games_that_count(&self) -> Vec<Played> {
        self.games.iter().filter(|game| !self.voided.contains(&(game.player, game.room.clone()))).cloned().collect()
    }

    pub(crate) fn tick(&mut self) {
        self.now += self.rng.random_range(1..=4) * 250;
        for (code, room) in &mut self.rooms {
            if let Some((reports, played)) = room.tick(code, self.now, &mut self.rng) {
                // A result is reported again if the server crashed before announcing it.
                self.reports.extend(reports);
                if self.games.iter().all(|game| game.room != *code) {
                    self.games.extend(played);
                }
            }
        }
        if self.rng.random_bool(0.02) {
            return self.crash();
        }
        self.suspend_or_reinstate();
        self.step(None);
        let action = self.any_action().filter(|(player, _)| !self.suspended.contains(&player.id));
        self.step(action);
    }

    /// Never the organiser, whose suspension would end the contest.
    fn suspend_or_reinstate(&mut self) {
        let someone = Uuid::from_u128(self.rng.random_range(ORGANISER + 1..PEOPLE));
        match self.rng.random_range(..100_u32) {
            0..2 => self.suspended.insert(someone),
            2..12 => self.suspended.remove(&someone),
            _ => false,
        };
        self.read_suspensions();
    }

    fn read_suspensions(&mut self) {
        self.contest.entrants.iter_mut().for_each(|(id, entrant)| entrant.suspended = self.suspended.contains(id));
    }

    fn any_action(&mut self) -> Option<(Player, Action)> {
        let (someone, organiser) = (person(self.rng.random_range(..PEOPLE)), person(ORGANISER));
        let moderate = |removed| Action::Moderate { player: someone.id, hidden: None, removed: Some(removed) };
        Some(match self.rng.random_range(..1_000_u32) {
            0..400 => (someone, Action::Join),
            400..420 => (someone, Action::TakeBreak),
            420..440 => (someone, Action::Leave),
            440..450 => (organiser, moderate(true)),
            450..550 => (organiser, moderate(false)),
            550..610 => (organiser, Action::Start { round: None }),
            610..625 => (organiser, Action::EndRound { round: None }),
            625 => (organiser, Action::End),
            _ => return None,
        })
    }

    fn step(&mut self, action: Option<(Player, Action)>) {
        if let Some((_, Action::Moderate { player, removed: Some(true), .. })) = action {
            self.voided.extend(Scoreboard::new(self.contest.clone(), None).you(player).room.map(|room| (player, room)));
        }
        let info = self.contest.state.info();
        if let Some((_, Action::EndRound { .. } | Action::End)) = action
            && info.plan.rounds.is_some()
            && info.starts_at.is_some_and(|start| self.now < start.timestamp_millis() as Ms)
        {
            self.voided.extend(self.contest.games_on().map(|seat| (seat.player, seat.room)));
        }
        let mut inputs = Inputs {
            actions: Vec::from_iter(action),
            visitors: (0..PEOPLE).map(Uuid::from_u128).collect(),
            reports: self.reports.drain(..).map(|report| through_json(&report)).collect(),
            ..Inputs::default()
        };
        for seat in self.contest.games_on() {
            let room = self.rooms.get_mut(&seat.room).unwrap();
            if room.is_over() {
                inputs.closed.push(seat);
            } else if self.contest.state.is_ending() {
                room.live.stop(self.now);
            } else {
                inputs
                    .sightings
                    .extend(room.live.held_seat(seat.player, self.now).map(|status| Sighting { seat, status }));
            }
        }
        for seat in self.contest.step(&inputs, self.now, Timing::default().countdown_ms).to_give_up {
            self.rooms.get_mut(&seat.room).unwrap().give_up(seat.player, self.now);
        }
        self.contest.rooms_wanted().into_iter().for_each(|players| self.open_room(players));
    }

    fn open_room(&mut self, players: Vec<Player>) {
        assert!(players.iter().all(|player| !self.suspended.contains(&player.id)), "a suspended player got a room");
        if let [one, other] = &players[..] {
            let unsuspended = self.contest.entrants.iter().filter(|(id, _)| !self.suspended.contains(id));
            let present = unsuspended.filter(|(_, entrant)| entrant.attendance == Attendance::In).count();
            for (player, rival) in [(one.id, other.id), (other.id, one.id)] {
                assert!(self.last_rivals.insert(player, rival) != Some(rival) || present == 2, "a rematch");
            }
        }
        let (code, state) = (self.rooms.len().to_string(), &self.contest.state);
        let rules = Rules::new(state.plan.settings.clone()).unwrap().in_contest(state.current_round());
        players.iter().for_each(|player| self.contest.seat(player.id, code.clone()));
        let room = Room::new(Arc::new(rules), Timing::default(), RoomPolicy::CONTEST, players, self.now);
        self.rooms.insert(code, StoredRoom::new(room, self.now, &mut self.rng));
    }

    fn crash(&mut self) {
        self.crashes += 1;
        self.now += self.rng.random_range(0..30_000);
        self.rooms.values_mut().for_each(|room| room.restore(self.now));
        self.contest.state = through_json(&self.contest.state);
        self.contest.state.organiser = Some(person(ORGANISER));
        self.contest.entrants = through_json(&self.contest.entrants);
        self.read_suspensions();
    }
}
