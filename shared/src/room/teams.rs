//! Who plays on which side.

use super::Room;
use super::clock::RoomTime;
use crate::settings::Settings;
use crate::wire::Seat;
use crate::{Refusal, SeatNo, TeamNo};

impl Room {
    /// Sides can be uneven by choice, but somebody has to be left to play against.
    pub(super) fn pick_team(&mut self, number: SeatNo, team: TeamNo, now: RoomTime) -> Result<(), Refusal> {
        let teams = self.state.settings.teams.ok_or(Refusal::NotAllowed)?;
        if !self.is_between_games() {
            return Err(Refusal::WrongPhase);
        }
        let others = self.state.seats.iter().filter(|seat| seat.number() != number && picked(seat) == Some(team));
        if team >= teams || others.count() + 1 == usize::from(self.state.settings.seats) {
            return Err(Refusal::BadTarget);
        }
        self.change_seat(number, |seat| (seat.progress.team, seat.picked_team) = (Some(team), true));
        self.start_if_ready(now);
        Ok(())
    }

    /// Whether these can make a game: there are enough of them, and they have not all picked one side.
    pub(super) fn are_enough<'a>(&self, players: impl Iterator<Item = &'a Seat>) -> bool {
        let picks: Vec<_> = players.map(picked).collect();
        let are_one_side = picks.iter().all(|pick| pick.is_some() && *pick == picks[0]);
        picks.len() >= (*self.state.settings.mode.seats().start()).into() && !are_one_side
    }
}

/// Puts each seat that has picked no side on the smallest, and leaves it where it is if that is as good.
pub(super) fn fill(settings: &Settings, seats: &mut [Seat]) {
    let mut sizes = vec![0; settings.teams.map_or(0, usize::from)];
    // Those who sit a game out come last, so that the sides that play are even.
    let mut in_order: Vec<_> = seats.iter_mut().collect();
    in_order.sort_by_key(|seat| (seat.sitting_out, !seat.picked_team));
    for seat in in_order {
        let own = seat.progress.team;
        let smallest = (0..).zip(&sizes).min_by_key(|&(team, size)| (size, Some(team) != own)).map(|(team, _)| team);
        seat.progress.team = picked(seat).or(smallest);
        if let Some(size) = seat.progress.team.and_then(|team| sizes.get_mut(usize::from(team))) {
            *size += 1;
        }
    }
}

fn picked(seat: &Seat) -> Option<TeamNo> {
    seat.progress.team.filter(|_| seat.picked_team)
}
