//! The rooms that are awake: one task each, reached by sockets through a [`RoomChannel`].

mod channel;
mod close_code;
pub(crate) mod costs;
mod deals;
mod header;
mod hooks;
mod listeners;
mod messages;
mod new_rooms;
mod node;
mod outage;
mod saver;
mod task;

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use lianliankan_shared::board::LayoutError;
use lianliankan_shared::room::{Room, RoomPolicy, Timing};
use lianliankan_shared::settings::{Mode, Rules, Settings};
use lianliankan_shared::wire::{Player, RoomState};
use tokio::sync::mpsc::error::TrySendError;
use tokio::sync::{mpsc, oneshot, watch};
use tracing::Instrument;
use uuid::Uuid;

use crate::base::{Ledger, RoomCode, Uptime, WorkPermit};
use crate::store::{self, QUERY_TIMEOUT, Role, SWEEP_TIMEOUT, Store, with_timeout};
pub(crate) use channel::RoomChannel;
pub(crate) use close_code::CloseCode;
pub(crate) use header::{header_of, is_public};
pub(crate) use hooks::{DealHook, Hooks, NewGame, ResultHook, SetHook};
pub(crate) use messages::{
    Arrival, Audience, Input, ListenerId, Outlet, Output, PlayerChange, Relay, RoomMessage, SeatAction, SeatAnswer,
    SeatRequest, Visitor,
};
pub(crate) use new_rooms::NewRoom;
pub(crate) use node::Node;

/// Room for the largest board played out in one burst. When it is full, a socket waits, and so stops reading.
const INBOX_CAPACITY: usize = 1_024;
const SWEEP_INTERVAL: Duration = Duration::from_secs(60);

#[derive(Debug, thiserror::Error)]
pub(crate) enum CreateError {
    #[error(transparent)]
    Layout(#[from] LayoutError),
    #[error(transparent)]
    Store(#[from] store::Error),
}

#[derive(Clone)]
pub(crate) struct Rooms {
    pub(crate) node: Arc<Node>,
    awake: Arc<Mutex<HashMap<RoomCode, Handle>>>,
}

#[derive(Clone)]
struct Handle {
    inbox: mpsc::Sender<RoomMessage>,
    /// `None` until the room has been loaded.
    state: watch::Receiver<Option<RoomState>>,
}

impl Handle {
    fn names(&self, player: Uuid) -> bool {
        self.state.borrow().as_ref().is_some_and(|state| state.named_people().any(|named| named == player))
    }

    /// Never waits. A room that has just gone to sleep misses it, and reads the database when it wakes.
    fn tell(&self, message: RoomMessage) {
        if let Err(TrySendError::Full(message)) = self.inbox.try_send(message) {
            let inbox = self.inbox.clone();
            tokio::spawn(async move { inbox.send(message).await });
        }
    }
}

impl Rooms {
    /// A node that is alone takes over from the run before it, and resumes the games that that left running.
    pub(crate) async fn start(
        id: Uuid,
        role: Role,
        store: Store,
        timing: Timing,
        hooks: Hooks,
        players: Ledger<Uuid>,
    ) -> store::Result<Self> {
        let rooms = Self { node: Node::start(id, role, store, timing, hooks, players).await?, awake: Arc::default() };
        // This may be the version that can open them.
        if let rooms @ 1.. = rooms.node.store.bring_back_set_aside().await? {
            tracing::info!(rooms, "the rooms that were set aside can be tried again");
        }
        rooms.sweep().await?;
        rooms.node.spawn_until_stopped(rooms.clone().keep_sweeping());
        rooms.node.spawn_until_stopped(outage::keep_watching(rooms.clone()));
        Ok(rooms)
    }

    /// Closes every socket and stores every room.
    pub(crate) async fn stop(&self) {
        self.node.stop().await;
    }

    /// Whether this node may serve rooms, and the saver's last write succeeded.
    pub(crate) fn is_healthy(&self) -> bool {
        self.node.holds_lease(self.node.clock.now()) && self.node.saver.is_healthy()
    }

    /// Creates a room with a seat reserved for `creator`. It takes no memory until someone joins.
    pub(crate) async fn create(
        &self,
        settings: Settings,
        creator: Player,
        permit: WorkPermit,
    ) -> Result<(RoomCode, RoomState), CreateError> {
        let rules = Arc::new(permit.run(costs::deal_pool(&settings), || Rules::new(settings)).await?);
        let creator_id = creator.id;
        let room = Room::new(rules, self.node.timing, RoomPolicy::OPEN, vec![creator], 0);
        let code = self.node.store.create_room(&header_of(&room, Uptime::ZERO), creator_id).await?;
        Ok((code, room.state().clone()))
    }

    pub(crate) async fn state(&self, code: RoomCode) -> store::Result<Option<RoomState>> {
        match self.state_if_awake(code) {
            Some(state) => Ok(Some(state)),
            None => with_timeout(QUERY_TIMEOUT, self.node.store.room(code)).await,
        }
    }

    /// The room's current phase, settings and seats. The stored room can be a moment behind.
    pub(crate) fn state_if_awake(&self, code: RoomCode) -> Option<RoomState> {
        self.awake().get(&code)?.state.borrow().clone()
    }

    /// The room's inbox, waking it here if need be. If it cannot be woken, a `Join` is answered with "try again".
    pub(crate) fn inbox(&self, code: RoomCode) -> mpsc::Sender<RoomMessage> {
        self.wake(code).inbox
    }

    pub(crate) fn inbox_if_awake(&self, code: RoomCode) -> Option<mpsc::Sender<RoomMessage>> {
        self.awake().get(&code).filter(|room| room.state.borrow().is_some()).map(|room| room.inbox.clone())
    }

    /// As [`Self::inbox`], but waits to see whether the room does wake here.
    pub(crate) async fn try_wake(&self, code: RoomCode) -> Option<mpsc::Sender<RoomMessage>> {
        let Handle { inbox, mut state } = self.wake(code);
        state.wait_for(Option::is_some).await.is_ok().then_some(inbox)
    }

    /// Puts a request to the room, waking it here if need be. `None` if it is not here to answer.
    pub(crate) async fn ask(&self, request: SeatRequest) -> Option<SeatAnswer> {
        let (sender, answer) = oneshot::channel();
        self.inbox(request.room).send(RoomMessage::Request(Box::new(request), sender)).await.ok()?;
        answer.await.ok()
    }

    /// Wakes the sleeping rooms whose clocks ought to be running.
    pub(crate) async fn resume_interrupted(&self) -> store::Result<()> {
        for code in self.node.store.interrupted_rooms().await? {
            self.wake(code);
        }
        Ok(())
    }

    /// The rooms on this node that name the player. What is stored of them can be a moment behind.
    pub(crate) fn awake_naming(&self, player: Uuid) -> Vec<(RoomCode, Mode)> {
        let awake = self.awake();
        let naming = awake.iter().filter(|(_, room)| room.names(player));
        naming.filter_map(|(&code, room)| Some((code, room.state.borrow().as_ref()?.settings.mode))).collect()
    }

    /// Tells the rooms on this node that name the player, and those that are still loading and so may.
    pub(crate) fn player_changed(&self, change: PlayerChange) {
        let (PlayerChange::Renamed(Player { id: player, .. })
        | PlayerChange::Erased(player)
        | PlayerChange::Hidden { player, .. }) = change;
        for room in self.awake().values().filter(|room| room.names(player) || room.state.borrow().is_none()) {
            room.tell(RoomMessage::Player(Box::new(change.clone())));
        }
    }

    /// Sends everyone out of a room that an admin has deleted, if it is on this node.
    pub(crate) fn close(&self, code: RoomCode) {
        self.awake().get(&code).inspect(|room| room.tell(RoomMessage::Close));
    }

    /// Has every room take a step. One whose inbox is full is about to anyway.
    fn nudge_all(&self) {
        for room in self.awake().values() {
            let _ = room.inbox.try_send(RoomMessage::Nudge);
        }
    }

    fn wake(&self, code: RoomCode) -> Handle {
        self.wake_as(code, None)
    }

    /// With `new`, the room need not be taken from the database.
    fn wake_as(&self, code: RoomCode, new: Option<Box<NewRoom>>) -> Handle {
        let mut awake = self.awake();
        let spawn = || {
            let (inbox, messages) = mpsc::channel(INBOX_CAPACITY);
            let (publisher, state) = watch::channel(None);
            let registration = Registration { rooms: self.clone(), code };
            let registered_task = async move {
                task::run(registration.rooms.node.clone(), code, new, messages, publisher).await;
                drop(registration);
            };
            self.node.spawn(registered_task.instrument(tracing::info_span!(parent: None, "room", %code)));
            Handle { inbox, state }
        };
        awake.entry(code).or_insert_with(spawn).clone()
    }

    async fn sweep(&self) -> store::Result<()> {
        let now = self.node.trusted_time();
        self.node.store.save_trusted_time(now).await?;
        self.node.store.delete_abandoned_rooms(now).await?;
        self.resume_interrupted().await?;
        // A player can be erased while no server is running.
        for (code, player) in self.node.store.erased_members(self.node.id).await? {
            let _ = self.inbox(code).try_send(RoomMessage::Player(Box::new(PlayerChange::Erased(player))));
        }
        Ok(())
    }

    async fn keep_sweeping(self) {
        loop {
            tokio::time::sleep(SWEEP_INTERVAL.min(Duration::from_millis(self.node.timing.lobby_hold_ms))).await;
            self.node.players.prune();
            if let Err(error) = with_timeout(SWEEP_TIMEOUT, self.sweep()).await {
                tracing::warn!(%error, "could not sweep abandoned rooms");
            }
        }
    }

    fn awake(&self) -> MutexGuard<'_, HashMap<RoomCode, Handle>> {
        self.awake.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Takes a room off the list when its task ends, even by a panic.
struct Registration {
    rooms: Rooms,
    code: RoomCode,
}

impl Drop for Registration {
    fn drop(&mut self) {
        self.rooms.awake().remove(&self.code);
    }
}
