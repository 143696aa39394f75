//! Homework: each pupil takes one board after another, at any time before the due date, until every pair is learnt.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::{Attendance, Contest, ContestPhase, ContestRefusal, Entrant, GameSeat, Report};
use crate::Ms;
use crate::set::Study;
use crate::wire::Player;

const PUPIL_CODE_LIFETIME_MS: Ms = 7 * 24 * 60 * 60_000;

/// The start of a hash of a pupil's code.
pub type CodeHash = [u8; 16];

/// Lets another player carry on with a pupil's progress, once.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct PupilCode {
    hash: CodeHash,
    expires_at: Ms,
}

impl Contest {
    /// Gives the pupil a board, unless they have an unfinished one. `lost` is the round of one whose room is gone.
    pub(super) fn open_board(&mut self, pupil: Uuid, lost: Option<u32>, now: Ms) -> Result<(), ContestRefusal> {
        self.check_is_homework()?;
        // The rooms of one step are made together, and so share a round.
        let is_first =
            self.entrants.values().all(|entrant| entrant.game.as_ref().is_none_or(|game| game.room.is_some()));
        let round = self.state.round + u32::from(is_first);
        let entrant = self.entrants.get_mut(&pupil).ok_or(ContestRefusal::NotJoined)?;
        match entrant.attendance {
            Attendance::Removed => return Err(ContestRefusal::Removed),
            Attendance::Left => return Err(ContestRefusal::NotJoined),
            _ => entrant.attendance = Attendance::In,
        }
        if entrant.game.as_ref().is_none_or(|game| Some(game.round) == lost) {
            if self.state.counts_board(&entrant.study, now) {
                Arc::make_mut(&mut entrant.study).last_played_at = Some(now);
            }
            entrant.await_in(round);
            self.state.round = round;
        }
        Ok(())
    }

    /// Whether a board counts depends on when it was finished, which may be long before this step.
    pub(super) fn count_board(&mut self, report: &Report) {
        let Some(entrant) = self.entrants.get_mut(&report.player) else { return };
        let was_awaited = entrant.game.take_if(|game| game.round == report.round).is_some();
        if was_awaited && self.state.counts_board(&entrant.study, report.finished_at) {
            entrant.count_words(report);
        }
    }

    /// Moves the due date, and reopens homework that is closed.
    pub(super) fn set_due(&mut self, due_at: Ms) -> Result<(), ContestRefusal> {
        self.check_is_homework()?;
        (self.state.phase, self.state.ends_at) = (ContestPhase::Playing, Some(due_at));
        Ok(())
    }

    /// Closes it if it is due at `now`. Boards that are open can be played out, as practice.
    pub(super) fn close_if_due(&mut self, now: Ms) {
        if self.state.ends_at.is_some_and(|due| due <= now) {
            self.state.phase = ContestPhase::Finished;
        }
    }

    pub(super) fn give_code(&mut self, pupil: Uuid, hash: CodeHash, now: Ms) -> Result<(), ContestRefusal> {
        self.check_is_homework()?;
        let entrant = self.entrants.get_mut(&pupil).ok_or(ContestRefusal::NotJoined)?;
        entrant.code = Some(PupilCode { hash, expires_at: now + PUPIL_CODE_LIFETIME_MS });
        Ok(())
    }

    /// Moves a pupil's place on the roster to `player`, and adds what that player has done. Returns the seat of any
    /// board that the earlier player has left unfinished.
    pub(super) fn take_over(
        &mut self,
        player: &Player,
        hash: CodeHash,
        now: Ms,
    ) -> Result<Option<GameSeat>, ContestRefusal> {
        if self.entrants.get(&player.id).is_some_and(|own| own.attendance == Attendance::Removed) {
            return Err(ContestRefusal::Removed);
        }
        self.check_league(player)?;
        let has_code = |entrant: &Entrant| {
            let is_good = entrant.code.is_some_and(|code| code.hash == hash && now < code.expires_at);
            is_good && entrant.attendance != Attendance::Removed && !entrant.suspended
        };
        let found = self.entrants.iter().find(|(_, entrant)| has_code(entrant)).map(|(&id, _)| id);
        let earlier = found.ok_or(ContestRefusal::WrongCode)?;
        let unfinished = self.seat_of(earlier).filter(|_| earlier != player.id);
        let mut pupil = self.entrants.remove(&earlier).ok_or(ContestRefusal::WrongCode)?;
        pupil.game.take_if(|_| earlier != player.id);
        if let Some(own) = self.entrants.remove(&player.id) {
            Arc::make_mut(&mut pupil.study).absorb(&own.study);
            (pupil.game, pupil.hidden) = (own.game, pupil.hidden || own.hidden);
        }
        (pupil.name, pupil.attendance, pupil.code) = (player.name.clone(), Attendance::In, None);
        self.entrants.insert(player.id, pupil);
        Ok(unfinished)
    }

    fn check_is_homework(&self) -> Result<(), ContestRefusal> {
        if self.state.is_homework() { Ok(()) } else { Err(ContestRefusal::NotHomework) }
    }
}

impl super::ContestState {
    /// Whether a board that is finished at `at` counts for the report. Any other board is practice.
    pub fn counts_board(&self, study: &Study, at: Ms) -> bool {
        self.ends_at.is_some_and(|due| at < due) && !self.is_done(study)
    }

    pub fn is_done(&self, study: &Study) -> bool {
        self.plan.settings.set_version.is_some_and(|set| study.learnt.len() >= set.total as usize)
    }
}
