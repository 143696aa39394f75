//! Hints, manual shuffles and pauses.

use rand::Rng;

use super::classic::PauseCost;
use super::{Cause, Game, GameEvent, Progress, Rearrangement};
use crate::board::Pair;
use crate::settings::Settings;
use crate::{Ms, Refusal, SeatNo, solver};

const HINT_PENALTY_MS: Ms = 10_000;
const SHUFFLE_PENALTY_MS: Ms = 15_000;

impl Game {
    pub(crate) fn hint(&mut self, seat: SeatNo, now: Ms) -> Result<Pair, Refusal> {
        let player = self.aided_mover(seat, now)?;
        self.check_allowance(player, self.settings().hints, |player| player.hints_used)?;
        let pair = self.best_move(player)?;
        let shared = (self.settings().mode.traits().pooled_aids || self.settings().is_homework()).then_some(pair);
        self.emit(now, GameEvent::HintUsed { seat, penalty_ms: self.settings().hint_penalty_ms(), pair: shared });
        Ok(pair)
    }

    pub(crate) fn shuffle(&mut self, seat: SeatNo, now: Ms, rng: &mut impl Rng) -> Result<(), Refusal> {
        let player = self.aided_mover(seat, now)?;
        self.check_allowance(player, self.settings().shuffles, |player| player.shuffles_used)?;
        let shuffled = self.rules.dealer.shuffle(self.state.board_of(player), rng);
        let change = self.rearrangement(player.board, Cause::Shuffle, Some(seat), &shuffled);
        self.emit(now, Rearrangement { penalty_ms: self.settings().shuffle_penalty_ms(), ..change }.into());
        Ok(())
    }

    pub(crate) fn pause(&mut self, seat: SeatNo, now: Ms) -> Result<(), Refusal> {
        self.aided_mover(seat, now)?;
        if !self.settings().mode.is_solo() {
            return Err(Refusal::NotAllowed);
        }
        self.emit(now, GameEvent::Paused);
        Ok(())
    }

    pub(crate) fn unpause(&mut self, now: Ms, rng: &mut impl Rng) -> Result<(), Refusal> {
        if !self.state.paused || self.state.ended_at_ms.is_some() {
            return Err(Refusal::WrongPhase);
        }
        let cost = self.state.pause_cost(self.settings(), now);
        self.emit(now, GameEvent::Resumed { boards: self.state.boards.clone(), lost_ms: cost.time_ms() });
        if cost == PauseCost::Shuffle {
            let shuffled = self.rules.dealer.shuffle(&self.state.boards[0], rng);
            self.emit(now, self.rearrangement(0, Cause::Pause, None, &shuffled).into());
        }
        Ok(())
    }

    pub(super) fn best_move(&self, player: &Progress) -> Result<Pair, Refusal> {
        // A board in play is never dead, so there is always a move.
        solver::hint(self.state.board_of(player), self.settings().physics()).ok_or(Refusal::NotPlaying)
    }

    fn check_allowance(
        &self,
        player: &Progress,
        allowed: Option<u8>,
        used: fn(&Progress) -> u32,
    ) -> Result<(), Refusal> {
        let pooled = self.settings().mode.traits().pooled_aids;
        let used = if pooled { self.state.players.iter().map(used).sum() } else { used(player) };
        match allowed {
            Some(0) => Err(Refusal::NotAllowed),
            Some(allowed) if used >= allowed.into() => Err(Refusal::NoneLeft),
            _ => Ok(()),
        }
    }
}

impl Settings {
    pub(super) fn hint_penalty_ms(&self) -> Ms {
        if self.has_penalties() { HINT_PENALTY_MS } else { 0 }
    }

    pub(super) fn shuffle_penalty_ms(&self) -> Ms {
        if self.has_penalties() { SHUFFLE_PENALTY_MS } else { 0 }
    }

    fn has_penalties(&self) -> bool {
        self.mode.traits().penalties && !self.relaxed
    }
}
