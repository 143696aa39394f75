//! What comes out of the room: events for its listeners, writes for the saver, and its needs.

use chrono::Utc;
use lianliankan_shared::game::{GameEvent, Item};
use lianliankan_shared::room::{GameRecord, Need};
use lianliankan_shared::wire::{Event, Phase, RoomEvent};
use uuid::Uuid;

use super::{Answer, RoomTask};
use crate::rooms::costs::{deposit_bytes, journal_pool};
use crate::rooms::deals::deal;
use crate::rooms::header::has_opened;
use crate::rooms::messages::json;
use crate::rooms::{NewGame, Output, header_of};
use crate::store::{FinishedGame, Member, RoomWrite};

impl RoomTask {
    /// Serialises each new event once, for all listeners and for the journal.
    pub(super) fn publish(&mut self) {
        let deposit = deposit_bytes(&self.room.state().settings);
        for broadcast in self.room.take_events() {
            let text = json(&broadcast);
            self.header_changed |= changes_header(&broadcast.event);
            match &broadcast.event {
                Event::Game(timed) => {
                    self.write.events.push(self.journaled, &text);
                    (self.journaled, self.journal_bytes) = (self.journaled + 1, self.journal_bytes + text.len());
                    if !matches!(timed.event, GameEvent::Started { .. }) {
                        self.cost_account.charge_storing(text.len());
                    }
                }
                Event::Room(RoomEvent::PhaseChanged { phase, .. }) => {
                    if *phase == Phase::Countdown {
                        self.cost_account.charge_storing(deposit);
                    }
                    self.journal_bytes = 0;
                    self.write.merge(RoomWrite { journal_from: Some(self.journaled), ..RoomWrite::default() });
                }
                Event::Room(RoomEvent::SeatsChanged { seats, .. }) => {
                    self.listeners.keep_seats(|number| seats.iter().any(|seat| seat.number() == number));
                }
                Event::Room(_) => {}
            }
            if self.hidden_names.may_change(&broadcast.event) {
                self.listeners.send_to_each(|viewer| Output::json(&self.hidden_names.copy_for(viewer, &broadcast)));
            } else {
                self.listeners.broadcast(&Output::Text(text));
            }
        }
    }

    /// Sends out and stores what the step has done, and sets off whatever the room now needs.
    pub(super) fn finish_step(&mut self) {
        self.publish();
        self.report_departures();
        self.room.review_outage(self.node.outage.is_on(), self.now.as_ms());
        self.publish();
        let write = self.take_write();
        if !write.is_empty() {
            self.node.saver.write_behind(&self.owned, write);
        }
        match self.room.take_need(self.now.as_ms()) {
            Some(Need::Commit(record)) => self.commit(record),
            Some(Need::Deal(rules)) => {
                let player = self.room.state().seat(0).map(|seat| seat.player.id);
                let games_finished = self.room.state().games_finished;
                let game = NewGame { id: Uuid::new_v4(), rules, player, games_finished, cost_account: self.host() };
                let dealt = deal(self.node.clone(), self.unshown.insert(game).clone());
                self.pending_needs.spawn(async { Some(Answer::Dealt(dealt.await)) });
            }
            None => {}
        }
    }

    /// If the room stops first, its journal has the game's end, and it asks again when it is next woken.
    fn commit(&mut self, record: Box<GameRecord>) {
        let (node, owned, host, finished_at) = (self.node.clone(), self.owned.clone(), self.host(), Utc::now());
        let pool = journal_pool(&record.settings, self.journal_bytes);
        self.pending_needs.spawn(async move {
            let pack = || FinishedGame::pack(record, finished_at).expect("wire types have no fallible fields");
            let result = Some(host.work(pool, pack).await);
            let receipt = node.saver.write_soon(&owned, RoomWrite { result, ..RoomWrite::default() });
            receipt.await.ok()?.map(Answer::Committed)
        });
    }

    /// Telling the others of one who has gone can drop another.
    fn report_departures(&mut self) {
        loop {
            if let Some(seat) = self.listeners.take_vacated() {
                self.room.disconnect(seat, self.now.as_ms());
            } else if let Some(player) = self.listeners.take_departed() {
                self.room.stop_waiting(player, self.now.as_ms());
            } else {
                return;
            }
            self.publish();
        }
    }

    fn take_write(&mut self) -> RoomWrite {
        let mut write = std::mem::take(&mut self.write);
        if std::mem::take(&mut self.header_changed) {
            let header = write.header.insert(Box::new(header_of(&self.room, self.now)));
            let members = Some(Member::all_of(&header.saved));
            if members != self.members {
                write.members.clone_from(&members);
                self.members = members;
            }
            let before = self.public_state.send_replace(Some(self.room.state().clone()));
            write.has_opened = before.is_some_and(|before| has_opened(&before, self.room.state()));
        }
        write
    }
}

fn changes_header(event: &Event) -> bool {
    match event {
        // These change the phase or the clock, or come with a hint. The journal alone accounts for the rest.
        Event::Game(timed) => matches!(
            timed.event,
            GameEvent::Started { .. }
                | GameEvent::Paused
                | GameEvent::Resumed { .. }
                | GameEvent::SeatOut { .. }
                | GameEvent::HintUsed { .. }
                | GameEvent::ItemUsed { item: Item::Compass, .. }
                | GameEvent::Ended
                | GameEvent::RunGivenUp
        ),
        Event::Room(RoomEvent::Selected { .. } | RoomEvent::Emoted { .. }) => false,
        Event::Room(_) => true,
    }
}
