//! What a contest's driver does with the games that are on: follows them, stops them, and finds those that are lost.

use std::time::Duration;

use futures_util::stream::FuturesUnordered;
use futures_util::{StreamExt, stream};
use lianliankan_shared::contest::{Contest, ContestFormat, GameSeat, Sighting};
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep};

use super::{Contests, unix_now};
use crate::features::players::seats::Seats;
use crate::rooms::{Rooms, SeatAction, SeatAnswer, SeatRequest};
use crate::store::{QUERY_TIMEOUT, with_timeout};

/// A room that is busy with a search is seen next time.
const SIGHTING_TIMEOUT: Duration = Duration::from_millis(250);
/// How often to look for rooms that have broken, and so will never report.
const CHECK_INTERVAL: Duration = Duration::from_secs(10);
/// Rooms end their own games on time. After an outage, this is long enough for them to say how much they have left.
const OVERTIME: Duration = Duration::from_secs(30);
const CONCURRENT_STOPS: usize = 512;

pub(super) struct Games {
    rooms: Rooms,
    seats: Seats,
    /// The search for rooms that have closed. At most one runs at a time.
    check: JoinSet<Vec<GameSeat>>,
    last_check: Instant,
    overdue_since: Option<Instant>,
}

impl Games {
    pub(super) fn new(contests: &Contests) -> Self {
        let (rooms, seats) = (contests.rooms.clone(), contests.seats.clone());
        Self { rooms, seats, check: JoinSet::new(), last_check: Instant::now(), overdue_since: None }
    }

    /// The state of the round's games on this node. Every node that has such a game also drives the contest.
    pub(super) async fn sightings(&self, contest: &Contest) -> Vec<Sighting> {
        if contest.state.plan.format != ContestFormat::Rounds {
            return Vec::new();
        }
        let asked: FuturesUnordered<_> = contest.games_on().map(|seat| sight(&self.rooms, seat)).collect();
        let seen: Vec<_> = asked.take_until(sleep(SIGHTING_TIMEOUT)).collect().await;
        seen.into_iter().flatten().collect()
    }

    /// Sets off a check if one is due, which stops the games if the contest wants that.
    pub(super) fn look_after(&mut self, contest: &Contest) {
        // A board of homework may wait for days.
        if contest.state.is_homework() {
            return;
        }
        let is_overdue = contest.state.ends_at().is_some_and(|end| end < unix_now());
        self.overdue_since = is_overdue.then(|| self.overdue_since.unwrap_or_else(Instant::now));
        let stops = contest.state.is_ending() || self.overdue_since.is_some_and(|since| since.elapsed() > OVERTIME);
        if self.check.is_empty() && (stops || self.last_check.elapsed() > CHECK_INTERVAL) {
            self.last_check = Instant::now();
            let games: Vec<_> = contest.games_on().collect();
            if !games.is_empty() {
                self.check.spawn(check(self.rooms.clone(), self.seats.clone(), games, stops));
            }
        }
    }

    /// Time in which the database is away is not overtime.
    pub(super) fn note_outage(&mut self) {
        self.overdue_since = None;
    }

    /// The games that a check has found to be over. It is safe to cancel.
    pub(super) async fn closed(&mut self) -> Vec<GameSeat> {
        match self.check.join_next().await {
            Some(closed) => closed.unwrap_or_default(),
            None => std::future::pending().await,
        }
    }

    /// If a room cannot be reached, its game runs its course.
    pub(super) fn give_up(&self, seats: Vec<GameSeat>) {
        for seat in seats {
            self.rooms.node.spawn_until_stopped(tell(self.seats.clone(), seat, SeatAction::GiveUp { game: None }));
        }
    }
}

async fn sight(rooms: &Rooms, seat: GameSeat) -> Option<Sighting> {
    let room = seat.room.parse().ok()?;
    rooms.inbox_if_awake(room)?;
    match rooms.ask(SeatRequest { room, player: seat.player, action: SeatAction::SeeElsewhere }).await? {
        SeatAnswer::Seat(status) => Some(Sighting { seat, status: *status? }),
        SeatAnswer::Stale => None,
    }
}

/// Returns those of `games` whose rooms have nothing more to report.
async fn check(rooms: Rooms, seats: Seats, mut games: Vec<GameSeat>, stops: bool) -> Vec<GameSeat> {
    if stops {
        let stop = |seat| tell(seats.clone(), seat, SeatAction::Stop);
        stream::iter(games.clone()).for_each_concurrent(CONCURRENT_STOPS, stop).await;
    }
    let codes = games.iter().map(|seat| seat.room.clone()).collect();
    let Ok(running) = with_timeout(QUERY_TIMEOUT, rooms.node.store.running_rooms(codes)).await else {
        return Vec::new();
    };
    games.retain(|seat| !seat.room.parse().is_ok_and(|room| running.contains(&room)));
    games
}

async fn tell(seats: Seats, seat: GameSeat, action: SeatAction) {
    if let Ok(room) = seat.room.parse()
        && let Err(error) = seats.ask(room, seat.player, action).await
    {
        tracing::debug!(%error, %room, "could not reach a contest's room");
    }
}
