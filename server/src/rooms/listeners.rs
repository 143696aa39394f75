//! The sockets in one room. Sending never waits: a listener that cannot keep up is dropped.

use std::collections::BTreeMap;

use lianliankan_shared::SeatNo;
use tokio::sync::mpsc;

use super::connection::{Frame, ListenerId};

#[derive(Default)]
pub(super) struct Listeners {
    by_id: BTreeMap<ListenerId, Listener>,
    /// Seats whose listener has gone, which the room has yet to hear of.
    vacated: Vec<SeatNo>,
}

struct Listener {
    seat: Option<SeatNo>,
    frames: mpsc::Sender<Frame>,
}

impl Listeners {
    pub(super) fn is_empty(&self) -> bool {
        self.by_id.is_empty()
    }

    pub(super) fn add(&mut self, id: ListenerId, seat: Option<SeatNo>, frames: mpsc::Sender<Frame>) {
        self.by_id.insert(id, Listener { seat, frames });
    }

    pub(super) fn remove(&mut self, id: ListenerId) {
        self.vacated.extend(self.by_id.remove(&id).and_then(|listener| listener.seat));
    }

    /// `None` for a listener that has been dropped, and `Some(None)` for a spectator.
    pub(super) fn seat_of(&self, id: ListenerId) -> Option<Option<SeatNo>> {
        self.by_id.get(&id).map(|listener| listener.seat)
    }

    /// Turns the listeners whose seats no longer exist into spectators.
    pub(super) fn keep_seats(&mut self, exists: impl Fn(SeatNo) -> bool) {
        self.by_id.values_mut().for_each(|listener| listener.seat = listener.seat.filter(|&seat| exists(seat)));
    }

    pub(super) fn take_vacated(&mut self) -> Option<SeatNo> {
        self.vacated.pop()
    }

    pub(super) fn send(&mut self, id: ListenerId, frame: Frame) {
        if self.by_id.get(&id).is_some_and(|listener| listener.frames.try_send(frame).is_err()) {
            self.remove(id);
        }
    }

    pub(super) fn broadcast(&mut self, frame: &Frame) {
        let behind = self.by_id.extract_if(.., |_, listener| listener.frames.try_send(frame.clone()).is_err());
        self.vacated.extend(behind.filter_map(|(_, listener)| listener.seat));
    }

    /// Closes the seat's socket, without reporting the seat as vacated.
    pub(super) fn close_seat(&mut self, seat: SeatNo, code: u16) {
        for (_, listener) in self.by_id.extract_if(.., |_, listener| listener.seat == Some(seat)) {
            let _ = listener.frames.try_send(Frame::Close(code));
        }
    }
}
