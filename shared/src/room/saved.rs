//! A room outside memory: a [`SavedRoom`] and its game's journal.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::clock::{Clock, RoomTime};
use super::hints::GivenHint;
use super::stale::LastChanges;
use super::{Room, RoomPolicy, SeatStatus, Timing};
use crate::board::LayoutError;
use crate::game::{Game, Run, TimedEvent};
use crate::settings::Rules;
use crate::wire::{Phase, Player, RoomState};
use crate::{Ms, SeatNo};

/// How long an unfinished solo game waits for its player: 90 days.
const SOLO_GAME_HOLD_MS: Ms = 90 * 24 * 60 * 60 * 1000;

/// All of a room but its game's journal. Moves alone do not outdate it: the journal overrides the seats' progress.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct SavedRoom {
    pub state: RoomState,
    elapsed_ms: Ms,
    /// Release 0.1.1 stored it only here.
    #[serde(default, skip_serializing)]
    games_finished: u32,
    leaving: Vec<SeatNo>,
    /// Release 0.1.0 stored the removed players here, and only by their ids.
    #[serde(default, skip_serializing)]
    barred: Vec<Uuid>,
    /// Absent if it is the one that the settings imply.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    policy: Option<RoomPolicy>,
    #[serde(default)]
    owner: Option<SeatNo>,
    #[serde(default)]
    hints: BTreeMap<SeatNo, GivenHint>,
    #[serde(default)]
    last_changes: LastChanges,
    /// On the first seat's board, so that a sleeping solo game can be described without its journal.
    #[serde(default)]
    tiles_left: Option<usize>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    spoiled_by_outage: bool,
}

impl SavedRoom {
    /// As [`Room::held_seat`], but with no times.
    pub fn held_seat(&self, player: Uuid) -> Option<SeatStatus> {
        let held = SeatStatus::at_rest(&self.state, self.policy(), &self.leaving, player)?;
        Some(SeatStatus { tiles_left: self.tiles_left.filter(|_| held.settings.mode.is_solo()), ..held })
    }

    fn policy(&self) -> RoomPolicy {
        self.policy.unwrap_or(RoomPolicy::implied_by(&self.state.settings))
    }
}

impl Room {
    pub fn save(&self, now: Ms) -> SavedRoom {
        SavedRoom {
            state: self.state.clone(),
            elapsed_ms: self.clock.elapsed(RoomTime(now)),
            games_finished: 0,
            leaving: self.leaving.clone(),
            barred: Vec::new(),
            policy: Some(self.policy).filter(|&policy| policy != RoomPolicy::implied_by(&self.state.settings)),
            owner: self.owner,
            hints: self.hints.clone(),
            last_changes: self.last_changes.clone(),
            tiles_left: self.tiles_left(0),
            spoiled_by_outage: self.spoiled_by_outage,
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
        let now = RoomTime(now);
        let (policy, spoiled_by_outage) = (saved.policy(), saved.spoiled_by_outage);
        let SavedRoom { mut state, elapsed_ms, games_finished, leaving, barred, owner, hints, last_changes, .. } =
            saved;
        state.games_finished = state.games_finished.max(games_finished);
        let rules = Arc::new(Rules::new(state.settings.clone())?);
        let published = journal.len();
        let game = (!journal.is_empty()).then(|| Game::resume(rules.clone(), journal));
        restore_seats(&mut state, game.as_ref());
        restore_watchers(&mut state, policy, barred);
        let ran_on_ms = if std::mem::take(&mut state.halted) { 0 } else { ran_on_ms };
        let clock = match &game {
            Some(game) => restore_clock(game, elapsed_ms + ran_on_ms, now),
            None => Clock::before_game(state.phase, now),
        };
        let fresh = Self { spoiled_by_outage, ..Self::with_state(rules, timing, policy, state, now) };
        let owner = owner.or(fresh.owner);
        let mut room = Self { game, clock, owner, leaving, hints, last_changes, published, ..fresh };
        if let Some(game) = room.game.as_mut().filter(|game| game.deadline().is_some()) {
            game.interrupt(room.clock.elapsed(now));
        }
        // Nobody is listening yet, so this needs no event.
        room.state.stakes = room.stakes_in(room.state.phase);
        room.publish(now);
        room.note_the_disconnected(now);
        room.call_off_solo_countdown(now);
        Ok(room)
    }

    /// How long the room is worth keeping if nobody is in it and it is put to sleep.
    /// `None` if it has to stay awake: a countdown or a clock is running, or a result is yet to be announced.
    pub fn keep_asleep_ms(&self) -> Option<Ms> {
        if self.is_between_games() {
            let hold_ms = if self.state.is_in_mid_run() { SOLO_GAME_HOLD_MS } else { self.timing.lobby_hold_ms };
            return (!self.has_given_up_run()).then_some(hold_ms);
        }
        let game = self.game.as_ref()?;
        (game.deadline().is_none() && game.state().ended_at_ms.is_none()).then_some(SOLO_GAME_HOLD_MS)
    }
}

/// Every person is away, and the game knows their progress better than the saved seats do.
fn restore_seats(state: &mut RoomState, game: Option<&Game>) {
    let in_play = game.filter(|_| state.phase != Phase::Finished);
    if let Some((game, start)) = in_play.zip(state.settings.run) {
        state.run = Run::at_start_of(&state.settings).map(|mut run| {
            game.journal().iter().for_each(|timed| run.apply(start, &timed.event));
            run
        });
    }
    for seat in &mut state.seats {
        seat.connected = seat.player.bot.is_some();
        if let Some(progress) = in_play.and_then(|game| game.state().player(seat.number())) {
            seat.progress.clone_from(progress);
        }
    }
}

/// No watcher is connected.
fn restore_watchers(state: &mut RoomState, policy: RoomPolicy, barred: Vec<Uuid>) {
    state.takes_newcomers = policy.takes_newcomers(&state.settings);
    state.waiting.clear();
    if state.removed.is_empty() {
        state.removed = barred.into_iter().map(|id| Player::person(id, String::new())).collect();
    }
}

fn restore_clock(game: &Game, elapsed_ms: Ms, now: RoomTime) -> Clock {
    let last_event_ms = game.journal().last().map_or(0, |timed| timed.at_ms);
    if !game.is_running() {
        return Clock::stopped(last_event_ms);
    }
    // The interruption is recorded at this time, and no event may come after the time limit.
    let last_moment_ms = game.time_limit().map_or(Ms::MAX, |limit| limit.saturating_sub(1));
    Clock::running(elapsed_ms.min(last_moment_ms).max(last_event_ms), now)
}
