//! Watchers who want a seat, and those whom the host has removed.

use uuid::Uuid;

use super::Room;
use super::clock::RoomTime;
use crate::Ms;
use crate::wire::{Player, RoomEvent};

const MAX_HOPEFULS: usize = 20;
const MAX_REMOVED: usize = 100;
/// Time to notice a free seat and tap it.
const SEAT_OFFER_MS: Ms = 10_000;
/// Time to open a new socket on a slow line.
const REJOIN_MS: Ms = 3_000;

impl Room {
    /// Lists a watcher for whom [`Self::connect`] had no seat, until [`Self::stop_waiting`].
    pub fn wait_for_seat(&mut self, player: Player) {
        self.add_hopeful(player);
        self.set_watchers(self.state.removed.clone());
    }

    /// A seat that is on offer stays so: a watcher who takes it closes their socket first, and joins with a new one.
    pub fn stop_waiting(&mut self, player: Uuid, now: Ms) {
        if self.hopefuls.iter().any(|hopeful| hopeful.id == player) {
            self.drop_hopeful(player);
            let soonest_end = RoomTime(now) + REJOIN_MS;
            self.seat_offered_until = self.seat_offered_until.map(|until| until.max(soonest_end));
        }
    }

    pub(super) fn drop_hopeful(&mut self, player: Uuid) {
        self.hopefuls.retain(|hopeful| hopeful.id != player);
        self.set_watchers(self.state.removed.clone());
    }

    /// One who is `still_here` goes on watching, and waits for a seat if they are let back.
    pub(super) fn bar(&mut self, player: Player, still_here: bool) {
        if still_here {
            self.add_hopeful(player.clone());
        }
        self.set_watchers([player].into_iter().chain(self.state.removed.iter().cloned()).take(MAX_REMOVED).collect());
    }

    pub(super) fn unbar(&mut self, player: Uuid) {
        self.set_watchers(self.state.removed.iter().filter(|removed| removed.id != player).cloned().collect());
    }

    pub(super) fn is_barred(&self, player: Uuid) -> bool {
        self.state.removed.iter().any(|removed| removed.id == player)
    }

    pub(super) fn rename_watcher(&mut self, player: Uuid, name: &str) {
        let mut removed = self.state.removed.clone();
        for watcher in self.hopefuls.iter_mut().chain(&mut removed).filter(|watcher| watcher.id == player) {
            name.clone_into(&mut watcher.name);
        }
        self.set_watchers(removed);
    }

    pub(super) fn offer_free_seat(&mut self, now: RoomTime) {
        let is_wanted = !self.state.waiting.is_empty() && self.has_free_seat();
        self.seat_offered_until = is_wanted.then_some(now + SEAT_OFFER_MS);
    }

    pub(super) fn is_offering_seat(&self) -> bool {
        self.seat_offered_until.is_some() && self.has_free_seat()
    }

    pub(super) fn end_seat_offer_if_due(&mut self, now: RoomTime) {
        if self.seat_offered_until.take_if(|until| *until <= now).is_some() {
            self.start_if_ready(now);
        }
    }

    pub(super) fn has_free_seat(&self) -> bool {
        self.state.seats.len() < self.state.settings.seats.into()
    }

    fn add_hopeful(&mut self, player: Player) {
        let is_new = self.hopefuls.iter().all(|hopeful| hopeful.id != player.id);
        if self.is_open_to(&player) && is_new && self.hopefuls.len() < MAX_HOPEFULS {
            self.hopefuls.push(player);
        }
    }

    /// Announces both lists if either differs.
    fn set_watchers(&mut self, removed: Vec<Player>) {
        let may_sit = |hopeful: &&Player| removed.iter().all(|removed| removed.id != hopeful.id);
        let waiting: Vec<Player> = self.hopefuls.iter().filter(may_sit).cloned().collect();
        if (&waiting, &removed) != (&self.state.waiting, &self.state.removed) {
            self.emit_room(RoomEvent::WatchersChanged { waiting, removed });
        }
    }
}
