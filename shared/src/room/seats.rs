//! Who sits where.

use uuid::Uuid;

use super::clock::RoomTime;
use super::holds::Away;
use super::{Room, RoomPolicy, teams};
use crate::game::Progress;
use crate::settings::Mode;
use crate::wire::{Player, RoomEvent, Seat};
use crate::{Ms, SeatNo};

/// A seat for a player who is yet to connect. Bots are always there.
pub(super) fn reserve(mode: Mode, policy: RoomPolicy, number: SeatNo, player: Player) -> Seat {
    let is_bot = player.bot.is_some();
    let progress = Progress::new(mode, number);
    let ready = is_bot || policy.ready_at_once;
    Seat {
        progress,
        player,
        ready,
        connected: is_bot,
        wins: 0,
        absent: policy.scheduled && !is_bot,
        sitting_out: false,
        picked_team: false,
    }
}

impl Room {
    /// Returns the player to their seat, or gives them a free one. With neither, they can only watch.
    pub fn connect(&mut self, player: Player, now: Ms) -> Option<SeatNo> {
        let id = player.id;
        let number = match self.state.seat_of(id).map(Seat::number) {
            Some(number) => {
                self.away.remove(&number);
                self.leaving.retain(|&seat| seat != number);
                self.change_seat(number, |seat| {
                    (seat.connected, seat.absent, seat.player) = (true, false, player.clone())
                });
                self.set_away(number, false, RoomTime(now));
                number
            }
            None if self.is_open_to(&player) && !self.is_barred(id) => {
                let number = self.seat_newcomer(player)?;
                self.seat_offered_until.take_if(|_| self.state.waiting.iter().all(|watcher| watcher.id == id));
                number
            }
            None => return None,
        };
        self.drop_hopeful(id);
        self.start_if_ready(RoomTime(now));
        Some(number)
    }

    pub fn disconnect(&mut self, number: SeatNo, now: Ms) {
        if self.state.seat(number).is_some_and(|seat| seat.connected) {
            self.away.insert(number, Away::since(RoomTime(now)));
            self.change_seat(number, |seat| seat.connected = false);
            self.set_away(number, true, RoomTime(now));
            self.call_off_solo_countdown(RoomTime(now));
        }
    }

    pub(super) fn set_away(&mut self, number: SeatNo, is_away: bool, now: RoomTime) {
        if is_away {
            self.pause_run(number, now);
        }
        if let Some(game) = &mut self.game {
            game.set_away(number, is_away, self.clock.elapsed(now));
            self.publish(now);
        }
    }

    /// For a game that has just started, or been restored.
    pub(super) fn note_the_disconnected(&mut self, now: RoomTime) {
        Vec::from_iter(self.away.keys().copied()).into_iter().for_each(|number| self.set_away(number, true, now));
    }

    pub fn rename(&mut self, player: Uuid, name: &str) {
        self.change_seats(|seat| {
            if seat.player.id == player {
                name.clone_into(&mut seat.player.name);
            }
        });
        self.rename_watcher(player, name);
        let mut renamed = self.state.clone();
        renamed.rename(player, name);
        if renamed.standings != self.state.standings {
            self.emit_room(RoomEvent::StandingsChanged { standings: renamed.standings });
        }
    }

    /// Announces the seats and the last result again, because listeners are now shown one of their players differently.
    pub fn repeat_players(&mut self) {
        self.emit_room(RoomEvent::SeatsChanged { seats: self.state.seats.clone(), host: self.state.host });
        if !self.state.standings.is_empty() {
            self.emit_room(RoomEvent::StandingsChanged { standings: self.state.standings.clone() });
        }
    }

    /// Takes an erased player's name out of the room, and gives up any seat of theirs.
    pub fn erase(&mut self, player: Uuid, now: Ms) {
        if self.state.named_people().any(|named| named == player) {
            self.emit_room(RoomEvent::Erased { player });
        }
        self.stop_waiting(player, now);
        if let Some(number) = self.state.seat_of(player).map(Seat::number) {
            self.disconnect(number, now);
            self.leave(number, now);
        }
    }

    /// Gives up a seat. During a game it resigns, and the seat is freed at the end.
    pub fn leave(&mut self, number: SeatNo, now: Ms) {
        self.give_up_seat(number, RoomTime(now));
    }

    pub(super) fn give_up_seat(&mut self, number: SeatNo, now: RoomTime) {
        self.call_off_solo_countdown(now);
        if !self.is_bound_to_game(number) {
            self.free_seats(&[number], now);
        } else if !self.leaving.contains(&number) {
            self.leaving.push(number);
            if let Some(game) = &mut self.game {
                // Between two boards, leaving gives up a classic run. If the seat is out already, both are refused.
                let _ = game.resign(&[number], self.clock.elapsed(now)).or_else(|_| game.give_up_run());
            }
            self.publish(now);
        }
    }

    /// Whether giving up the seat now would be a resignation.
    pub(super) fn is_bound_to_game(&self, number: SeatNo) -> bool {
        let plays = self.state.seat(number).is_some_and(|seat| !seat.sitting_out);
        self.state.is_in_mid_run() || (plays && !self.is_between_games() && !self.is_solo_countdown())
    }

    /// Whether no person has a seat any more, so that the room can be removed.
    pub fn is_deserted(&self) -> bool {
        self.people().next().is_none()
    }

    pub(super) fn is_between_games(&self) -> bool {
        self.state.phase.is_between_games()
    }

    /// Gives the player the first free seat, if the room is between games and has one.
    pub(super) fn seat_newcomer(&mut self, player: Player) -> Option<SeatNo> {
        let is_free = |number: &SeatNo| self.state.seat(*number).is_none();
        let number = (0..).find(is_free).filter(|_| self.is_between_games() && self.has_free_seat())?;
        let mut seats = self.state.seats.clone();
        let reserved = reserve(self.state.settings.mode, self.policy, number, player);
        // Every lower seat is taken, so its number is also its index.
        seats.insert(number.into(), Seat { connected: true, ..reserved });
        self.set_seats(seats);
        Some(number)
    }

    pub(super) fn free_seats(&mut self, numbers: &[SeatNo], now: RoomTime) {
        self.remove_seats(numbers, now);
        self.start_if_ready(now);
    }

    pub(super) fn remove_seats(&mut self, numbers: &[SeatNo], now: RoomTime) {
        if !numbers.is_empty() {
            self.away.retain(|seat, _| !numbers.contains(seat));
            self.set_seats(self.state.seats.iter().filter(|seat| !numbers.contains(&seat.number())).cloned().collect());
            self.offer_free_seat(now);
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

    /// Announces the seats if they differ, with whoever is then host.
    fn set_seats(&mut self, mut seats: Vec<Seat>) {
        if self.is_between_games() {
            teams::fill(&self.state.settings, &mut seats);
        }
        if seats != self.state.seats {
            let (owner, host) = self.hosts_among(&seats);
            self.owner = owner;
            self.emit_room(RoomEvent::SeatsChanged { seats, host });
        }
    }
}
