//! Getting from the lobby, or from a result, to the next countdown; and the host's say in it.

use std::sync::Arc;

use rand::{Rng, RngExt};

use super::Room;
use super::clock::{Clock, RoomTime};
use crate::bot::Strength;
use crate::game::Progress;
use crate::settings::{Rules, SettingsRequest};
use crate::wire::{Phase, Player, RoomEvent, Seat};
use crate::{Refusal, SeatNo};

/// How many removed players a room remembers.
const MAX_BARRED: usize = 100;

impl Room {
    pub(super) fn set_ready(&mut self, seat: SeatNo, ready: bool, now: RoomTime) -> Result<(), Refusal> {
        if !self.is_between_games() {
            return Err(Refusal::WrongPhase);
        }
        self.change_seat(seat, |seat| seat.ready = ready);
        self.start_if_ready(now);
        Ok(())
    }

    pub(super) fn start_early(&mut self, seat: SeatNo, now: RoomTime) -> Result<(), Refusal> {
        self.check_host(seat)?;
        let mut others = self.state.seats.iter().filter(|other| other.number() != seat);
        if !self.has_enough_players() || !others.all(is_ready) {
            return Err(Refusal::NotReady);
        }
        self.enter(Phase::Countdown, now);
        Ok(())
    }

    pub(super) fn configure(&mut self, seat: SeatNo, request: &SettingsRequest, now: RoomTime) -> Result<(), Refusal> {
        self.check_host(seat)?;
        let bad_settings = |detail: String| Refusal::BadSettings { detail };
        let settings = request.resolve(None).map_err(|error| bad_settings(error.to_string()))?;
        if settings.mode.is_solo() {
            return Err(bad_settings("`mode` must be one for several players".into()));
        }
        if let Some(last) = self.state.seats.last().filter(|last| last.number() >= settings.seats) {
            return Err(bad_settings(format!(
                "`seats` must be at least {}, to keep everyone seated",
                last.number() + 1
            )));
        }
        self.rules = Arc::new(Rules::new(settings.clone()).map_err(|error| bad_settings(error.to_string()))?);
        self.emit_room(RoomEvent::SettingsChanged { settings: Box::new(settings) });
        // People were ready for another game than this.
        self.change_seats(|seat| seat.ready = seat.player.bot.is_some());
        self.enter(Phase::Lobby, now);
        Ok(())
    }

    pub(super) fn kick(&mut self, seat: SeatNo, target: SeatNo, now: RoomTime) -> Result<(), Refusal> {
        self.check_host(seat)?;
        let player = &self.state.seat(target).filter(|_| target != seat).ok_or(Refusal::BadTarget)?.player;
        if player.bot.is_none() {
            self.barred.push_front(player.id);
            self.barred.truncate(MAX_BARRED);
        }
        self.free_seats(&[target], now);
        Ok(())
    }

    pub(super) fn add_bot(
        &mut self,
        seat: SeatNo,
        strength: Strength,
        now: RoomTime,
        rng: &mut impl Rng,
    ) -> Result<(), Refusal> {
        self.check_host(seat)?;
        let id = uuid::Builder::from_random_bytes(rng.random()).into_uuid();
        self.seat_newcomer(Player::bot(id, strength)).ok_or(Refusal::RoomFull)?;
        self.start_if_ready(now);
        Ok(())
    }

    /// A first game waits for every seat; a rematch only for those who are still here.
    pub(super) fn start_if_ready(&mut self, now: RoomTime) {
        let seats = &self.state.seats;
        if self.is_deserted() || !seats.iter().all(is_ready) {
            return;
        }
        match self.state.phase {
            Phase::Lobby if seats.len() == usize::from(self.state.settings.seats) => self.enter(Phase::Countdown, now),
            Phase::Finished if self.has_enough_players() => self.enter(Phase::Countdown, now),
            Phase::Finished => self.enter(Phase::Lobby, now),
            _ => {}
        }
    }

    /// Puts the last game away.
    fn enter(&mut self, phase: Phase, now: RoomTime) {
        (self.game, self.published) = (None, 0);
        self.bot_moves.clear();
        self.clock = Clock::before_game(phase, now);
        let mode = self.state.settings.mode;
        self.change_seats(|seat| seat.progress = Progress::new(mode, seat.number()));
        if phase != self.state.phase {
            self.emit_room(RoomEvent::PhaseChanged { phase });
        }
    }

    fn has_enough_players(&self) -> bool {
        self.state.seats.len() >= (*self.state.settings.mode.seats().start()).into()
    }

    fn check_host(&self, seat: SeatNo) -> Result<(), Refusal> {
        if self.state.settings.mode.is_solo() {
            Err(Refusal::NotAllowed)
        } else if self.state.host != Some(seat) {
            Err(Refusal::NotHost)
        } else if self.is_between_games() {
            Ok(())
        } else {
            Err(Refusal::WrongPhase)
        }
    }
}

/// A game does not start under someone who is away, however ready they were.
fn is_ready(seat: &Seat) -> bool {
    seat.ready && seat.connected
}
