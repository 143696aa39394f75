//! A room outside memory: a [`SavedRoom`] and its game's journal.

use std::collections::VecDeque;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::clock::Clock;
use super::{Room, Timing};
use crate::board::LayoutError;
use crate::game::{Game, TimedEvent};
use crate::settings::Rules;
use crate::wire::{Phase, RoomState};
use crate::{Ms, SeatNo};

/// How long an unfinished solo game waits for its player: 90 days.
const SOLO_GAME_HOLD_MS: Ms = 90 * 24 * 60 * 60 * 1000;

/// All of a room but its game's journal. Moves alone do not outdate it: the journal overrides the seats' progress.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[non_exhaustive]
pub struct SavedRoom {
    pub state: RoomState,
    elapsed_ms: Ms,
    games_finished: u32,
    leaving: Vec<SeatNo>,
    barred: VecDeque<Uuid>,
}

impl Room {
    pub fn save(&self, now: Ms) -> SavedRoom {
        SavedRoom {
            state: self.state.clone(),
            elapsed_ms: self.clock.elapsed(now),
            games_finished: self.games_finished,
            leaving: self.leaving.clone(),
            barred: self.barred.clone(),
        }
    }

    /// The room as it was saved, with every person away and their hold starting afresh.
    /// `ran_on_ms` is how long its last driver kept it running after the save.
    pub fn restore(
        saved: SavedRoom,
        journal: Vec<TimedEvent>,
        ran_on_ms: Ms,
        timing: Timing,
        now: Ms,
    ) -> Result<Self, LayoutError> {
        let SavedRoom { mut state, elapsed_ms, games_finished, leaving, barred } = saved;
        let rules = Arc::new(Rules::new(state.settings.clone())?);
        let last_event_ms = journal.last().map(|timed| timed.at_ms);
        let game = last_event_ms.map(|_| Game::resume(rules.clone(), journal));
        let in_play = game.as_ref().filter(|_| state.phase != Phase::Finished);
        for seat in &mut state.seats {
            seat.connected = seat.player.bot.is_some();
            if let Some(progress) = in_play.and_then(|game| game.state().player(seat.number())) {
                seat.progress.clone_from(progress);
            }
        }
        let clock = match (&game, last_event_ms) {
            (Some(game), Some(last)) if game.is_running() => Clock::new((elapsed_ms + ran_on_ms).max(last), true, now),
            (_, Some(last)) => Clock::new(last, false, now),
            (_, None) => Clock::new(0, state.phase == Phase::Countdown, now),
        };
        let published = game.as_ref().map_or(0, |game| game.journal().len());
        let mut room = Self {
            game,
            games_finished,
            clock,
            leaving,
            barred,
            published,
            ..Self::with_state(rules, timing, state, now)
        };
        if let Some(game) = room.game.as_mut().filter(|game| game.deadline().is_some()) {
            game.interrupt(room.clock.elapsed(now));
            room.publish(now);
        }
        Ok(room)
    }

    /// How long the room is worth keeping if nobody is in it and it is put to sleep.
    /// `None` if it has to stay awake: a countdown or a clock is running, or a result is yet to be announced.
    pub fn keep_asleep_ms(&self) -> Option<Ms> {
        if self.is_between_games() {
            return Some(self.timing.lobby_hold_ms);
        }
        let game = self.game.as_ref()?;
        (game.deadline().is_none() && game.state().ended_at_ms.is_none()).then_some(SOLO_GAME_HOLD_MS)
    }
}
