//! A classic run waits for its player, however long they are away.

use super::Room;
use super::clock::RoomTime;
use crate::SeatNo;
use crate::wire::Phase;

impl Room {
    /// Stops the clock of a run whose player cannot see the board. During an outage, the pause is free.
    pub(super) fn pause_run(&mut self, seat: SeatNo, now: RoomTime) {
        let (at, is_outage) = (self.clock.elapsed(now), self.holds_wait_since.is_some());
        if let Some(game) = self.game.as_mut().filter(|game| game.settings().run.is_some() && game.is_running()) {
            if is_outage {
                game.interrupt(at);
            }
            // Refused only after thousands of pauses, when the journal is full.
            let _ = game.pause(seat, at);
        }
    }

    /// Whether the run was given up after its last board's result was announced. That board then needs a new result.
    pub(super) fn has_given_up_run(&self) -> bool {
        let is_over = self.game.as_ref().and_then(|game| game.state().run(game.settings())).is_some_and(|run| run.over);
        self.state.phase == Phase::Finished && self.state.is_in_mid_run() && is_over
    }
}
