//! Keeping a view of a room current, event by event.

use uuid::Uuid;

use super::server::{Broadcast, Event, RoomEvent};
use super::snapshot::{Phase, RoomState, Snapshot};
use crate::game::{GameEvent, Run, TimedEvent};

impl RoomState {
    pub(crate) fn apply(&mut self, Broadcast { seq, event }: &Broadcast) {
        self.seq = *seq;
        match event {
            Event::Game(timed) => {
                match timed.event {
                    GameEvent::Started { game_id, .. } => (self.phase, self.game_id) = (Phase::Playing, Some(game_id)),
                    GameEvent::Paused => self.phase = Phase::Paused,
                    GameEvent::Resumed { .. } => self.phase = Phase::Playing,
                    GameEvent::Ended => self.ended_at_ms = Some(timed.at_ms),
                    _ => {}
                }
                self.seats.iter_mut().for_each(|seat| seat.progress.apply(timed));
                if let Some((run, start)) = self.run.as_mut().zip(self.settings.run) {
                    run.apply(start, &timed.event);
                }
            }
            Event::Room(RoomEvent::SeatsChanged { seats, host }) => (self.seats, self.host) = (seats.clone(), *host),
            Event::Room(RoomEvent::SettingsChanged { settings }) => {
                self.settings.clone_from(settings);
                self.run = Run::at_start_of(settings);
            }
            Event::Room(RoomEvent::PhaseChanged { phase, stakes }) => {
                self.stakes = *stakes;
                (self.phase, self.game_id, self.ended_at_ms) = (*phase, None, None);
                self.standings.clear();
            }
            Event::Room(RoomEvent::Finished { standings, run, .. }) => {
                (self.phase, self.standings, self.run) = (Phase::Finished, standings.clone(), *run);
                self.games_finished += 1;
            }
            Event::Room(RoomEvent::StandingsChanged { standings }) => self.standings.clone_from(standings),
            Event::Room(RoomEvent::StakesChanged { stakes }) => self.stakes = *stakes,
            Event::Room(RoomEvent::WatchersChanged { waiting, removed }) => {
                (self.waiting, self.removed) = (waiting.clone(), removed.clone());
            }
            Event::Room(RoomEvent::Erased { player }) => self.forget(*player),
            Event::Room(RoomEvent::Halted { .. }) => self.halted = true,
            Event::Room(RoomEvent::Continued { .. }) => self.halted = false,
            Event::Room(RoomEvent::Selected { .. } | RoomEvent::Emoted { .. }) => {}
        }
    }

    /// Gives a player their new name wherever the room names them.
    pub fn rename(&mut self, player: Uuid, name: &str) {
        let seated = self.seats.iter_mut().map(|seat| &mut seat.player);
        let placed = self.standings.iter_mut().filter_map(|standing| standing.player.as_mut());
        let everyone = seated.chain(placed).chain(&mut self.waiting).chain(&mut self.removed);
        everyone.filter(|named| named.id == player).for_each(|named| name.clone_into(&mut named.name));
    }

    /// Takes an erased player's name out of the room. Any seat of theirs stays, with an empty name.
    pub fn forget(&mut self, erased: Uuid) {
        self.seats.iter_mut().filter(|seat| seat.player.id == erased).for_each(|seat| seat.player.name.clear());
        for standing in &mut self.standings {
            standing.player.take_if(|player| player.id == erased);
        }
        self.waiting.retain(|player| player.id != erased);
        self.removed.retain(|player| player.id != erased);
    }
}

impl Snapshot {
    /// Brings the snapshot up to the next event. The result equals a new snapshot, but for `elapsed_ms` and a
    /// new `hint`, which comes as a reply.
    pub fn apply(&mut self, broadcast: &Broadcast) {
        self.room.apply(broadcast);
        if let (Event::Game(timed), Some(board)) = (&broadcast.event, self.own_board_index()) {
            self.hint.take_if(|pair| timed.event.outdates_hint(board, *pair));
            if let GameEvent::HintUsed { pair: Some(pair), .. } = timed.event {
                self.hint = Some(pair);
            }
        }
        if let Event::Game(TimedEvent { event: GameEvent::Started { set, .. }, .. }) = &broadcast.event {
            self.set.clone_from(set);
        }
        match &broadcast.event {
            Event::Game(timed) if timed.event == GameEvent::Paused => self.boards.clear(),
            Event::Game(timed) => timed.event.apply_to_boards(&mut self.boards),
            Event::Room(RoomEvent::PhaseChanged { .. }) => (self.boards, self.set) = Default::default(),
            Event::Room(_) => self.you = self.you.filter(|&you| self.room.seat(you).is_some()),
        }
    }
}
