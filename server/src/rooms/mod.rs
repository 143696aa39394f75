//! The rooms that are awake: one task each, reached by sockets through a [`Connection`].

mod connection;
mod deals;
mod info;
mod journal;
mod listeners;
mod node;
mod pairing;
mod quick_match;
mod task;

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use lianliankan_shared::board::LayoutError;
use lianliankan_shared::room::{Room, Timing};
use lianliankan_shared::settings::{Rules, Settings};
use lianliankan_shared::wire::{Player, RoomState};
use tokio::sync::{mpsc, watch};
use tracing::Instrument;
use uuid::Uuid;

use crate::store::{self, Code, PATIENCE, Role, RoomHeader, SWEEP_PATIENCE, Store, within};
pub(crate) use connection::{
    Audience, Connection, Frame, Input, ListenerId, Message, Outlet, PlayerChange, Relay, Visitor, close,
};
pub(crate) use info::RoomInfo;
pub(crate) use node::Node;
pub(crate) use quick_match::QuickMatch;

/// Room for the largest board played out in one burst. When it is full, a socket waits, and so stops reading.
const INBOX_CAPACITY: usize = 1_024;
const SWEEP_INTERVAL: Duration = Duration::from_secs(60);

#[derive(Debug, thiserror::Error)]
pub(crate) enum CreateError {
    #[error(transparent)]
    Layout(#[from] LayoutError),
    #[error(transparent)]
    Store(#[from] sqlx::Error),
}

#[derive(Clone)]
pub(crate) struct Rooms {
    pub(crate) node: Arc<Node>,
    awake: Arc<Mutex<HashMap<Code, Handle>>>,
}

#[derive(Clone)]
struct Handle {
    inbox: mpsc::Sender<Message>,
    /// `None` until the room has been loaded.
    info: watch::Receiver<Option<RoomInfo>>,
}

impl Rooms {
    /// A node that is alone takes over from the run before it, and resumes the games that that left running.
    pub(crate) async fn start(id: Uuid, role: Role, store: Store, timing: Timing) -> store::Result<Self> {
        let rooms = Self { node: Node::start(id, role, store, timing).await?, awake: Arc::default() };
        rooms.sweep().await?;
        rooms.node.spawn_until_stopped(rooms.clone().keep_sweeping());
        Ok(rooms)
    }

    /// Closes every socket and stores every room.
    pub(crate) async fn stop(&self) {
        self.node.stop().await;
    }

    pub(crate) fn quick_match(&self) -> QuickMatch {
        QuickMatch::start(self.node.clone())
    }

    /// Whether this node may serve rooms, and the journal's last write succeeded.
    pub(crate) fn is_healthy(&self) -> bool {
        self.node.holds_lease(self.node.uptime_ms()) && self.node.journal.is_healthy()
    }

    /// Creates a room with a seat reserved for `creator`. It takes no memory until someone joins.
    pub(crate) async fn create(&self, settings: Settings, creator: Player) -> Result<RoomInfo, CreateError> {
        let may_be_slow = settings.layout.is_some();
        let rules = Arc::new(self.node.compute(may_be_slow, || Rules::new(settings)).await?);
        let creator_id = creator.id;
        let room = Room::new(rules, self.node.timing, vec![creator], 0);
        let code = self.node.store.create_room(&RoomHeader::of(&room, 0), creator_id).await?;
        Ok(RoomInfo::of(code, room.state()))
    }

    pub(crate) async fn info(&self, code: Code) -> store::Result<Option<RoomInfo>> {
        match self.live_info(code) {
            Some(info) => Ok(Some(info)),
            None => Ok(within(PATIENCE, self.node.store.room(code)).await?.map(|state| RoomInfo::of(code, &state))),
        }
    }

    /// The room as it is now, if it is awake here; what is stored can be a moment behind.
    pub(crate) fn freshest(&self, code: Code, stored: &RoomState) -> RoomInfo {
        self.live_info(code).unwrap_or_else(|| RoomInfo::of(code, stored))
    }

    fn live_info(&self, code: Code) -> Option<RoomInfo> {
        self.awake().get(&code)?.info.borrow().clone()
    }

    /// The room's inbox, waking it here if need be. If it cannot be woken, a `Join` is answered with "try again".
    pub(crate) fn inbox(&self, code: Code) -> mpsc::Sender<Message> {
        self.wake(code).inbox
    }

    pub(crate) fn inbox_if_awake(&self, code: Code) -> Option<mpsc::Sender<Message>> {
        self.awake().get(&code).filter(|room| room.info.borrow().is_some()).map(|room| room.inbox.clone())
    }

    /// As [`Self::inbox`], but waits to see whether the room does wake here.
    pub(crate) async fn try_wake(&self, code: Code) -> Option<mpsc::Sender<Message>> {
        let Handle { inbox, mut info } = self.wake(code);
        info.wait_for(Option::is_some).await.is_ok().then_some(inbox)
    }

    /// Wakes the sleeping rooms whose clocks ought to be running.
    pub(crate) async fn resume_interrupted(&self) -> store::Result<()> {
        for code in self.node.store.interrupted_rooms().await? {
            self.wake(code);
        }
        Ok(())
    }

    /// Tells the rooms on this node in which the player has a seat.
    pub(crate) async fn player_changed(&self, change: PlayerChange) {
        let (PlayerChange::Renamed(Player { id: player, .. }) | PlayerChange::Erased(player)) = change;
        let seats_player = |room: &&Handle| room.info.borrow().as_ref().is_some_and(|info| info.seats(player));
        let inboxes: Vec<_> = self.awake().values().filter(seats_player).map(|room| room.inbox.clone()).collect();
        for inbox in inboxes {
            // A room that has just gone to sleep learns the name when the player next joins.
            let _ = inbox.send(Message::Player(Box::new(change.clone()))).await;
        }
    }

    fn wake(&self, code: Code) -> Handle {
        let mut awake = self.awake();
        let spawn = || {
            let (inbox, messages) = mpsc::channel(INBOX_CAPACITY);
            let (publisher, info) = watch::channel(None);
            let registration = Registration { rooms: self.clone(), code };
            let registered_task = async move {
                task::run(registration.rooms.node.clone(), code, messages, publisher).await;
                drop(registration);
            };
            self.node.spawn(registered_task.instrument(tracing::info_span!(parent: None, "room", %code)));
            Handle { inbox, info }
        };
        awake.entry(code).or_insert_with(spawn).clone()
    }

    async fn sweep(&self) -> store::Result<()> {
        self.node.store.delete_abandoned_rooms().await?;
        self.resume_interrupted().await
    }

    async fn keep_sweeping(self) {
        loop {
            tokio::time::sleep(SWEEP_INTERVAL.min(Duration::from_millis(self.node.timing.lobby_hold_ms))).await;
            if let Err(error) = within(SWEEP_PATIENCE, self.sweep()).await {
                tracing::warn!(%error, "could not sweep abandoned rooms");
            }
        }
    }

    fn awake(&self) -> MutexGuard<'_, HashMap<Code, Handle>> {
        self.awake.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Takes a room off the list when its task ends, even by a panic.
struct Registration {
    rooms: Rooms,
    code: Code,
}

impl Drop for Registration {
    fn drop(&mut self) {
        self.rooms.awake().remove(&self.code);
    }
}
