//! Rounds: everyone plays one deal at once, and earns a point more for each player who did worse.

use super::{Contest, ContestPhase, ContestRefusal, ScoredGame};
use crate::Ms;

/// Orders the games of a round: the lesser is better. Only a cleared board has a time.
pub(super) fn demerit(tiles_left: usize, time_ms: Option<Ms>) -> (usize, Ms) {
    (tiles_left, time_ms.unwrap_or(Ms::MAX))
}

impl Contest {
    pub(super) fn start_round(&mut self, meant: Option<u32>, starts_at: Ms) -> Result<(), ContestRefusal> {
        let round = self.state.round + 1;
        if meant.is_some_and(|meant| meant != round) {
            return Err(ContestRefusal::Stale);
        }
        let mut players = self.entrants.values_mut().filter(|entrant| entrant.can_play()).peekable();
        players.peek().ok_or(ContestRefusal::NoPlayers)?;
        players.for_each(|entrant| entrant.await_in(round));
        let state = &mut self.state;
        (state.phase, state.round, state.starts_at) = (ContestPhase::Playing, round, Some(starts_at));
        state.ends_at = state.plan.settings.time_limit_ms.map(|limit| starts_at + limit);
        Ok(())
    }

    pub(super) fn end_round(&mut self, meant: Option<u32>, now: Ms) -> Result<(), ContestRefusal> {
        if !self.state.has_rounds() || self.state.phase != ContestPhase::Playing {
            return Err(ContestRefusal::NoRoundRunning);
        }
        if meant.is_some_and(|meant| meant != self.state.round) {
            return Err(ContestRefusal::Stale);
        }
        self.state.stop_games(now);
        Ok(())
    }

    /// Scores the round, or forgets it if it was called off. Call it once all its games are over.
    pub(super) fn close_round(&mut self) {
        if std::mem::take(&mut self.state.called_off) {
            self.forget_round()
        } else {
            self.score_round()
        }
        self.state.stop_playing(match self.state.round {
            round if self.state.cut_short || Some(round) == self.state.plan.rounds => ContestPhase::Finished,
            0 => ContestPhase::Lobby,
            _ => ContestPhase::BetweenRounds,
        });
    }

    /// A board may have been shown in the moment before its room was stopped. That game is dropped too.
    fn forget_round(&mut self) {
        self.entrants.values_mut().for_each(|entrant| entrant.game = None);
        self.state.round -= 1;
        *self.state.restarts.get_or_insert(0) += 1;
    }

    fn score_round(&mut self) {
        let attempts = self.entrants.values().filter_map(|entrant| entrant.stage()?.attempt());
        let mut demerits: Vec<_> = attempts.map(|attempt| demerit(attempt.tiles_left, attempt.time_ms)).collect();
        demerits.sort_unstable();
        for entrant in self.entrants.values_mut() {
            entrant.last = entrant.game.take().and_then(|game| game.stage.attempt()).map(|attempt| {
                let own = demerit(attempt.tiles_left, attempt.time_ms);
                let better = demerits.partition_point(|&other| other < own);
                let worse = demerits.len() - demerits.partition_point(|&other| other <= own);
                ScoredGame { attempt, points: 1 + worse as u32, place: Some(better + 1), result: None }
            });
            if let Some(ScoredGame { points, .. }) = entrant.last {
                entrant.points += points;
                entrant.round_points.resize(self.state.round as usize - 1, 0);
                entrant.round_points.push(points);
            }
        }
    }

    /// How many rounds have been scored. In an arena and in homework, none.
    pub fn rounds_scored(&self) -> u32 {
        match self.state.phase {
            _ if !self.state.has_rounds() => 0,
            ContestPhase::Playing => self.state.round - 1,
            _ => self.state.round,
        }
    }
}
