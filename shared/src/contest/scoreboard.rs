use std::cmp::Reverse;
use std::collections::HashMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use uuid::Uuid;

use super::entrant::Stage;
use super::{
    Attendance, Contest, ContestInfo, ContestStanding, Contestant, Entrant, OwnStudy, ScoredGame, Screen, WaitingFor,
    You,
};

/// A contest at one moment, with all that takes a pass over its players worked out once, for everyone who looks.
#[derive(Debug)]
pub struct Scoreboard {
    pub contest: Contest,
    pub info: ContestInfo,
    /// As a stranger sees them, with stand-ins for hidden players.
    pub standings: Vec<ContestStanding>,
    /// Changes whenever a list of the players would: with a name, an attendance or a player's points.
    pub players_digest: u32,
    report_digest: u32,
    /// Each player's index in `standings`, by their number.
    lines: HashMap<u32, usize>,
    by_number: HashMap<u32, Uuid>,
    screen: Screen,
    is_full: bool,
    unpaired: Vec<(u32, WaitingFor)>,
}

impl Scoreboard {
    /// `earlier` lets the big screen stay with the board that it is showing.
    pub fn new(contest: Contest, earlier: Option<&Self>) -> Self {
        let standings = standings(&contest);
        let featured = earlier.and_then(|earlier| earlier.screen.featured.as_ref());
        Self {
            info: contest.state.info(),
            players_digest: players_digest(&contest),
            report_digest: contest
                .entrants
                .values()
                .map(|entrant| entrant.study.boards + u32::from(!entrant.study.is_blank()))
                .sum(),
            lines: standings.iter().enumerate().map(|(index, standing)| (standing.player.number, index)).collect(),
            by_number: contest.entrants.iter().map(|(&id, entrant)| (entrant.number, id)).collect(),
            screen: Screen::of(&contest, featured.map(|featured| featured.room.as_str())),
            is_full: contest.is_full(),
            unpaired: contest.unpaired(),
            standings,
            contest,
        }
    }

    pub fn you(&self, player: Uuid) -> You {
        let Contest { state, entrants } = &self.contest;
        let entrant = entrants.get(&player);
        let standing = entrant.and_then(|entrant| self.lines.get(&entrant.number)).map(|&index| &self.standings[index]);
        let rival = entrant.and_then(|entrant| self.by_number.get(&entrant.rival?));
        let ahead = standing.and_then(|standing| self.standings[..standing.place - 1].last());
        let mut you = You {
            is_organiser: state.is_organiser(player),
            attendance: entrant.map_or(Attendance::Outside, |entrant| entrant.attendance),
            cannot_join: self.contest.bar_to_joining(player, || self.is_full),
            room: entrant.and_then(|entrant| entrant.game.as_ref()?.room.clone()),
            attempt: entrant.and_then(Entrant::stage).and_then(Stage::attempt),
            rival: rival.map(|&rival| entrants[&rival].for_everyone(rival, state.id)),
            standing: standing.cloned(),
            ahead: ahead.cloned(),
            waiting_for: entrant
                .and_then(|own| self.unpaired.iter().find(|(number, _)| *number == own.number))
                .map(|&(_, reason)| reason),
            study: entrant.filter(|_| state.is_homework()).map(|Entrant { study, .. }| OwnStudy {
                learnt: study.learnt.len(),
                mistakes: study.mistakes,
                boards: study.boards,
                done: state.is_done(study),
            }),
            report_digest: state.is_organiser(player).then_some(self.report_digest),
        };
        let placed = you.standing.iter_mut().chain(&mut you.ahead).map(|standing| &mut standing.player);
        placed.chain(&mut you.rival).for_each(|contestant| self.reveal_id(contestant, Some(player)));
        you
    }

    /// Homework shows no list of its pupils.
    pub fn shown_standings(&self) -> &[ContestStanding] {
        if self.contest.state.is_homework() { &[] } else { &self.standings }
    }

    /// Some lines of `standings`, as `viewer` sees them.
    pub fn lines_for(&self, viewer: Option<Uuid>, lines: &[ContestStanding]) -> Vec<ContestStanding> {
        let mut lines = lines.to_vec();
        lines.iter_mut().for_each(|line| self.reveal_id(&mut line.player, viewer));
        lines
    }

    /// The real id of one of this scoreboard's players, even if they are hidden.
    pub fn real_id(&self, contestant: &Contestant) -> Uuid {
        self.by_number[&contestant.number]
    }

    pub fn screen(&self, viewer: Option<Uuid>) -> Screen {
        let mut screen = self.screen.clone();
        let may_watch = self.contest.state.is_arena() || viewer.is_some_and(|viewer| self.contest.may_watch(viewer));
        screen.featured.take_if(|_| !may_watch);
        screen.contestants_mut().for_each(|contestant| self.reveal_id(contestant, viewer));
        screen
    }

    /// The organiser and the hidden player get the real id. The name stays empty, since their screens may be shared.
    fn reveal_id(&self, contestant: &mut Contestant, viewer: Option<Uuid>) {
        let id = self.real_id(contestant);
        if viewer.is_some_and(|viewer| viewer == id || self.contest.state.is_organiser(viewer)) {
            contestant.id = id;
        }
    }
}

fn standings(contest: &Contest) -> Vec<ContestStanding> {
    let mut entrants: Vec<_> = contest.entrants.iter().filter(|(_, entrant)| entrant.is_in_standings()).collect();
    entrants.sort_unstable_by_key(|(_, entrant)| (Reverse(entrant.points), entrant.number));
    let points_before = |entrant: &Entrant| entrant.points - entrant.last.map_or(0, |last| last.points);
    let place_now = placing(entrants.iter().map(|(_, entrant)| entrant.points).collect());
    let place_before = placing(entrants.iter().map(|(_, entrant)| points_before(entrant)).collect());
    let suspended = contest.entrants.values().filter(|entrant| entrant.suspended);
    let mut vacated: Vec<usize> = suspended.filter_map(|entrant| entrant.last?.place).collect();
    vacated.sort_unstable();
    // A suspended player holds no place in the last round either.
    let move_up = |place: usize| place - vacated.partition_point(|&other| other < place);
    let standing = |(&id, entrant): (&Uuid, &Entrant)| ContestStanding {
        player: entrant.for_everyone(id, contest.state.id),
        attendance: entrant.attendance,
        place: place_now(entrant.points),
        previous_place: (contest.rounds_scored() > 1).then(|| place_before(points_before(entrant))),
        points: entrant.points,
        last: entrant.last.map(|last| ScoredGame { place: last.place.map(move_up), ..last }),
        duels: entrant.duels,
    };
    entrants.into_iter().map(standing).collect()
}

/// Everyone is sent the digest, so it has only what everyone may know.
fn players_digest(contest: &Contest) -> u32 {
    let hasher = BuildHasherDefault::<DefaultHasher>::default();
    let digest = |Entrant { number, name, hidden, attendance, suspended, points, .. }: &Entrant| {
        hasher.hash_one((number, Some(name).filter(|_| !hidden), *attendance as u8, suspended, points)) as u32
    };
    contest.entrants.values().map(digest).fold(0, u32::wrapping_add)
}

/// From a total to its place among `totals`.
fn placing(mut totals: Vec<u32>) -> impl Fn(u32) -> usize {
    totals.sort_unstable_by_key(|&total| Reverse(total));
    move |own| totals.partition_point(|&other| other > own) + 1
}
