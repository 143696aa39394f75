//! What comes out of the room: events for its listeners, writes for the saver, and its needs.

use chrono::Utc;
use lianliankan_shared::game::GameEvent;
use lianliankan_shared::room::Need;
use lianliankan_shared::wire::{Event, RoomEvent};

use super::{Answer, RoomTask};
use crate::rooms::deals::deal;
use crate::rooms::messages::json;
use crate::rooms::{Output, header_of};
use crate::store::{FinishedGame, RoomWrite};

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
        while let Some(seat) = self.listeners.take_vacated() {
            self.room.disconnect(seat, self.now.as_ms());
            self.publish();
        }
        let mut write = self.take_write();
        match self.room.take_need(self.now.as_ms()) {
            Some(Need::Commit(record)) => {
                write.result = Some(FinishedGame { record, finished_at: Utc::now() });
                let receipt = self.node.saver.write_soon(&self.owned, write).await;
                self.pending_needs.spawn(async { receipt.await.ok()?.map(Answer::Committed) });
                return;
            }
            Some(Need::Deal(rules)) => {
                let dealt = deal(self.node.clone(), rules, self.room.state().seat(0).map(|seat| seat.player.id));
                self.pending_needs.spawn(async { Some(Answer::Dealt(dealt.await)) });
            }
            None => {}
        }
        if !write.is_empty() {
            self.node.saver.write_behind(&self.owned, write).await;
        }
    }

    fn take_write(&mut self) -> RoomWrite {
        let mut write = std::mem::take(&mut self.write);
        if std::mem::take(&mut self.header_changed) {
            write.header = Some(Box::new(header_of(&self.room, self.now)));
            self.public_state.send_replace(Some(self.room.state().clone()));
        }
        write
    }
}

fn changes_header(event: &Event) -> bool {
    match event {
        // These change the phase or the clock. The journal alone accounts for the rest.
        Event::Game(timed) => matches!(
            timed.event,
            GameEvent::Started { .. }
                | GameEvent::Paused
                | GameEvent::Resumed { .. }
                | GameEvent::SeatOut { .. }
                | GameEvent::Ended
        ),
        Event::Room(RoomEvent::Selected { .. } | RoomEvent::Emoted { .. }) => false,
        Event::Room(_) => true,
    }
}
