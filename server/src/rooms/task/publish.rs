//! What comes out of the room: events for its listeners, writes for the saver, and its needs.

use chrono::Utc;
use lianliankan_shared::game::{GameEvent, Item};
use lianliankan_shared::room::Need;
use lianliankan_shared::wire::{Event, RoomEvent};
use uuid::Uuid;

use super::{Answer, RoomTask};
use crate::rooms::deals::deal;
use crate::rooms::messages::json;
use crate::rooms::{NewGame, Output, header_of};
use crate::store::{FinishedGame, Member, RoomWrite};

impl RoomTask {
    /// Serialises each new event once, for all listeners and for the journal.
    pub(super) fn publish(&mut self) {
        for broadcast in self.room.take_events() {
            let text = json(&broadcast);
            self.header_changed |= changes_header(&broadcast.event);
            match &broadcast.event {
                Event::Game(_) => {
                    self.write.events.push(self.journaled, &text);
                    self.journaled += 1;
                }
                Event::Room(RoomEvent::PhaseChanged { .. }) => {
                    self.write.merge(RoomWrite { journal_from: Some(self.journaled), ..RoomWrite::default() });
                }
                Event::Room(RoomEvent::SeatsChanged { seats, .. }) => {
                    self.listeners.keep_seats(|number| seats.iter().any(|seat| seat.number() == number));
                }
                Event::Room(_) => {}
            }
            self.listeners.broadcast(&Output::Text(text));
        }
    }

    /// Sends out and stores what the step has done, and sets off whatever the room now needs.
    pub(super) async fn finish_step(&mut self) {
        self.publish();
        self.report_departures();
        let mut write = self.take_write();
        match self.room.take_need(self.now.as_ms()) {
            Some(Need::Commit(record)) => {
                write.result = Some(FinishedGame { record, finished_at: Utc::now() });
                let receipt = self.node.saver.write_soon(&self.owned, write).await;
                self.pending_needs.spawn(async { receipt.await.ok()?.map(Answer::Committed) });
                return;
            }
            Some(Need::Deal(rules)) => {
                let player = self.room.state().seat(0).map(|seat| seat.player.id);
                let game = self.unshown.insert(NewGame { id: Uuid::new_v4(), rules, player });
                let dealt = deal(self.node.clone(), game.clone());
                self.pending_needs.spawn(async { Some(Answer::Dealt(dealt.await)) });
            }
            None => {}
        }
        if !write.is_empty() {
            self.node.saver.write_behind(&self.owned, write).await;
        }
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
            self.public_state.send_replace(Some(self.room.state().clone()));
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
        ),
        Event::Room(RoomEvent::Selected { .. } | RoomEvent::Emoted { .. }) => false,
        Event::Room(_) => true,
    }
}
