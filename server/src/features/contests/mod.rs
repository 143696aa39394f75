//! Contests. The rules are [`Contest`]'s and the truth is in the database, so any node can drive any contest.
//!
//! A node has a `driver` for each contest that is running or being looked at. It keeps a `replica`, and works out the
//! standings once for all of the node's viewers.

mod driver;
mod due;
mod games;
mod homework;
mod hooks;
mod replica;
pub(crate) mod report;
pub(crate) mod results_csv;

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use chrono::Utc;
use lianliankan_shared::Ms;
use lianliankan_shared::contest::{Action, Contest, ContestRefusal, ContestState, Plan, Scoreboard, unix_ms};
use lianliankan_shared::settings::{Rules, Settings};
use lianliankan_shared::wire::Player;
use tokio::sync::{mpsc, oneshot, watch};
use uuid::Uuid;

use super::players::seats::Seats;
use crate::base::{Address, RoomCode, WorkPermit};
use crate::rooms::costs::deal_pool;
use crate::rooms::{CreateError, Rooms};
use crate::store::{self, QUERY_TIMEOUT, with_timeout};
pub(super) use hooks::{DealForThePupil, DealForTheRound, ReportToContest};

/// Room for the largest contest to join and look in one instant.
const INBOX_CAPACITY: usize = 8_192;

#[derive(Clone)]
pub(crate) struct Contests {
    rooms: Rooms,
    seats: Seats,
    drivers: Arc<Mutex<HashMap<RoomCode, mpsc::Sender<Request>>>>,
    /// The address from which the requests of this handle come.
    address: Option<Address>,
}

#[derive(Debug, Clone, Copy)]
pub(crate) enum ContestError {
    Missing,
    Refused(ContestRefusal),
    Unavailable,
}

/// A look at a contest. For as long as it is kept, the viewer is present and `updates` follow.
pub(crate) struct Visit {
    pub(crate) scoreboard: Arc<Scoreboard>,
    pub(crate) updates: watch::Receiver<Arc<Scoreboard>>,
    _viewer: Option<Arc<Uuid>>,
}

struct Request {
    address: Option<Address>,
    viewer: Option<Uuid>,
    action: Option<(Player, Action)>,
    answer: oneshot::Sender<Result<Visit, ContestError>>,
}

impl Contests {
    pub(crate) fn start(rooms: Rooms, seats: Seats) -> Self {
        let contests = Self { rooms, seats, drivers: Arc::default(), address: None };
        contests.rooms.node.spawn_until_stopped(due::keep_driving_the_due(contests.clone()));
        contests
    }

    /// A handle for requests from `address`. Use it for any request that can open rooms, since an address pays.
    pub(crate) fn asked_from(&self, address: Address) -> Self {
        Self { address: Some(address), ..self.clone() }
    }

    pub(crate) async fn create(
        &self,
        plan: Plan,
        set_for: Option<Ms>,
        roster_of: Option<&Contest>,
        by: Player,
        permit: WorkPermit,
    ) -> Result<RoomCode, CreateError> {
        // A shape that cannot be cleared is refused now, rather than when the hall is full.
        permit.run(deal_pool(&plan.settings), || Rules::new(plan.settings.clone())).await?;
        loop {
            let code = RoomCode::random();
            let state = ContestState::new(Uuid::new_v4(), code.to_string(), plan.clone(), by.clone(), set_for);
            let mut contest = Contest::new(state);
            if let Some(earlier) = roster_of {
                contest = contest.with_roster_of(earlier, unix_now());
            }
            if self.rooms.node.store.insert_contest(&contest).await? {
                return Ok(code);
            }
        }
    }

    /// The visit shows every change and every result that was committed before this call.
    pub(crate) async fn visit(&self, code: RoomCode, viewer: Option<Uuid>) -> Result<Visit, ContestError> {
        self.ask(code, viewer, None).await
    }

    pub(crate) async fn action(&self, code: RoomCode, player: Player, action: Action) -> Result<Visit, ContestError> {
        self.ask(code, Some(player.id), Some((player, action))).await
    }

    /// The contest that keeps a game with these settings from other players: a running round's, or homework.
    pub(crate) async fn keeping_secret(&self, settings: &Settings) -> store::Result<Option<RoomCode>> {
        let Some(round) = settings.contest else { return Ok(None) };
        let state = with_timeout(QUERY_TIMEOUT, self.rooms.node.store.contest_state(round.id)).await?;
        Ok(state.filter(|state| state.keeps_secret(round.round)).and_then(|state| state.code.parse().ok()))
    }

    async fn ask(
        &self,
        code: RoomCode,
        viewer: Option<Uuid>,
        action: Option<(Player, Action)>,
    ) -> Result<Visit, ContestError> {
        let (answer, answered) = oneshot::channel();
        self.with_driver(code, |inbox| drop(inbox.try_send(Request { address: self.address, viewer, action, answer })));
        answered.await.unwrap_or(Err(ContestError::Unavailable))
    }

    /// Calls `send` with the inbox of the contest's driver, and starts a driver if there is none. A driver closes its
    /// inbox under the same lock, so no request is left unanswered.
    fn with_driver(&self, code: RoomCode, send: impl FnOnce(&mpsc::Sender<Request>)) {
        let mut drivers = self.drivers();
        if drivers.get(&code).is_none_or(mpsc::Sender::is_closed) {
            let (inbox, requests) = mpsc::channel(INBOX_CAPACITY);
            self.rooms.node.spawn_until_stopped(driver::run(self.clone(), code, requests));
            drivers.insert(code, inbox);
        }
        send(&drivers[&code]);
    }

    fn drivers(&self) -> MutexGuard<'_, HashMap<RoomCode, mpsc::Sender<Request>>> {
        self.drivers.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl From<store::Error> for ContestError {
    fn from(error: store::Error) -> Self {
        // The saver reports an outage, which every driver would repeat twice a second.
        if store::is_bad_data(&error) {
            tracing::error!(%error, "cannot read a contest");
        } else {
            tracing::debug!(%error, "a contest's query failed");
        }
        Self::Unavailable
    }
}

/// Contests go by the calendar, since nodes share them and arenas are set for a time of day.
pub(crate) fn unix_now() -> Ms {
    unix_ms(Utc::now())
}
