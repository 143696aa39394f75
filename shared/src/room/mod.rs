//! A room, as a pure state machine around its games: seats, the lobby, the countdown, disconnections and rematches.
//!
//! Its driver passes in the time, on any clock that never goes back, sends out [`Room::take_events`], and wakes it at
//! [`Room::deadline`]. Two steps need the outside world, and are asked for by [`Room::take_need`].

mod bots;
mod classic;
mod clock;
mod commands;
mod declared_bots;
mod held_seat;
mod hints;
mod holds;
mod host;
mod lobby;
mod next_board;
mod outage;
mod policy;
mod result;
mod saved;
mod scheduled;
mod seats;
mod stakes;
mod stale;
mod teams;
mod watchers;

use std::collections::BTreeMap;
use std::sync::Arc;

use rand::Rng;

use crate::board::Pair;
use crate::game::{Deal, Game, GameEvent, Run};
use crate::settings::Rules;
use crate::wire::{Broadcast, Event, Phase, Player, RoomEvent, RoomState, Snapshot, Stakes};
use crate::{Ms, SeatNo};
use clock::{Clock, RoomTime};
pub use held_seat::SeatStatus;
use hints::GivenHint;
use holds::Away;
use outage::Halt;
pub use policy::RoomPolicy;
pub use result::GameRecord;
pub use saved::SavedRoom;
use stale::LastChanges;

/// The operator's settings, common to all rooms.
#[derive(Debug, Clone, Copy)]
pub struct Timing {
    pub countdown_ms: Ms,
    /// A game averaging less than this a pair is neither ranked nor rated.
    pub min_pair_ms: Ms,
    /// How long a seat waits for its disconnected player.
    pub seat_hold_ms: Ms,
    /// How long a room waits, between games, for its host or its last player.
    pub lobby_hold_ms: Ms,
    /// How long players wait for one whom an outage keeps out, before their game ends unrated.
    pub outage_hold_ms: Ms,
}

impl Default for Timing {
    fn default() -> Self {
        Self {
            countdown_ms: 3_000,
            min_pair_ms: 200,
            seat_hold_ms: 30_000,
            lobby_hold_ms: 30 * 60_000,
            outage_hold_ms: 120_000,
        }
    }
}

/// What a room waits for from its driver.
#[derive(Debug)]
pub enum Need {
    /// The countdown is over. Answer with [`Room::start`] or [`Room::cancel_deal`].
    Deal(Arc<Rules>),
    /// A game has ended. Store it, and answer with [`Room::announce`].
    Commit(Box<GameRecord>),
}

#[derive(Debug)]
pub struct Room {
    rules: Arc<Rules>,
    timing: Timing,
    policy: RoomPolicy,
    /// Changed only by `emit`, so that every listener can follow it.
    state: RoomState,
    game: Option<Game>,
    /// Counts the countdown first, and then the game.
    clock: Clock,
    /// Whether the driver has taken a [`Need`] and not yet answered it.
    waiting: bool,
    /// The real host, for whom `state.host` may be standing in.
    owner: Option<SeatNo>,
    /// The disconnected seats.
    away: BTreeMap<SeatNo, Away>,
    /// During an outage: up to when the holds have been put off.
    holds_wait_since: Option<RoomTime>,
    halt: Option<Halt>,
    spoiled_by_outage: bool,
    /// Seats given up during the game, to be freed at its end.
    leaving: Vec<SeatNo>,
    /// Watchers who want a seat, earliest first, with any whom the host has removed.
    hopefuls: Vec<Player>,
    /// Until when a rematch leaves them time to take a seat that has come free.
    seat_offered_until: Option<RoomTime>,
    /// Whether the next deal is expected to be one that its player could have seen.
    expects_known_deal: bool,
    /// Whether a solo player's screen is upright. `None` until their page has said.
    has_upright_screen: Option<bool>,
    /// Each seat's latest hint in this game.
    hints: BTreeMap<SeatNo, GivenHint>,
    last_changes: LastChanges,
    /// Each bot's next move, and the game time at which it makes it.
    bot_moves: BTreeMap<SeatNo, (Ms, Pair)>,
    /// How much of the game's journal has been emitted.
    published: usize,
    outbox: Vec<Broadcast>,
}

impl Room {
    /// A lobby with seats reserved for `players`. The first is the host, if the policy has one.
    /// A contest's room has no lobby, and is already counting down.
    pub fn new(rules: Arc<Rules>, timing: Timing, policy: RoomPolicy, players: Vec<Player>, now: Ms) -> Self {
        let settings = rules.settings.clone();
        let reserve = |(seat, player)| seats::reserve(settings.mode, policy, seat, player);
        let mut state = RoomState {
            seq: 0,
            phase: if policy.scheduled { Phase::Countdown } else { Phase::Lobby },
            seats: (0..).zip(players).map(reserve).collect(),
            host: policy.hosted.then_some(0),
            game_id: None,
            ended_at_ms: None,
            standings: Vec::new(),
            stakes: Stakes::default(),
            takes_newcomers: policy.takes_newcomers(&settings),
            waiting: Vec::new(),
            removed: Vec::new(),
            halted: false,
            games_finished: 0,
            run: Run::at_start_of(&settings),
            settings,
        };
        teams::fill(&state.settings, &mut state.seats);
        Self::with_state(rules, timing, policy, state, RoomTime(now))
    }

    fn with_state(rules: Arc<Rules>, timing: Timing, policy: RoomPolicy, state: RoomState, now: RoomTime) -> Self {
        let disconnected = state.seats.iter().filter(|seat| !seat.connected);
        let timing = if state.settings.is_homework() { Timing { countdown_ms: 0, ..timing } } else { timing };
        Self {
            away: disconnected.map(|seat| (seat.number(), Away::since(now))).collect(),
            owner: state.host,
            clock: Clock::before_game(state.phase, now),
            rules,
            timing,
            policy,
            state,
            game: None,
            waiting: false,
            holds_wait_since: None,
            halt: None,
            spoiled_by_outage: false,
            leaving: Vec::new(),
            hopefuls: Vec::new(),
            seat_offered_until: None,
            expects_known_deal: false,
            has_upright_screen: None,
            hints: BTreeMap::new(),
            last_changes: LastChanges::default(),
            bot_moves: BTreeMap::new(),
            published: 0,
            outbox: Vec::new(),
        }
    }

    pub fn state(&self) -> &RoomState {
        &self.state
    }

    pub fn game(&self) -> Option<&Game> {
        self.game.as_ref()
    }

    /// Take the pending events first: the snapshot already includes them.
    pub fn snapshot(&self, you: Option<SeatNo>, now: Ms) -> Snapshot {
        let shown = self.game.as_ref().map(Game::state).filter(|game| !game.paused);
        Snapshot {
            room: self.state.clone(),
            you,
            boards: shown.map(|game| game.boards.clone()).unwrap_or_default(),
            elapsed_ms: self.clock.elapsed(RoomTime(now)),
            countdown_ms: self.timing.countdown_ms,
            seat_hold_ms: self.timing.seat_hold_ms,
            hint: you.and_then(|seat| self.standing_hint(seat)),
            set: self.game.as_ref().and_then(Game::dealt).map(|(_, set)| set.clone()).unwrap_or_default(),
        }
    }

    /// The events since the last call, for everyone in the room.
    pub fn take_events(&mut self) -> impl Iterator<Item = Broadcast> {
        self.outbox.drain(..)
    }

    /// When to call [`Self::advance`] and [`Self::take_need`] next.
    pub fn deadline(&self) -> Option<Ms> {
        let countdown = (self.state.phase == Phase::Countdown && !self.waiting).then_some(self.timing.countdown_ms);
        let game = self.game.as_ref().and_then(Game::deadline);
        let bot = self.next_bot_move().map(|(_, due)| due);
        let on_clock = [countdown, game, bot].into_iter().flatten().filter_map(|due| self.clock.when(due));
        let others = [self.next_hold_expiry(), self.seat_offered_until, self.give_up_at()];
        on_clock.chain(others.into_iter().flatten()).min().map(|RoomTime(due)| due)
    }

    /// Lets every deadline up to `now` pass. Call it before anything else that takes the time.
    pub fn advance(&mut self, now: Ms, rng: &mut impl Rng) {
        let now = RoomTime(now);
        // A hold that ran out before the game's own deadline takes effect first.
        while let Some(due) = self.next_hold_expiry().filter(|&due| due <= now) {
            self.advance_game(due);
            self.expire_holds(due);
        }
        self.end_seat_offer_if_due(now);
        self.give_up_if_due(now);
        self.advance_game(now);
        self.move_bots(now, rng);
    }

    /// What the room now needs from outside. Each need is reported once.
    pub fn take_need(&mut self, now: Ms) -> Option<Need> {
        let need = match self.state.phase {
            _ if self.waiting => None,
            Phase::Countdown if self.wants_deal(now) => Some(Need::Deal(self.rules.clone())),
            Phase::Lobby | Phase::Countdown => None,
            Phase::Finished if !self.has_given_up_run() => None,
            Phase::Playing | Phase::Paused | Phase::Finished => {
                self.record().map(|record| Need::Commit(Box::new(record)))
            }
        }?;
        self.waiting = true;
        Some(need)
    }

    /// Whether the countdown is over. A solo player can still call the game off while its deal is being made.
    pub fn wants_deal(&self, now: Ms) -> bool {
        let is_counted_down = self.clock.elapsed(RoomTime(now)) >= self.timing.countdown_ms;
        self.state.phase == Phase::Countdown && is_counted_down && !self.is_deserted()
    }

    /// Answers a [`Need::Deal`] that is no longer [wanted](Self::wants_deal).
    pub fn cancel_deal(&mut self) {
        self.waiting = false;
    }

    /// Starts the game, in answer to [`Need::Deal`], unless it has been called off.
    pub fn start(&mut self, deal: Deal, now: Ms, rng: &mut impl Rng) {
        let now = RoomTime(now);
        self.waiting = false;
        if self.state.phase != Phase::Countdown {
            return;
        }
        let players = || self.state.seats.iter().filter(|seat| !seat.sitting_out).map(|seat| &seat.progress);
        let (seats, teams) = (players().map(|player| player.seat), players().filter_map(|player| player.team));
        let mut game = Game::start(self.rules.clone(), seats.collect(), teams.collect(), deal, rng);
        // This is refused if nobody left during the countdown, which does no harm.
        let _ = game.resign(&self.leaving, 0);
        self.game = Some(game);
        self.clock = Clock::running(0, now);
        // Nobody is resigned from a game before they could have played it.
        self.restart_holds(now);
        self.review_stakes();
        self.publish(now);
        self.note_the_disconnected(now);
        self.move_bots(now, rng);
    }

    fn advance_game(&mut self, now: RoomTime) {
        if let Some(game) = &mut self.game {
            game.advance(self.clock.elapsed(now));
            self.publish(now);
        }
    }

    /// Emits the game's new events, and stops and starts the clock with it.
    fn publish(&mut self, now: RoomTime) {
        while let Some(timed) = self.game.as_ref().and_then(|game| game.journal().get(self.published)).cloned() {
            match timed.event {
                GameEvent::Paused | GameEvent::Ended => self.clock = Clock::stopped(timed.at_ms),
                GameEvent::Resumed { .. } => self.clock = Clock::running(timed.at_ms, now),
                _ => {}
            }
            let (paused, put_out) =
                (timed.event == GameEvent::Paused, matches!(timed.event, GameEvent::SeatOut { .. }));
            self.published += 1;
            self.note_if_halted(&timed.event);
            self.emit(Event::Game(timed));
            if paused {
                self.review_stakes();
            } else if put_out {
                self.withdraw_lone_bots(now);
            }
        }
    }

    fn emit_room(&mut self, event: RoomEvent) {
        self.emit(Event::Room(event));
    }

    fn emit(&mut self, event: Event) {
        let broadcast = Broadcast { seq: self.state.seq + 1, event };
        self.last_changes.note(&self.state, &broadcast);
        self.state.apply(&broadcast);
        self.outbox.push(broadcast);
    }
}
