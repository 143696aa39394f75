//! Who sits where.

use uuid::Uuid;

use super::clock::RoomTime;
use super::{Room, RoomPolicy};
use crate::game::Progress;
use crate::settings::Mode;
use crate::wire::{Phase, Player, RoomEvent, Seat};
use crate::{Ms, SeatNo};

/// A seat for a player who is yet to connect. Bots are always there.
pub(super) fn reserve(mode: Mode, policy: RoomPolicy, number: SeatNo, player: Player) -> Seat {
    let is_bot = player.bot.is_some();
    let progress = Progress::new(mode, number);
    Seat { progress, player, ready: is_bot || policy.ready_at_once, connected: is_bot, wins: 0 }
}

impl Room {
    /// Returns the player to their seat, or gives them a free one. With neither, they can only watch.
    pub fn connect(&mut self, player: Player, now: Ms) -> Option<SeatNo> {
        let number = match self.state.seat_of(player.id).map(Seat::number) {
            Some(number) => {
                self.away_since.remove(&number);
                self.leaving.retain(|&seat| seat != number);
                self.change_seat(number, |seat| (seat.connected, seat.player) = (true, player.clone()));
                number
            }
            None if self.admits(&player) => self.seat_newcomer(player)?,
            None => return None,
        };
        self.start_if_ready(RoomTime(now));
        Some(number)
    }

    pub fn disconnect(&mut self, number: SeatNo, now: Ms) {
        if self.state.seat(number).is_some_and(|seat| seat.connected) {
            self.away_since.insert(number, RoomTime(now));
            self.change_seat(number, |seat| seat.connected = false);
        }
    }

    pub fn rename(&mut self, player: Uuid, name: &str) {
        self.change_seats(|seat| {
            if seat.player.id == player {
                name.clone_into(&mut seat.player.name);
            }
        });
    }

    /// Gives up a seat. During a game it resigns, and the seat is freed at the end.
    pub fn leave(&mut self, number: SeatNo, now: Ms) {
        self.give_up_seat(number, RoomTime(now));
    }

    pub(super) fn give_up_seat(&mut self, number: SeatNo, now: RoomTime) {
        if self.is_between_games() {
            self.free_seats(&[number], now);
        } else if !self.leaving.contains(&number) {
            self.leaving.push(number);
            self.resign(&[number], now);
        }
    }

    /// Whether no person has a seat any more, so that the room can be removed.
    pub fn is_deserted(&self) -> bool {
        self.people().next().is_none()
    }

    pub(super) fn is_between_games(&self) -> bool {
        matches!(self.state.phase, Phase::Lobby | Phase::Finished)
    }

    fn admits(&self, newcomer: &Player) -> bool {
        !self.state.settings.mode.is_solo() && !self.policy.reserved_seats && !self.barred.contains(&newcomer.id)
    }

    /// Gives the player the first free seat, if the room is between games and has one.
    pub(super) fn seat_newcomer(&mut self, player: Player) -> Option<SeatNo> {
        let is_free = |number: &SeatNo| self.state.seat(*number).is_none();
        let number = (0..self.state.settings.seats).find(is_free).filter(|_| self.is_between_games())?;
        let mut seats = self.state.seats.clone();
        let reserved = reserve(self.state.settings.mode, self.policy, number, player);
        // Every lower seat is taken, so its number is also its index.
        seats.insert(number.into(), Seat { connected: true, ..reserved });
        self.set_seats(seats);
        Some(number)
    }

    pub(super) fn free_seats(&mut self, numbers: &[SeatNo], now: RoomTime) {
        self.away_since.retain(|seat, _| !numbers.contains(seat));
        self.set_seats(self.state.seats.iter().filter(|seat| !numbers.contains(&seat.number())).cloned().collect());
        self.start_if_ready(now);
    }

    pub(super) fn resign(&mut self, numbers: &[SeatNo], now: RoomTime) {
        if let Some(game) = &mut self.game
            && game.resign(numbers, self.clock.elapsed(now)).is_ok()
        {
            self.publish(now);
        }
    }

    pub(super) fn people(&self) -> impl Iterator<Item = &Seat> {
        self.state.seats.iter().filter(|seat| seat.player.bot.is_none())
    }

    pub(super) fn change_seat(&mut self, number: SeatNo, mut change: impl FnMut(&mut Seat)) {
        self.change_seats(|seat| {
            if seat.number() == number {
                change(seat);
            }
        });
    }

    pub(super) fn change_seats(&mut self, change: impl FnMut(&mut Seat)) {
        let mut seats = self.state.seats.clone();
        seats.iter_mut().for_each(change);
        self.set_seats(seats);
    }

    /// Announces the seats if they differ. When the host has gone, the next person becomes host.
    fn set_seats(&mut self, seats: Vec<Seat>) {
        if seats != self.state.seats {
            let people = || seats.iter().filter(|seat| seat.player.bot.is_none()).map(Seat::number);
            let host = self.state.host.and_then(|host| people().find(|&seat| seat == host).or_else(|| people().next()));
            self.emit_room(RoomEvent::SeatsChanged { seats, host });
        }
    }
}
