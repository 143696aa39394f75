//! What players and the organiser ask of a contest.

use uuid::Uuid;

use super::{Attendance, CodeHash, Contest, ContestPhase, ContestRefusal, Entrant, GameSeat, MAX_PLAYERS};
use crate::Ms;
use crate::wire::Player;

/// The most entrants that a contest stores, including those who have left or been removed.
const MAX_ENTRANTS: usize = 2 * MAX_PLAYERS;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Action {
    /// Also ends a break.
    Join,
    TakeBreak,
    Leave,
    /// In homework. `lost` is the round of an unfinished board whose room is gone.
    OpenBoard {
        lost: Option<u32>,
    },
    /// In homework, with a code that the organiser has given.
    TakeOver(CodeHash),

    // The rest are the organiser's. A `round` is the one that they mean.
    Start {
        round: Option<u32>,
    },
    EndRound {
        round: Option<u32>,
    },
    End,
    Lock(bool),
    SetDue(Ms),
    GiveCode {
        player: Uuid,
        hash: CodeHash,
    },
    Moderate {
        player: Uuid,
        hidden: Option<bool>,
        removed: Option<bool>,
    },
}

/// The outcome of an action. On success, it holds any seat that the action makes a player give up.
type Answer = Result<Option<GameSeat>, ContestRefusal>;

impl Contest {
    pub(super) fn act(&mut self, by: &Player, action: Action, now: Ms, countdown_ms: Ms) -> Answer {
        match action {
            Action::Join => self.join(by, now)?,
            Action::TakeBreak => self.take_break(by.id)?,
            Action::Leave => return Ok(self.withdraw(by.id, Attendance::Left)),
            Action::OpenBoard { lost } => self.open_board(by.id, lost, now)?,
            Action::TakeOver(hash) => return self.take_over(by, hash, now),
            _ if !self.state.is_organiser(by.id) => return Err(ContestRefusal::NotOrganiser),
            Action::Start { .. } if self.state.phase == ContestPhase::Finished => return Err(ContestRefusal::Finished),
            Action::Start { .. } if self.state.phase == ContestPhase::Playing => {
                return Err(ContestRefusal::AlreadyRunning);
            }
            Action::Start { .. } if self.state.is_arena() => self.start_arena(now),
            Action::Start { round } => self.start_round(round, now + countdown_ms)?,
            Action::EndRound { round } => self.end_round(round, now)?,
            Action::End if self.state.is_homework() => self.state.ends_at = self.state.ends_at.min(Some(now)),
            Action::End if self.state.phase == ContestPhase::Playing => {
                self.state.cut_short = true;
                self.state.stop_games(now);
            }
            Action::End => self.state.finish(),
            Action::Lock(locked) => self.state.locked = locked,
            Action::SetDue(due_at) => self.set_due(due_at)?,
            Action::GiveCode { player, hash } => self.give_code(player, hash, now)?,
            Action::Moderate { player, hidden, removed } => return self.moderate(player, hidden, removed),
        }
        Ok(None)
    }

    /// Why joining would be refused. `is_full` is called only if the answer depends on it.
    pub(super) fn bar_to_joining(&self, player: Uuid, is_full: impl FnOnce() -> bool) -> Option<ContestRefusal> {
        match self.entrants.get(&player) {
            Some(entrant) if entrant.takes_a_place() => None,
            Some(entrant) if entrant.attendance == Attendance::Removed => Some(ContestRefusal::Removed),
            _ if self.state.phase == ContestPhase::Finished => Some(ContestRefusal::Finished),
            None if self.state.locked && !self.state.is_organiser(player) => Some(ContestRefusal::Locked),
            None if self.entrants.len() >= MAX_ENTRANTS => Some(ContestRefusal::Full),
            _ => is_full().then_some(ContestRefusal::Full),
        }
    }

    pub(super) fn is_full(&self) -> bool {
        self.entrants.values().filter(|entrant| entrant.takes_a_place()).count() >= MAX_PLAYERS
    }

    fn join(&mut self, player: &Player, now: Ms) -> Result<(), ContestRefusal> {
        if let Some(refusal) = self.bar_to_joining(player.id, || self.is_full()) {
            return Err(refusal);
        }
        self.check_league(player)?;
        let arrive = || {
            self.state.arrivals += 1;
            Entrant::new(player, self.state.arrivals, now)
        };
        self.entrants.entry(player.id).or_insert_with(arrive).attendance = Attendance::In;
        self.see(player.id, now);
        Ok(())
    }

    pub(super) fn check_league(&self, player: &Player) -> Result<(), ContestRefusal> {
        match (player.declared_bot, self.state.plan.bots) {
            (true, false) => Err(ContestRefusal::PeopleOnly),
            (false, true) => Err(ContestRefusal::BotsOnly),
            _ => Ok(()),
        }
    }

    fn take_break(&mut self, player: Uuid) -> Result<(), ContestRefusal> {
        let entrant = self.entrants.get_mut(&player).filter(|entrant| entrant.takes_a_place());
        entrant.ok_or(ContestRefusal::NotJoined)?.attendance = Attendance::OnBreak;
        Ok(())
    }

    /// A player who leaves is scored for their game as it stands. A removed player gets no score, and beats nobody.
    fn withdraw(&mut self, player: Uuid, attendance: Attendance) -> Option<GameSeat> {
        let seat = self.seat_of(player);
        let entrant = self.entrants.get_mut(&player).filter(|entrant| entrant.attendance != Attendance::Removed)?;
        entrant.attendance = attendance;
        entrant.game.take_if(|game| attendance == Attendance::Removed || game.room.is_none());
        seat
    }

    fn moderate(&mut self, player: Uuid, hidden: Option<bool>, removed: Option<bool>) -> Answer {
        let is_full = self.is_full();
        let entrant = self.entrants.get_mut(&player).ok_or(ContestRefusal::NotJoined)?;
        if removed == Some(false) && entrant.attendance == Attendance::Removed {
            if is_full {
                return Err(ContestRefusal::Full);
            }
            entrant.attendance = Attendance::In;
        }
        entrant.hidden = hidden.unwrap_or(entrant.hidden);
        Ok(if removed == Some(true) { self.withdraw(player, Attendance::Removed) } else { None })
    }
}
