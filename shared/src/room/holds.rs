//! How long a seat waits for a player who is away.

use super::Room;
use super::clock::RoomTime;
use crate::wire::Phase;
use crate::{Ms, SeatNo};

impl Room {
    pub(super) fn next_hold_expiry(&self) -> Option<RoomTime> {
        self.away_since.keys().filter_map(|&number| self.hold_expiry(number)).min()
    }

    pub(super) fn expire_holds(&mut self, now: RoomTime) {
        let is_due = |number: &SeatNo| self.hold_expiry(*number).is_some_and(|expiry| expiry <= now);
        let due: Vec<SeatNo> = self.away_since.keys().copied().filter(is_due).collect();
        if !self.is_between_games() {
            return self.resign(&due, now);
        }
        // If that is everybody, one stays as the room's last player, for whom it waits longer.
        let spared = usize::from(due.len() > 1 && due.len() == self.people().count());
        self.free_seats(&due[spared..], now);
    }

    pub(super) fn restart_holds(&mut self, now: RoomTime) {
        self.away_since.values_mut().for_each(|since| *since = now);
    }

    fn hold_expiry(&self, number: SeatNo) -> Option<RoomTime> {
        let hold = if self.is_between_games() { self.hold_between_games(number) } else { self.hold_in_game(number)? };
        Some(*self.away_since.get(&number)? + hold)
    }

    fn hold_between_games(&self, number: SeatNo) -> Ms {
        // On a phone, the host leaves the page to send the link.
        let is_inviting = self.state.phase == Phase::Lobby && self.state.host == Some(number);
        let is_last_player = self.people().count() == 1;
        if is_inviting || is_last_player { self.timing.lobby_hold_ms } else { self.timing.seat_hold_ms }
    }

    /// `None` if nobody is kept waiting, so that the seat can wait for ever.
    fn hold_in_game(&self, number: SeatNo) -> Option<Ms> {
        let is_running = self.game.as_ref()?.is_running();
        let is_in = self.state.seat(number)?.progress.is_in();
        (is_running && is_in && !self.state.settings.mode.is_solo()).then_some(self.timing.seat_hold_ms)
    }
}
