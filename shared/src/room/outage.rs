//! While the service's own trouble may be keeping a player out, their seat and their game wait for them.

use super::Room;
use super::clock::{Clock, RoomTime};
use crate::Ms;
use crate::game::{Game, GameEvent};
use crate::wire::RoomEvent;

/// This many links may already be on their way when a game is halted. More mean that someone is playing on alone.
const LINKS_IN_FLIGHT: u32 = 3;
/// After a longer look at the board with the clock stopped, a run is unranked, as it is after a restart.
const FREE_LOOK_MS: Ms = 10_000;

/// The time for which a game's clock has been stopped by an outage.
#[derive(Debug, Clone, Copy)]
pub(super) struct Halt {
    since: RoomTime,
    links: u32,
}

impl Room {
    /// Says whether players may be unable to reach the room through a fault of the service. While they may, call it
    /// before [`Self::advance`], and again after whatever else has been done at that time.
    pub fn review_outage(&mut self, is_outage: bool, now: Ms) {
        let now = RoomTime(now);
        self.let_holds_wait(is_outage, now);
        match (self.halt, is_outage && self.misses_a_player()) {
            (None, true) => self.halt(now),
            (Some(halt), false) => self.carry_on(halt, now),
            _ => {}
        }
    }

    /// When a halted game ends because its connected players have waited long enough. `None` if nobody is connected.
    pub(super) fn give_up_at(&self) -> Option<RoomTime> {
        let since = self.halt?.since;
        let is_awaited = self.people().any(|seat| seat.connected && !seat.sitting_out && seat.progress.is_in());
        (is_awaited && self.is_running()).then_some(since + self.timing.outage_hold_ms)
    }

    pub(super) fn give_up_if_due(&mut self, now: RoomTime) {
        if self.give_up_at().is_some_and(|due| due <= now)
            && let Some(game) = &mut self.game
        {
            game.cut_short();
            self.publish(now);
        }
    }

    /// A game is not rated if it ends, or is played on, without someone whom an outage keeps away.
    pub(super) fn note_if_halted(&mut self, event: &GameEvent) {
        let Some(halt) = &mut self.halt else { return };
        halt.links += u32::from(matches!(event, GameEvent::Removed(_)));
        if halt.links > LINKS_IN_FLIGHT || *event == GameEvent::Ended {
            self.spoiled_by_outage = true;
            self.review_stakes();
        }
    }

    fn is_running(&self) -> bool {
        self.game.as_ref().is_some_and(Game::is_running)
    }

    fn misses_a_player(&self) -> bool {
        self.is_running() && self.people().any(|seat| !seat.connected && !seat.sitting_out && seat.progress.is_in())
    }

    fn halt(&mut self, now: RoomTime) {
        let elapsed_ms = self.clock.elapsed(now);
        (self.halt, self.clock) = (Some(Halt { since: now, links: 0 }), Clock::stopped(elapsed_ms));
        self.emit_room(RoomEvent::Halted { elapsed_ms });
    }

    fn carry_on(&mut self, Halt { since, .. }: Halt, now: RoomTime) {
        let elapsed_ms = self.clock.elapsed(now);
        self.halt = None;
        self.emit_room(RoomEvent::Continued { elapsed_ms });
        if let Some(game) = self.game.as_mut().filter(|game| game.is_running()) {
            self.clock = Clock::running(elapsed_ms, now);
            if game.settings().mode.traits().leaderboard && now > since + FREE_LOOK_MS {
                game.interrupt(elapsed_ms);
                self.publish(now);
                self.review_stakes();
            }
        }
    }
}
