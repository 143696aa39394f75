//! Getting from the lobby, or from a result, to the next countdown.

use super::Room;
use super::clock::{Clock, RoomTime};
use crate::game::Progress;
use crate::wire::{Phase, RoomEvent, Seat};
use crate::{Refusal, SeatNo};

impl Room {
    pub(super) fn set_ready(&mut self, seat: SeatNo, ready: bool, now: RoomTime) -> Result<(), Refusal> {
        if !ready {
            self.call_off_solo_countdown(now);
        }
        if !self.is_between_games() || self.has_given_up_run() {
            return Err(Refusal::WrongPhase);
        }
        self.change_seat(seat, |seat| seat.ready = ready);
        self.start_if_ready(now);
        Ok(())
    }

    /// A solo game starts only under a player who is there. Nobody else is kept waiting by going back.
    pub(super) fn call_off_solo_countdown(&mut self, now: RoomTime) {
        if self.is_solo_countdown() {
            self.change_seats(|seat| seat.ready = false);
            self.enter(Phase::Lobby, now);
        }
    }

    /// A later board of a classic run is not called off. It starts paused if its player is away.
    pub(super) fn is_solo_countdown(&self) -> bool {
        let is_own_game = self.state.settings.mode.is_solo() && !self.policy.scheduled;
        self.state.phase == Phase::Countdown && is_own_game && !self.state.is_in_mid_run()
    }

    /// A first game waits for every seat; a rematch only for those who are still on the site.
    pub(super) fn start_if_ready(&mut self, now: RoomTime) {
        let awaited = || self.state.seats.iter().filter(|seat| !self.is_gone(seat.number()));
        if !awaited().any(|seat| seat.player.bot.is_none()) || !awaited().all(is_ready) {
            return;
        }
        let (are_all, are_enough) =
            (awaited().count() == usize::from(self.state.settings.seats), self.are_enough(awaited()));
        match self.state.phase {
            Phase::Lobby if are_all && are_enough => self.enter(Phase::Countdown, now),
            Phase::Finished if are_enough && self.is_offering_seat() => {}
            Phase::Finished if are_enough => self.enter(Phase::Countdown, now),
            // Where nobody else can come, a lobby would only take the result away.
            Phase::Finished if self.state.takes_newcomers => self.enter(Phase::Lobby, now),
            _ => {}
        }
    }

    /// Puts the last game away.
    pub(super) fn enter(&mut self, phase: Phase, now: RoomTime) {
        if phase == Phase::Countdown && self.state.settings.mode.is_solo() {
            self.prepare_next_board();
        }
        (self.game, self.published, self.spoiled_by_outage) = (None, 0, false);
        self.bot_moves.clear();
        self.hints.clear();
        self.clock = Clock::before_game(phase, now);
        let mode = self.state.settings.mode;
        self.change_seats(|seat| {
            seat.progress = Progress { team: seat.progress.team, ..Progress::new(mode, seat.number()) };
            seat.sitting_out = phase == Phase::Countdown && seat.absent;
        });
        if phase != self.state.phase {
            self.emit_room(RoomEvent::PhaseChanged { phase, stakes: self.stakes_in(phase) });
        }
    }
}

/// A game does not start under someone who is away, however ready they were.
pub(super) fn is_ready(seat: &Seat) -> bool {
    seat.ready && seat.connected
}
