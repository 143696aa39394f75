//! A contest's room, whose players act at random, and which a crash sets back to when it was last saved.

use std::collections::BTreeSet;

use lianliankan_shared::Ms;
use lianliankan_shared::contest::Report;
use lianliankan_shared::game::{Deal, TimedEvent};
use lianliankan_shared::room::{GameRecord, Need, Room, SavedRoom, Timing};
use lianliankan_shared::wire::{Command, Phase, Seat, Standing};
use rand::{Rng, RngExt};
use uuid::Uuid;

use crate::reckoning::Played;
use crate::world::through_json;

pub(crate) struct StoredRoom {
    pub(crate) live: Room,
    /// Those who have connected while it mattered.
    came: BTreeSet<Uuid>,
    /// Those who never will.
    away: BTreeSet<Uuid>,
    /// A result that is stored, and not yet announced.
    stored_result: Option<Vec<Standing>>,
    disk: Disk,
}

#[derive(Clone)]
struct Disk {
    room: SavedRoom,
    journal: Vec<TimedEvent>,
    came: BTreeSet<Uuid>,
}

impl StoredRoom {
    pub(crate) fn new(live: Room, now: Ms, rng: &mut impl Rng) -> Self {
        let away = live.state().seats.iter().map(|seat| seat.player.id).filter(|_| rng.random_bool(0.15)).collect();
        let disk = Disk { room: live.save(now), journal: Vec::new(), came: BTreeSet::new() };
        Self { live, came: BTreeSet::new(), away, stored_result: None, disk }
    }

    /// As far as the disk knows.
    pub(crate) fn is_over(&self) -> bool {
        self.disk.room.state.phase == Phase::Finished || self.disk.room.state.seats.is_empty()
    }

    /// Returns the result, if it stored one.
    pub(crate) fn tick(&mut self, code: &str, now: Ms, rng: &mut impl Rng) -> Option<(Vec<Report>, Vec<Played>)> {
        if self.is_over() {
            return None;
        }
        self.live.advance(now, rng);
        if let Some(standings) = self.stored_result.take() {
            self.live.announce(standings, now);
        }
        for seat in self.live.state().seats.clone() {
            if self.live.state().ended_at_ms.is_none() {
                self.act(&seat, now, rng);
            }
        }
        let mut result = None;
        match self.live.take_need(now) {
            Some(Need::Deal(rules)) => {
                let deal = Deal::new(Uuid::from_u128(rng.random()), rules.dealer.deal(rng), false);
                self.live.start(deal, now, rng);
            }
            Some(Need::Commit(record)) => {
                result = Some((Report::all_of(&record, now), self.played(code, &record)));
                self.stored_result = Some(record.standings);
            }
            None => {}
        }
        if result.is_some() || rng.random_bool(0.5) {
            let journal = self.live.game().map(|game| game.journal().to_vec()).unwrap_or_default();
            self.disk = Disk { room: self.live.save(now), journal, came: self.came.clone() };
        }
        result
    }

    pub(crate) fn give_up(&mut self, player: Uuid, now: Ms) {
        self.away.insert(player);
        if let Some(seat) = self.live.state().seat_of(player).map(Seat::number) {
            self.live.leave(seat, now);
        }
    }

    pub(crate) fn restore(&mut self, now: Ms) {
        if !self.is_over() {
            let Disk { room, journal, came } = self.disk.clone();
            self.live = Room::restore(through_json(&room), journal, 0, Timing::default(), now).unwrap();
            (self.came, self.stored_result) = (came, None);
        }
    }

    fn act(&mut self, seat: &Seat, now: Ms, rng: &mut impl Rng) {
        let (number, player) = (seat.number(), seat.player.id);
        if !seat.connected {
            if !self.away.contains(&player) && rng.random_bool(0.4) {
                self.live.connect(seat.player.clone(), now);
                self.came.insert(player);
            }
            return;
        }
        let link = self.live.snapshot(Some(number), now).own_board().and_then(|board| board.links(true).next());
        let command = match (rng.random_range(..100_u32), link) {
            (0..25, Some([a, b])) => Command::Link { a, b },
            (25..28, _) => Command::Hint,
            (28..32, _) => Command::Pause,
            (32, _) => Command::Resign,
            (33..36, _) => return self.live.disconnect(number, now),
            _ => return,
        };
        let answer = self.live.command(Some(number), &command, None, now, rng);
        assert!(command != Command::Pause || answer.is_err());
    }

    fn played(&self, code: &str, record: &GameRecord) -> Vec<Played> {
        let played = |Standing { player, outcome, .. }: &Standing| {
            let player = player.as_ref().unwrap().id;
            let rival = record.standings.iter().map(|other| &other.outcome).find(|other| other.seat != outcome.seat);
            let (round, came) = (record.settings.contest.unwrap().round, self.came.contains(&player));
            Played { player, room: code.into(), round, came, outcome: outcome.clone(), rival: rival.cloned() }
        };
        record.standings.iter().map(played).collect()
    }
}
