//! The sockets in one room. Sending never waits: a listener that cannot keep up is dropped.

use std::collections::BTreeMap;
use std::sync::Arc;

use lianliankan_shared::SeatNo;
use uuid::Uuid;

use super::{Audience, CloseCode, ListenerId, Outlet, Output};
use crate::base::{CostAccount, RoomCode};

pub(super) struct Listeners {
    room: RoomCode,
    /// Boxed, since the map has space for eleven from the start.
    by_id: BTreeMap<ListenerId, Box<Listener>>,
    /// Seats whose listener has gone, which the room has yet to hear of.
    vacated: Vec<SeatNo>,
    /// Likewise, players whose listener had no seat when it went.
    departed: Vec<Uuid>,
}

pub(super) struct Listener {
    /// `None` for a spectator.
    pub(super) seat: Option<SeatNo>,
    /// `None` if it only came to watch.
    pub(super) player: Option<Uuid>,
    pub(super) cost_account: CostAccount,
    pub(super) outlet: Outlet,
}

impl Listeners {
    pub(super) fn new(room: RoomCode) -> Self {
        Self { room, by_id: BTreeMap::new(), vacated: Vec::new(), departed: Vec::new() }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.by_id.is_empty()
    }

    pub(super) fn add(&mut self, id: ListenerId, listener: Listener) {
        // The seat's last socket may have been dropped in this very step.
        self.vacated.retain(|&vacated| Some(vacated) != listener.seat);
        self.by_id.insert(id, Box::new(listener));
    }

    pub(super) fn remove(&mut self, id: ListenerId) {
        if let Some(listener) = self.by_id.remove(&id) {
            self.note_gone(&listener);
        }
    }

    fn note_gone(&mut self, listener: &Listener) {
        match listener.seat {
            Some(seat) => self.vacated.push(seat),
            None => self.departed.extend(listener.player),
        }
    }

    /// `None` once it has been dropped.
    pub(super) fn get(&self, id: ListenerId) -> Option<&Listener> {
        self.by_id.get(&id).map(Box::as_ref)
    }

    pub(super) fn in_seat(&self, seat: SeatNo) -> Option<&Listener> {
        self.by_id.values().map(Box::as_ref).find(|listener| listener.seat == Some(seat))
    }

    /// Turns the listeners whose seats no longer exist into spectators.
    pub(super) fn keep_seats(&mut self, exists: impl Fn(SeatNo) -> bool) {
        self.by_id.values_mut().for_each(|listener| listener.seat = listener.seat.filter(|&seat| exists(seat)));
    }

    pub(super) fn take_vacated(&mut self) -> Option<SeatNo> {
        self.vacated.pop()
    }

    /// A player who was watching, and has no listener left.
    pub(super) fn take_departed(&mut self) -> Option<Uuid> {
        let is_gone = |player: &Uuid| self.by_id.values().all(|listener| listener.player != Some(*player));
        std::iter::from_fn(|| self.departed.pop()).find(is_gone)
    }

    pub(super) fn send(&mut self, id: ListenerId, output: Output) {
        if self.by_id.get(&id).is_some_and(|listener| !listener.outlet.offer(Audience::One(id), output)) {
            self.remove(id);
        }
    }

    pub(super) fn broadcast(&mut self, output: &Output) {
        let mut served_relays = Vec::new();
        let behind = self.by_id.extract_if(.., |_, listener| {
            if let Outlet::Relay(relay) = &listener.outlet {
                if served_relays.contains(&Arc::as_ptr(relay)) {
                    return false;
                }
                served_relays.push(Arc::as_ptr(relay));
            }
            !listener.outlet.offer(Audience::Room(self.room), output.clone())
        });
        for (_, listener) in behind.collect::<Vec<_>>() {
            self.note_gone(&listener);
        }
    }

    /// As [`Self::broadcast`], for an event that depends on the listener's player.
    pub(super) fn send_to_each(&mut self, output_for: impl Fn(Option<Uuid>) -> Output) {
        let listeners: Vec<_> = self.by_id.iter().map(|(&id, listener)| (id, listener.player)).collect();
        listeners.into_iter().for_each(|(id, player)| self.send(id, output_for(player)));
    }

    /// Closes the seat's socket, without reporting the seat as vacated.
    pub(super) fn close_seat(&mut self, seat: SeatNo, code: CloseCode) {
        self.close_where(|listener| listener.seat == Some(seat), code);
    }

    /// Closes the player's sockets, without reporting them as gone.
    pub(super) fn close_player(&mut self, player: Uuid, code: CloseCode) {
        self.close_where(|listener| listener.player == Some(player), code);
    }

    fn close_where(&mut self, matches: impl Fn(&Listener) -> bool, code: CloseCode) {
        for (id, listener) in self.by_id.extract_if(.., |_, listener| matches(listener)) {
            listener.outlet.offer(Audience::One(id), Output::Close(code));
        }
    }

    pub(super) fn close_all(&mut self, code: CloseCode) {
        self.broadcast(&Output::Close(code));
        self.by_id.clear();
    }
}

/// A relay outlives the room, so its listeners have to be told even when the room panics.
impl Drop for Listeners {
    fn drop(&mut self) {
        self.close_all(CloseCode::TryAgain);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_seat_that_is_retaken_in_the_step_that_dropped_its_socket_is_not_vacated() {
        let mut listeners = Listeners::new("CCCCCC".parse().unwrap());
        let closed = || Outlet::Socket(tokio::sync::mpsc::channel(1).0);
        let in_seat =
            |seat| Listener { seat: Some(seat), player: None, cost_account: CostAccount::NOBODY, outlet: closed() };
        for seat in [0, 1] {
            listeners.add(ListenerId::random(), in_seat(seat));
        }
        listeners.broadcast(&Output::Text("{}".into()));
        listeners.add(ListenerId::random(), in_seat(1));
        assert_eq!([listeners.take_vacated(), listeners.take_vacated()], [Some(0), None]);
    }
}
