use std::sync::Arc;
use std::time::Duration;

use axum_extra::extract::cookie::Key;
use tokio::sync::{OnceCell, watch};
use tokio_util::task::TaskTracker;

use super::limits::Limits;
use super::problem::{Problem, ProblemCode};
use super::site::Site;
use crate::cluster::Cluster;
use crate::features::access::moderation::effects::{Bulletin, Effects};
use crate::features::contests::Contests;
use crate::features::multiplayer::quick_match::QuickMatch;
use crate::features::multiplayer::rivals::visitors;
use crate::features::players::devices::{Credential, Devices};
use crate::features::players::seats::Seats;
use crate::features::players::wiping;
use crate::features::signals::Signals;
use crate::rooms::{PlayerChange, Rooms};
use crate::store::{self, Store};

/// What handlers work with.
#[derive(Clone)]
pub(crate) struct App(Arc<Services>);

pub(crate) struct Services {
    pub(super) store: Store,
    pub(super) rooms: Rooms,
    pub(super) cluster: Option<Cluster>,
    pub(super) signals: Signals,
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
    pub(crate) async fn start(
        store: Store,
        rooms: Rooms,
        cluster: Option<Cluster>,
        heartbeat: Duration,
        limits: Limits,
        site: Site,
    ) -> store::Result<Self> {
        let seats = Seats::new(rooms.clone(), cluster.clone());
        let quick_match = QuickMatch::start(rooms.node.clone(), seats.clone());
        let signals = Signals::start(&rooms.node);
        rooms.node.spawn_until_stopped(visitors::keep_stored(rooms.node.clone(), signals.clone()));
        wiping::start(&rooms.node, seats.clone(), &signals);
        let contests = Contests::start(rooms.clone(), seats.clone());
        let effects = Effects { rooms: rooms.clone(), seats: seats.clone(), contests: contests.clone() };
        Ok(Self(Arc::new(Services {
            bulletin: effects.start(&signals).await?,
            devices: Devices::start(&rooms.node, signals.clone()),
            cookie_key: OnceCell::new(),
            signals,
            contests,
            store,
            rooms,
            cluster,
            seats,
            quick_match,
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
    pub(super) async fn credential(&self, token: &str, user_agent: &str) -> Result<Credential, Problem> {
        let found = self.token_holder(token, user_agent).await?;
        if found.is_suspended {
            Err(Problem::new(ProblemCode::Suspended, "an admin has suspended you"))
        } else {
            Ok(found)
        }
    }

    /// Whose a token is, even if they are suspended.
    pub(super) async fn token_holder(&self, token: &str, user_agent: &str) -> Result<Credential, Problem> {
        let found = self.devices.with_token(token, user_agent).await?;
        found.ok_or_else(|| Problem::new(ProblemCode::Unauthorized, "no player has this token"))
    }

    /// Tells the rooms that are awake and name the player, on every node.
    pub(super) async fn player_changed(&self, change: PlayerChange) {
        if let Some(cluster) = &self.cluster {
            cluster.player_changed(&change).await;
        }
        self.rooms.player_changed(change).await;
    }
}
