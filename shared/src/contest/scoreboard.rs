use std::cmp::Reverse;
use std::collections::HashMap;

use uuid::Uuid;

use super::entrant::Stage;
use super::{Attendance, Contest, ContestInfo, ContestStanding, Entrant, Screen, You};

/// A contest at one moment, with all that takes a pass over its players worked out once, for everyone who looks.
#[derive(Debug)]
#[non_exhaustive]
pub struct Scoreboard {
    pub contest: Contest,
    pub info: ContestInfo,
    pub standings: Vec<ContestStanding>,
    /// Each player's index in `standings`.
    lines: HashMap<Uuid, usize>,
    by_number: HashMap<u32, Uuid>,
    screen: Screen,
    is_full: bool,
}

impl Scoreboard {
    /// `earlier` lets the big screen stay with the board that it is showing.
    pub fn new(contest: Contest, earlier: Option<&Self>) -> Self {
        let standings = standings(&contest);
        let featured = earlier.and_then(|earlier| earlier.screen.featured.as_ref());
        Self {
            info: contest.state.info(),
            lines: standings.iter().enumerate().map(|(index, standing)| (standing.player.id, index)).collect(),
            by_number: contest.entrants.iter().map(|(&id, entrant)| (entrant.number, id)).collect(),
            screen: Screen::of(&contest, featured.map(|featured| featured.room.as_str())),
            is_full: contest.is_full(),
            standings,
            contest,
        }
    }

    pub fn you(&self, player: Uuid) -> You {
        let Contest { state, entrants } = &self.contest;
        let entrant = entrants.get(&player);
        let standing = self.lines.get(&player).map(|&index| &self.standings[index]);
        let rival = entrant.and_then(|entrant| self.by_number.get(&entrant.rival?));
        You {
            is_organiser: state.is_organiser(player),
            attendance: entrant.map_or(Attendance::Outside, |entrant| entrant.attendance),
            cannot_join: self.contest.bar_to_joining(player, || self.is_full),
            room: entrant.and_then(|entrant| entrant.game.as_ref()?.room.clone()),
            attempt: entrant.and_then(Entrant::stage).and_then(Stage::attempt),
            rival: rival.map(|&rival| entrants[&rival].for_everyone(rival)),
            standing: standing.cloned(),
            ahead: standing.and_then(|standing| self.standings[..standing.place - 1].last()).cloned(),
        }
    }

    pub fn screen(&self, viewer: Option<Uuid>) -> Screen {
        let mut screen = self.screen.clone();
        let may_watch = self.contest.state.is_arena() || viewer.is_some_and(|viewer| self.contest.may_watch(viewer));
        screen.featured.take_if(|_| !may_watch);
        screen
    }
}

fn standings(contest: &Contest) -> Vec<ContestStanding> {
    let mut entrants: Vec<_> = contest.entrants.iter().filter(|(_, entrant)| entrant.is_in_standings()).collect();
    entrants.sort_unstable_by_key(|(_, entrant)| (Reverse(entrant.points), entrant.number));
    let points_before = |entrant: &Entrant| entrant.points - entrant.last.map_or(0, |last| last.points);
    let place_now = placing(entrants.iter().map(|(_, entrant)| entrant.points).collect());
    let place_before = placing(entrants.iter().map(|(_, entrant)| points_before(entrant)).collect());
    let standing = |(&id, entrant): (&Uuid, &Entrant)| ContestStanding {
        player: entrant.for_everyone(id),
        attendance: entrant.attendance,
        place: place_now(entrant.points),
        previous_place: (contest.rounds_scored() > 1).then(|| place_before(points_before(entrant))),
        points: entrant.points,
        last: entrant.last,
        duels: entrant.duels,
    };
    entrants.into_iter().map(standing).collect()
}

/// From a total to its place among `totals`.
fn placing(mut totals: Vec<u32>) -> impl Fn(u32) -> usize {
    totals.sort_unstable_by_key(|&total| Reverse(total));
    move |own| totals.partition_point(|&other| other > own) + 1
}
