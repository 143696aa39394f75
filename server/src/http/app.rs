use std::sync::Arc;
use std::time::Duration;

use chrono::Utc;
use lianliankan_shared::settings::Settings;
use lianliankan_shared::wire::Player;
use tokio_util::task::TaskTracker;
use uuid::Uuid;

use super::limits::Limits;
use super::problem::{Problem, ProblemCode};
use crate::cluster::Cluster;
use crate::rooms::{PlayerChange, QuickMatch, RoomInfo, Rooms};
use crate::store::{Code, PATIENCE, Store, StoredGame, within};

/// What handlers work with.
#[derive(Clone)]
pub(crate) struct App(Arc<Services>);

pub(crate) struct Services {
    pub(super) store: Store,
    pub(super) rooms: Rooms,
    pub(super) cluster: Option<Cluster>,
    pub(super) quick_match: QuickMatch,
    pub(super) limits: Limits,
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
    pub(crate) fn new(
        store: Store,
        rooms: Rooms,
        cluster: Option<Cluster>,
        heartbeat: Duration,
        limits: Limits,
    ) -> Self {
        let quick_match = rooms.quick_match();
        Self(Arc::new(Services { store, rooms, cluster, quick_match, limits, heartbeat, sockets: TaskTracker::new() }))
    }

    pub(crate) async fn sockets_closed(&self) {
        self.sockets.close();
        self.sockets.wait().await;
    }

    /// Tells the rooms in which the player sits, on every node.
    pub(super) async fn player_changed(&self, change: PlayerChange) {
        if let Some(cluster) = &self.cluster {
            cluster.player_changed(&change).await;
        }
        self.rooms.player_changed(change).await;
    }

    pub(super) async fn room(&self, code: &str) -> Result<(Code, RoomInfo), Problem> {
        let missing = || Problem::new(ProblemCode::NotFound, "there is no room with this code; it may have closed");
        let code = code.parse().map_err(|_| missing())?;
        Ok((code, self.rooms.info(code).await?.ok_or_else(missing)?))
    }

    pub(super) async fn check_room_access(&self, room: &RoomInfo, viewer: Option<&Player>) -> Result<(), Problem> {
        self.check_daily_access(&room.settings, viewer, |player| room.seats(player)).await
    }

    /// A finished game, if `viewer` may see it.
    pub(super) async fn game(&self, id: Uuid, viewer: Option<&Player>) -> Result<StoredGame, Problem> {
        let game = self.store.game(id).await?;
        let game = game.ok_or_else(|| Problem::new(ProblemCode::NotFound, "there is no finished game with this id"))?;
        let played = |id| game.standings.iter().filter_map(|standing| standing.player.as_ref()).any(|p| p.id == id);
        self.check_daily_access(&game.settings, viewer, played).await?;
        Ok(game)
    }

    /// Today's daily deal is shown only to its own players, and to those who have had their attempt.
    async fn check_daily_access(
        &self,
        settings: &Settings,
        viewer: Option<&Player>,
        plays: impl Fn(Uuid) -> bool,
    ) -> Result<(), Problem> {
        let Some(date) = settings.date.filter(|&date| date >= Utc::now().date_naive()) else { return Ok(()) };
        match viewer {
            Some(viewer)
                if plays(viewer.id) || within(PATIENCE, self.store.daily_attempt(viewer.id, date)).await?.is_some() =>
            {
                Ok(())
            }
            _ => Err(Problem::new(ProblemCode::Forbidden, "today's daily board is closed until you have played it")),
        }
    }
}
