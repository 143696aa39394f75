use std::sync::Arc;
use std::time::Duration;

use axum_extra::extract::cookie::Key;
use tokio::sync::{OnceCell, watch};
use tokio_util::task::TaskTracker;

use super::limits::Limits;
use super::problem::{Problem, ProblemCode};
use super::site::Site;
use crate::cluster::RoomDirectory;
use crate::features::access::bulletin::Bulletin;
use crate::features::change_follower::{CatchUp, ChangeFollower};
use crate::features::contests::Contests;
use crate::features::multiplayer::quick_match::QuickMatch;
use crate::features::multiplayer::rivals::visitors;
use crate::features::notifier::{Notifier, Topic};
use crate::features::players::devices::{Credential, Devices};
use crate::features::players::seats::Seats;
use crate::features::players::wiping;
use crate::rooms::Rooms;
use crate::store::{self, Store};

/// What handlers work with.
#[derive(Clone)]
pub(crate) struct App(Arc<Services>);

pub(crate) struct Services {
    pub(super) store: Store,
    pub(super) rooms: Rooms,
    pub(super) directory: RoomDirectory,
    pub(super) notifier: Notifier,
    pub(super) catch_up: CatchUp,
    pub(super) devices: Devices,
    pub(super) cookie_key: OnceCell<Key>,
    pub(super) seats: Seats,
    pub(super) quick_match: QuickMatch,
    pub(super) contests: Contests,
    pub(super) bulletin: watch::Receiver<Bulletin>,
    pub(super) limits: Limits,
    pub(super) site: Site,
    pub(super) heartbeat: Duration,
    pub(super) sockets: TaskTracker,
}

impl std::ops::Deref for App {
    type Target = Services;

    fn deref(&self) -> &Services {
        &self.0
    }
}

impl App {
    /// `last_change` is the number of the last change that was committed before the rooms started.
    pub(crate) async fn start(
        directory: RoomDirectory,
        last_change: i64,
        heartbeat: Duration,
        limits: Limits,
        site: Site,
    ) -> store::Result<Self> {
        let (rooms, notifier, seats) = (directory.rooms.clone(), Notifier::default(), Seats::new(directory.clone()));
        let (node, store) = (&rooms.node, rooms.node.store.clone());
        let contests = Contests::start(rooms.clone(), seats.clone());
        node.spawn_until_stopped(visitors::keep_stored(node.clone(), notifier.clone()));
        node.spawn_until_stopped(wiping::keep_wiping(store.clone(), notifier.listen(Topic::Erasures)));
        let follower = ChangeFollower {
            rooms: rooms.clone(),
            seats: seats.clone(),
            contests: contests.clone(),
            notifier: notifier.clone(),
            bulletin: watch::Sender::new(Bulletin::read(&store).await?),
            last: last_change,
        };
        Ok(Self(Arc::new(Services {
            bulletin: follower.bulletin.subscribe(),
            catch_up: follower.start(),
            devices: Devices::start(node, notifier.clone()),
            quick_match: QuickMatch::start(node.clone(), seats.clone()),
            cookie_key: OnceCell::new(),
            notifier,
            contests,
            store,
            rooms,
            directory,
            seats,
            limits,
            site,
            heartbeat,
            sockets: TaskTracker::new(),
        })))
    }

    /// Tells the operator why nobody would get in. Neither stops the start, as both can be mended without another.
    pub(crate) async fn warn_of_closed_doors(self) {
        if self.site.settings.members_only && !self.bulletin.borrow().takes_reports {
            tracing::warn!(
                "this site is for members only, and has no admin to invite them; run `lianliankan admin-link`"
            );
        }
        if let Some(provider) = &self.site.sign_on {
            provider.log_state(self.site.settings.members_only).await;
        }
    }

    pub(crate) async fn sockets_closed(&self) {
        self.sockets.close();
        self.sockets.wait().await;
    }

    /// Whose a token is, if they may use the site.
    pub(super) async fn credential(&self, token: &str) -> Result<Credential, Problem> {
        let found = self.token_holder(token).await?;
        if found.is_suspended {
            Err(Problem::new(ProblemCode::Suspended, "an admin has suspended you"))
        } else {
            Ok(found)
        }
    }

    /// Whose a token is, even if they are suspended.
    pub(super) async fn token_holder(&self, token: &str) -> Result<Credential, Problem> {
        let found = self.devices.with_token(token).await?;
        found.ok_or_else(|| Problem::new(ProblemCode::Unauthorized, "no player has this token"))
    }
}
