//! Arenas: for a set time, those who are present play one duel after another.

use std::cmp::Reverse;

use uuid::Uuid;

use super::pairing::pair_neighbours;
use super::{Attendance, Contest, ContestPhase, Entrant, Report, ScoredGame, WaitingFor};
use crate::Ms;
use crate::game::Finish;

const WIN_POINTS: u32 = 2;
const DRAW_POINTS: u32 = 1;
/// After this many wins in a row, points are doubled.
const HOT_STREAK: u32 = 2;
/// Time to read a result, and to ask for a break.
const REST_MS: Ms = 3_000;
/// Players gather for this long, so that there are neighbours to choose from.
const PAIRING_INTERVAL_MS: Ms = 2_000;
const PRESENT_FOR_MS: Ms = 20_000;
/// Each change to `seen_at` has to be stored, so it is left alone for this long.
const SEEN_AT_STEP_MS: Ms = 5_000;

impl Contest {
    pub(super) fn start_arena(&mut self, at: Ms) {
        let state = &mut self.state;
        (state.phase, state.starts_at) = (ContestPhase::Playing, Some(at));
        state.ends_at = state.plan.duration_ms.map(|duration| at + duration);
    }

    pub(super) fn keep_arena_hours(&mut self, now: Ms) {
        if let (ContestPhase::Lobby, Some(start)) = (self.state.phase, self.state.starts_at.filter(|&at| at <= now)) {
            self.start_arena(start);
        }
        if self.state.phase == ContestPhase::Playing {
            self.state.ending |= self.state.ends_at.is_some_and(|end| end <= now);
            if self.state.ending && !self.has_games_on() {
                self.state.finish();
            }
        }
    }

    pub(super) fn see(&mut self, player: Uuid, now: Ms) {
        if self.state.is_arena()
            && self.state.phase != ContestPhase::Finished
            && let Some(entrant) = self.entrants.get_mut(&player)
            && now >= entrant.seen_at + SEEN_AT_STEP_MS
        {
            entrant.seen_at = now;
        }
    }

    /// The numbers of the free players who cannot be paired now. There are at most two, since any three allow a duel.
    pub(super) fn unpaired(&self) -> Vec<(u32, WaitingFor)> {
        if !self.state.is_arena() || self.state.phase != ContestPhase::Playing {
            return Vec::new();
        }
        // A player who is waiting is seen every few seconds, so this is close to the time.
        let now = self.entrants.values().map(|entrant| entrant.seen_at).max().unwrap_or(0);
        let present = self.entrants.values().filter(|entrant| entrant.is_present(now));
        let (free, busy): (Vec<_>, Vec<_>) = present.partition(|entrant| entrant.game.is_none());
        let reason = match free[..] {
            [_] if busy.is_empty() => WaitingFor::Players,
            [_] => WaitingFor::FreePlayer,
            [one, other] if !busy.is_empty() && one.has_just_met(other) => WaitingFor::OtherRival,
            _ => return Vec::new(),
        };
        free.iter().map(|entrant| (entrant.number, reason)).collect()
    }

    pub(super) fn pair_up(&mut self, now: Ms) {
        let state = &mut self.state;
        let is_open = state.is_arena() && state.phase == ContestPhase::Playing && !state.ending;
        if !is_open || now < state.paired_at + PAIRING_INTERVAL_MS {
            return;
        }
        let mut present: Vec<_> = self.entrants.values_mut().filter(|entrant| entrant.is_present(now)).collect();
        let are_alone = present.len() == 2;
        present.retain(|entrant| entrant.game.is_none() && entrant.free_at <= now);
        present.sort_by_key(|entrant| (Reverse(entrant.points), entrant.number));
        let may_meet = |one: usize, other: usize| are_alone || !present[one].has_just_met(present[other]);
        let waiting_since: Vec<Ms> = present.iter().map(|entrant| entrant.free_at).collect();
        let pairs = pair_neighbours(&waiting_since, may_meet);
        if !pairs.is_empty() {
            (state.round, state.paired_at) = (state.round + 1, now);
        }
        for (player, rival) in pairs.into_iter().flat_map(|(one, other)| [(one, other), (other, one)]) {
            present[player].rival = Some(present[rival].number);
            present[player].await_in(state.round);
        }
    }
}

impl Entrant {
    pub(super) fn score_duel(&mut self, report: &Report, now: Ms) {
        let finish = report.finish.filter(|_| report.came).unwrap_or(Finish::Lost);
        let duels = &mut self.duels;
        let (count, points) = match finish {
            Finish::Won => (&mut duels.wins, WIN_POINTS),
            Finish::Drawn => (&mut duels.draws, if report.anyone_linked { DRAW_POINTS } else { 0 }),
            Finish::Lost => (&mut duels.losses, 0),
        };
        *count += 1;
        let points = if duels.streak >= HOT_STREAK { 2 * points } else { points };
        duels.streak = if finish == Finish::Won { duels.streak + 1 } else { 0 };
        self.points += points;
        self.last = Some(ScoredGame { attempt: report.attempt, points, place: None, result: Some(finish) });
        (self.game, self.seen_at, self.free_at) = (None, now, now + REST_MS);
        if self.attendance == Attendance::In && (!report.came || report.lost_connection) {
            self.attendance = Attendance::MissedDuel;
        }
    }

    fn has_just_met(&self, other: &Self) -> bool {
        self.rival == Some(other.number) || other.rival == Some(self.number)
    }

    fn is_present(&self, now: Ms) -> bool {
        self.can_play() && (self.game.is_some() || now < self.seen_at + PRESENT_FOR_MS)
    }
}
