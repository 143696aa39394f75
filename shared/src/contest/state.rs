use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::{ContestFormat, ContestInfo, ContestPhase, MAX_PLAYERS, Plan};
use crate::Ms;
use crate::settings::ContestRound;
use crate::wire::Player;

/// All of a contest but its entrants. Instants are Unix milliseconds.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct ContestState {
    pub id: Uuid,
    pub code: String,
    pub plan: Plan,
    /// Stored apart, since they can be renamed or erased.
    #[serde(skip)]
    pub organiser: Option<Player>,
    pub phase: ContestPhase,
    /// As in [`ContestRound`].
    pub(super) round: u32,
    pub(super) starts_at: Option<Ms>,
    pub(super) ends_at: Option<Ms>,
    /// The games that are on are to be stopped.
    pub(super) ending: bool,
    /// The organiser has ended the contest, so the running round is its last.
    pub(super) cut_short: bool,
    /// The running round was stopped during its countdown, so it will not count.
    #[serde(default)]
    pub(super) called_off: bool,
    /// As in [`ContestRound`].
    #[serde(default)]
    pub(super) restarts: Option<u32>,
    pub(super) locked: bool,
    /// How many have ever joined.
    pub(super) arrivals: u32,
    /// When an arena last made duels.
    pub(super) paired_at: Ms,
}

impl ContestState {
    /// `set_for` is when an arena starts by itself, or when homework is due.
    pub fn new(id: Uuid, code: String, plan: Plan, organiser: Player, set_for: Option<Ms>) -> Self {
        let (phase, starts_at, ends_at) = match plan.format {
            ContestFormat::Homework => (ContestPhase::Playing, None, set_for),
            _ => (ContestPhase::Lobby, set_for, set_for.zip(plan.duration_ms).map(|(start, length)| start + length)),
        };
        Self {
            id,
            code,
            organiser: Some(organiser),
            phase,
            round: 0,
            starts_at,
            ends_at,
            ending: false,
            cut_short: false,
            called_off: false,
            restarts: None,
            locked: false,
            arrivals: 0,
            paired_at: 0,
            plan,
        }
    }

    pub fn info(&self) -> ContestInfo {
        let instant = |unix_ms: Ms| DateTime::<Utc>::from_timestamp_millis(unix_ms.try_into().ok()?);
        ContestInfo {
            id: self.id,
            code: self.code.clone(),
            plan: self.plan.clone(),
            organiser: self.organiser.clone(),
            phase: self.phase,
            round: if self.has_rounds() { self.round } else { 0 },
            starts_at: self.starts_at.and_then(instant),
            ends_at: self.ends_at.and_then(instant),
            due_at: self.ends_at.filter(|_| self.is_homework()).and_then(instant),
            ending: self.ending,
            locked: self.locked,
            max_players: MAX_PLAYERS,
        }
    }

    /// What the rooms that are wanted now are for.
    pub fn current_round(&self) -> ContestRound {
        ContestRound { id: self.id, round: self.round, restarts: self.restarts }
    }

    pub fn is_organiser(&self, player: Uuid) -> bool {
        self.organiser.as_ref().is_some_and(|organiser| organiser.id == player)
    }

    /// Whether the games of that round are closed to other players. Those of homework always are.
    pub fn keeps_secret(&self, round: u32) -> bool {
        self.is_homework() || (self.has_rounds() && self.phase == ContestPhase::Playing && self.round == round)
    }

    /// Whether the games that are on are to be stopped.
    pub fn is_ending(&self) -> bool {
        self.ending
    }

    /// When the time of the running round, or of an arena that is running or set to start, is up. For homework, when
    /// it is due or was closed.
    pub fn ends_at(&self) -> Option<Ms> {
        self.ends_at
    }

    /// Whether the contest is on the public list.
    pub fn is_listed(&self) -> bool {
        self.plan.public && !self.locked && self.phase != ContestPhase::Finished
    }

    pub fn is_homework(&self) -> bool {
        self.plan.format == ContestFormat::Homework
    }

    pub(super) fn has_rounds(&self) -> bool {
        self.plan.format == ContestFormat::Rounds
    }

    pub(super) fn is_arena(&self) -> bool {
        self.plan.format == ContestFormat::Arena
    }

    /// Asks the driver to stop the running games. A round that is still counting down is called off.
    pub(super) fn stop_games(&mut self, now: Ms) {
        self.ending = true;
        self.called_off |= !self.is_arena() && self.starts_at.is_some_and(|start| now < start);
    }

    pub(super) fn finish(&mut self) {
        self.stop_playing(ContestPhase::Finished);
    }

    pub(super) fn stop_playing(&mut self, phase: ContestPhase) {
        (self.phase, self.ending, self.starts_at, self.ends_at) = (phase, false, None, None);
    }
}
