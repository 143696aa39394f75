//! A contest, as a pure state machine around its games, which are played in rooms.
//!
//! Its driver passes [`Inputs`] and the Unix time to [`Contest::step`], makes the [rooms that are
//! wanted](Contest::rooms_wanted), and stores what has changed. All that it still has to do follows from that state, so
//! any driver can go on from where another stopped.

mod actions;
mod arena;
mod entrant;
mod games;
mod homework;
mod pairing;
mod plan;
mod refusal;
mod rounds;
mod scoreboard;
mod screen;
mod state;
mod view;

use std::collections::BTreeMap;

use uuid::Uuid;

use crate::Ms;
use crate::wire::Player;
pub use actions::Action;
pub use entrant::Entrant;
pub use games::{GameSeat, Report, Sighting};
pub use homework::CodeHash;
pub use plan::{ContestFormat, ContestRequest, Plan, check_due, unix_ms};
pub use refusal::ContestRefusal;
pub use scoreboard::Scoreboard;
pub use screen::{FeaturedRoom, Leader, MissedPair, Screen};
pub use state::ContestState;
pub use view::{
    Attempt, Attendance, ContestInfo, ContestPhase, ContestStanding, Contestant, DuelRecord, OwnStudy, ScoredGame,
    WaitingFor, You,
};

pub const MAX_PLAYERS: usize = 2_000;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Contest {
    pub state: ContestState,
    /// Everyone who has ever joined. The driver takes out those who are erased.
    pub entrants: BTreeMap<Uuid, Entrant>,
}

/// What has happened since the last step. Whatever concerns a game that has been counted is ignored.
#[derive(Debug, Default)]
pub struct Inputs {
    pub reports: Vec<Report>,
    /// Games that were over before `reports` were collected. One that has no report never will.
    pub closed: Vec<GameSeat>,
    pub sightings: Vec<Sighting>,
    /// The players who have the contest's page open.
    pub visitors: Vec<Uuid>,
    /// Each action, with the player who asks for it.
    pub actions: Vec<(Player, Action)>,
    /// The server can open no rooms for this contest now. An arena then waits, and what would open a room is refused.
    pub is_busy: bool,
}

#[derive(Debug, Default)]
pub struct Outputs {
    /// One for each action.
    pub answers: Vec<Result<(), ContestRefusal>>,
    /// Seats whose players have left, been removed or been suspended.
    pub to_give_up: Vec<GameSeat>,
}

impl Contest {
    pub fn new(state: ContestState) -> Self {
        Self { state, entrants: BTreeMap::new() }
    }

    /// With the players of `earlier`, who are `invited` until they open it.
    pub fn with_roster_of(mut self, earlier: &Self, now: Ms) -> Self {
        let is_wanted = |entrant: &Entrant| entrant.takes_a_place() && entrant.declared_bot == self.state.plan.bots;
        let invite = |(&id, entrant): (&Uuid, &Entrant)| is_wanted(entrant).then(|| (id, entrant.invited(id, now)));
        self.entrants = earlier.entrants.iter().filter_map(invite).collect();
        self.state.arrivals = earlier.state.arrivals;
        self
    }

    /// `countdown_ms` is how long a room counts down before its game.
    pub fn step(&mut self, inputs: &Inputs, now: Ms, countdown_ms: Ms) -> Outputs {
        inputs.reports.iter().for_each(|report| self.record(report, now));
        inputs.closed.iter().for_each(|seat| self.write_off(seat));
        inputs.sightings.iter().for_each(|sighting| self.note(sighting, now));
        inputs.visitors.iter().for_each(|&visitor| self.see(visitor, now));
        self.advance(now);
        let mut outputs = Outputs::default();
        for (player, action) in &inputs.actions {
            let opens_rooms = matches!(action, Action::Start { .. } | Action::OpenBoard { .. });
            let answer = if inputs.is_busy && opens_rooms {
                Err(ContestRefusal::Busy)
            } else {
                self.act(player, *action, now, countdown_ms)
            };
            outputs.answers.push(answer.map(|seat| outputs.to_give_up.extend(seat)));
        }
        self.advance(now);
        if !inputs.is_busy {
            self.pair_up(now);
        }
        outputs.to_give_up.extend(self.seats_of_the_suspended());
        outputs
    }

    /// When the contest next needs a step, even if nobody has it open. It is 0 while a live contest has games on.
    pub fn deadline(&self) -> Option<Ms> {
        match self.state.phase {
            ContestPhase::Lobby => self.state.starts_at,
            ContestPhase::Playing if self.state.is_homework() => self.state.ends_at,
            ContestPhase::Playing if self.has_games_on() => Some(0),
            ContestPhase::Playing if self.state.is_arena() => self.state.ends_at,
            _ => None,
        }
    }

    /// How many players the standings would have if nobody were suspended.
    pub fn size_with_the_suspended(&self) -> usize {
        self.entrants.values().filter(|entrant| entrant.is_in_standings_unless_suspended()).count()
    }

    fn advance(&mut self, now: Ms) {
        if self.state.is_homework() {
            return self.close_if_due(now);
        }
        if self.state.is_arena() {
            self.keep_arena_hours(now);
        } else if self.state.phase == ContestPhase::Playing && !self.has_games_on() {
            self.close_round();
        }
        // Nobody is left to start what comes next.
        if self.state.organiser.is_none() && self.deadline().is_none() {
            self.state.finish();
        }
    }
}
