use std::sync::Arc;

use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::Report;
use super::homework::PupilCode;
use super::{Attempt, Attendance, Contestant, DuelRecord, ScoredGame};
use crate::Ms;
use crate::set::Study;
use crate::wire::{Player, StandIn};

/// Someone who has joined a contest.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entrant {
    /// Stored apart, since it can change.
    #[serde(skip)]
    pub name: String,
    /// Whether an admin has suspended the player. It is read from the player and never stored here, so reinstating them
    /// brings everything back. Meanwhile they get no game and hold no place.
    #[serde(skip)]
    pub suspended: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) declared_bot: bool,
    /// In order of arrival, from 1.
    pub number: u32,
    pub attendance: Attendance,
    pub(super) hidden: bool,
    pub points: u32,
    /// By round. It ends at the last that they played.
    pub round_points: Vec<u32>,
    pub(super) duels: DuelRecord,
    pub(super) last: Option<ScoredGame>,
    /// Until it has been scored.
    pub(super) game: Option<EntrantGame>,
    /// The `number` of their rival in the running duel, or else the last.
    pub(super) rival: Option<u32>,
    /// About when they were last at an arena.
    pub(super) seen_at: Ms,
    /// From when they have been waiting for a duel.
    pub(super) free_at: Ms,
    /// What they have shown of the contest's words. It is shared, because the whole contest is copied for each step.
    #[serde(default, skip_serializing_if = "Study::is_blank")]
    pub study: Arc<Study>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) code: Option<PupilCode>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct EntrantGame {
    pub(super) round: u32,
    /// `None` from the step that wants it until the driver has made it.
    pub(super) room: Option<String>,
    pub(super) stage: Stage,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Stage {
    /// They have not been seen in their room. A duel stays at this until it is over.
    Awaited,
    Playing {
        tiles_left: usize,
    },
    Done(Attempt),
    Missed,
}

impl Stage {
    pub(super) fn attempt(self) -> Option<Attempt> {
        if let Self::Done(attempt) = self { Some(attempt) } else { None }
    }

    /// The tiles left and the time, of a player who has come.
    pub(super) fn progress(self) -> Option<(usize, Option<Ms>)> {
        match self {
            Self::Playing { tiles_left } => Some((tiles_left, None)),
            Self::Done(attempt) => Some((attempt.tiles_left, attempt.time_ms)),
            Self::Awaited | Self::Missed => None,
        }
    }
}

impl Entrant {
    pub(super) fn new(player: &Player, number: u32, now: Ms) -> Self {
        Self {
            name: player.name.clone(),
            suspended: false,
            declared_bot: player.declared_bot,
            number,
            attendance: Attendance::In,
            hidden: false,
            points: 0,
            round_points: Vec::new(),
            duels: DuelRecord::default(),
            last: None,
            game: None,
            rival: None,
            seen_at: now,
            free_at: now,
            study: Arc::default(),
            code: None,
        }
    }

    /// This entrant on the roster of another contest. They keep their number, and a hidden name stays hidden.
    pub(super) fn invited(&self, id: Uuid, now: Ms) -> Self {
        let player = Player::new(id, self.name.clone(), self.declared_bot);
        Self { attendance: Attendance::Invited, hidden: self.hidden, ..Self::new(&player, self.number, now) }
    }

    pub(super) fn count_words(&mut self, report: &Report) {
        if let Some(words) = report.words.as_ref().filter(|_| report.came) {
            Arc::make_mut(&mut self.study).count(words, report.finished_at);
        }
    }

    /// With their name, even if it is hidden.
    pub fn for_organiser(&self, id: Uuid) -> Contestant {
        let Self { number, hidden, declared_bot, .. } = *self;
        Contestant { id, name: self.name.clone(), number, hidden, declared_bot }
    }

    pub fn is_in_standings(&self) -> bool {
        !self.suspended && self.is_in_standings_unless_suspended()
    }

    pub fn is_in_standings_unless_suspended(&self) -> bool {
        let has_played = self.points > 0 || self.last.is_some() || !self.study.is_blank();
        self.takes_a_place() || (self.attendance == Attendance::Left && has_played)
    }

    /// Their number, if it is shown instead of their name.
    pub fn hidden_as(&self) -> Option<u32> {
        self.hidden.then_some(self.number)
    }

    /// Without their name and their id, if the name is hidden.
    pub(super) fn for_everyone(&self, id: Uuid, contest: Uuid) -> Contestant {
        match self.hidden_as().map(|number| StandIn::new(contest, number)) {
            Some(stand_in) => Contestant { name: String::new(), ..self.for_organiser(stand_in.id) },
            None => self.for_organiser(id),
        }
    }

    /// Whether they can be given a new game.
    pub(super) fn can_play(&self) -> bool {
        self.attendance == Attendance::In && !self.suspended
    }

    /// Whether they count towards the contest's limit on players.
    pub(super) fn takes_a_place(&self) -> bool {
        !matches!(self.attendance, Attendance::Left | Attendance::Removed)
    }

    pub(super) fn await_in(&mut self, round: u32) {
        self.game = Some(EntrantGame { round, room: None, stage: Stage::Awaited });
    }

    pub(super) fn stage(&self) -> Option<Stage> {
        Some(self.game.as_ref()?.stage)
    }

    /// Their game, unless it is over.
    pub(super) fn game_on(&self) -> Option<&EntrantGame> {
        self.game.as_ref().filter(|game| matches!(game.stage, Stage::Awaited | Stage::Playing { .. }))
    }

    pub(super) fn set_stage(&mut self, stage: Stage) {
        if let Some(game) = &mut self.game {
            game.stage = stage;
        }
    }
}
