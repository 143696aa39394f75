//! What only the big screen shows.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use uuid::Uuid;

use super::entrant::Stage;
use super::rounds::demerit;
use super::{Attendance, Contest, ContestPhase, Contestant, Entrant};
use crate::Ms;

const ARRIVALS: usize = 60;
const LEADERS: usize = 10;
const MISSED_PAIRS: usize = 5;
/// A board that changed with every lead could not be followed.
const CLEAR_LEAD_TILES: usize = 5;

/// What only a socket that joined with `watch` is sent.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename = "ContestScreen")]
pub struct Screen {
    /// The last 60 to join, newest first.
    pub arrivals: Vec<Contestant>,
    /// How many have a room in the running round, or are in a duel.
    pub seated: usize,
    /// How many of them have come to their room in the running round.
    pub came: usize,
    /// How many of those have finished.
    pub finished: usize,
    /// On a full board.
    pub tiles: usize,
    /// The first 10 of the running round, as they would place if it ended now.
    pub leaders: Vec<Leader>,
    /// The board to watch. In a round it is given only to an organiser who does not play in it.
    pub featured: Option<FeaturedRoom>,
    /// After a round of words, the five pairs that most players missed in it.
    pub missed: Vec<MissedPair>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct MissedPair {
    /// Its place in the set, from 0.
    pub index: u32,
    pub players: usize,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename = "ContestLeader")]
pub struct Leader {
    pub player: Contestant,
    pub tiles_left: usize,
    /// With penalties. Null until cleared.
    pub time_ms: Option<Ms>,
}

/// The leading board that is still being played. It changes only for a clear lead, or when its game ends.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct FeaturedRoom {
    /// Join its socket with your token and `watch`.
    pub room: String,
    /// In the order of their seats.
    pub players: Vec<Contestant>,
}

impl Screen {
    /// `shown` is the room that was featured until now.
    pub(super) fn of(contest: &Contest, shown: Option<&str>) -> Self {
        let is_shown = |entrant: &Entrant| {
            !contest.state.is_homework() && !entrant.suspended && entrant.attendance != Attendance::Invited
        };
        let everyone =
            || contest.entrants.iter().filter(|(_, entrant)| is_shown(entrant)).map(|(&id, entrant)| (id, entrant));
        let contestant = |id, entrant: &Entrant| entrant.for_everyone(id, contest.state.id);
        let mut arrivals: Vec<_> = everyone().filter(|(_, entrant)| entrant.takes_a_place()).collect();
        arrivals.sort_unstable_by_key(|(_, entrant)| Reverse(entrant.number));
        let mut came: Vec<_> =
            everyone().filter_map(|(id, entrant)| Some((id, entrant, entrant.stage()?.progress()?))).collect();
        came.sort_unstable_by_key(|&(_, entrant, (tiles_left, time_ms))| {
            (demerit(tiles_left, time_ms), entrant.number)
        });
        let leader = |&(id, entrant, (tiles_left, time_ms)): &(Uuid, &Entrant, _)| Leader {
            player: contestant(id, entrant),
            tiles_left,
            time_ms,
        };
        let featured = |room: &str| {
            let seated = everyone().filter(|(_, entrant)| room_on(entrant) == Some(room));
            let mut players: Vec<_> = seated.map(|(id, entrant)| contestant(id, entrant)).collect();
            players.sort_unstable_by_key(|player| player.number);
            FeaturedRoom { room: room.into(), players }
        };
        Self {
            arrivals: arrivals.iter().take(ARRIVALS).map(|&(id, entrant)| contestant(id, entrant)).collect(),
            seated: everyone().filter(|(_, entrant)| entrant.game.is_some()).count(),
            came: came.len(),
            finished: came.iter().filter(|(_, entrant, _)| entrant.game_on().is_none()).count(),
            tiles: contest.state.plan.settings.tile_count(),
            leaders: came.iter().take(LEADERS).map(leader).collect(),
            featured: leading_room(contest, shown).map(featured),
            missed: most_missed(contest),
        }
    }

    pub(super) fn contestants_mut(&mut self) -> impl Iterator<Item = &mut Contestant> {
        let leaders = self.leaders.iter_mut().map(|leader| &mut leader.player);
        let featured = self.featured.iter_mut().flat_map(|featured| &mut featured.players);
        self.arrivals.iter_mut().chain(leaders).chain(featured)
    }
}

fn most_missed(contest: &Contest) -> Vec<MissedPair> {
    let is_after_round = contest.state.has_rounds() && contest.state.phase != ContestPhase::Playing;
    let played = contest
        .entrants
        .values()
        .filter(|entrant| is_after_round && entrant.last.is_some() && entrant.is_in_standings());
    let mut counts = BTreeMap::new();
    played.flat_map(|entrant| &entrant.study.last_missed).for_each(|&pair| *counts.entry(pair).or_insert(0) += 1);
    let mut missed: Vec<_> = counts.into_iter().map(|(index, players)| MissedPair { index, players }).collect();
    missed.sort_by_key(|pair| Reverse(pair.players));
    missed.truncate(MISSED_PAIRS);
    missed
}

/// The room that is nearest to being cleared, or the duel of the best player who is in one.
fn leading_room<'a>(contest: &'a Contest, shown: Option<&str>) -> Option<&'a str> {
    let candidate = |entrant: &'a Entrant| {
        let room = room_on(entrant)?;
        let is_shown = shown == Some(room);
        let behind = match entrant.stage()? {
            Stage::Playing { tiles_left } => tiles_left + if is_shown { 0 } else { CLEAR_LEAD_TILES },
            _ if contest.state.is_arena() => usize::from(!is_shown),
            _ => return None,
        };
        Some((behind, Reverse(entrant.points), entrant.number, room))
    };
    contest.entrants.values().filter(|entrant| !entrant.suspended).filter_map(candidate).min().map(|(.., room)| room)
}

fn room_on(entrant: &Entrant) -> Option<&str> {
    entrant.game_on()?.room.as_deref()
}
