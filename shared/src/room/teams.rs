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

    /// Whether these can make a game: there are enough of them, and they would not all be on one side.
    pub(super) fn are_enough<'a>(&self, players: impl Iterator<Item = &'a Seat>) -> bool {
        let mut seats: Vec<_> = players.map(|seat| Seat { sitting_out: false, ..seat.clone() }).collect();
        fill(&self.state.settings, &mut seats);
        let are_one_side = seats.iter().all(|seat| seat.progress.sides_with(&seats[0].progress));
        seats.len() >= (*self.state.settings.mode.seats().start()).into() && (seats.len() == 1 || !are_one_side)
    }
}

/// Puts each seat that has no side on the smallest, and then moves as few seats as it takes to even the sides.
pub(super) fn fill(settings: &Settings, seats: &mut [Seat]) {
    let teams = settings.teams.unwrap_or(0);
    for seat in seats.iter_mut() {
        seat.progress.team.take_if(|team| *team >= teams);
    }
    while let Some(smallest) = (0..teams).min_by_key(|&team| side(seats, team).count())
        && let Some(index) = next_to_move(settings, seats, side(seats, smallest).count())
    {
        seats[index].progress.team = Some(smallest);
    }
}

/// A seat without a side comes first, then a bot, and then the person who came last.
fn next_to_move(settings: &Settings, seats: &[Seat], smallest_size: usize) -> Option<usize> {
    let fair_size = usize::from(settings.seats.div_ceil(settings.teams?));
    let priority = |seat: &Seat| {
        let team = seat.progress.team.filter(|_| !seat.picked_team && !seat.sitting_out)?;
        let (size, is_bot) = (side(seats, team).count(), seat.player.bot.is_some());
        // Someone who picked this side came to play with those on it. Newcomers can fill the other sides.
        let is_with_friends = !is_bot && size <= fair_size && side(seats, team).any(|partner| partner.picked_team);
        (size > smallest_size + 1 && !is_with_friends).then_some((is_bot, size))
    };
    let movable = seats.iter().enumerate().filter_map(|(index, seat)| Some((priority(seat)?, index)));
    seats.iter().position(|seat| seat.progress.team.is_none()).or(movable.max().map(|(_, index)| index))
}

/// Without those who sit the game out.
fn side(seats: &[Seat], team: TeamNo) -> impl Iterator<Item = &Seat> {
    seats.iter().filter(move |seat| seat.progress.team == Some(team) && !seat.sitting_out)
}

fn picked(seat: &Seat) -> Option<TeamNo> {
    seat.progress.team.filter(|_| seat.picked_team)
}
