//! From what is stored of a room to its task.

use std::sync::Arc;

use lianliankan_shared::Ms;
use lianliankan_shared::room::Room;
use lianliankan_shared::wire::{HiddenNames, RoomState};
use tokio::sync::watch;
use tokio::task::JoinSet;
use uuid::Uuid;

use super::RoomTask;
use crate::base::{CostAccount, RoomCode};
use crate::rooms::costs::journal_pool;
use crate::rooms::listeners::Listeners;
use crate::rooms::saver::OwnedRoom;
use crate::rooms::{NewRoom, Node};
use crate::store::{self, RoomWrite, StoredRoom, TakenRoom};

/// What a room's task starts from.
pub(super) enum Origin {
    New(Box<NewRoom>),
    Stored(TakenRoom),
}

impl Origin {
    /// Takes the room from the database, unless it is `new`. `None` if it is not this node's to serve.
    pub(super) async fn find(
        node: &Node,
        code: RoomCode,
        new: Option<Box<NewRoom>>,
    ) -> store::Result<Option<(Self, Arc<OwnedRoom>)>> {
        let (ownership, origin, stop) = match new {
            Some(new) => (new.ownership, Self::New(new), node.stop_token()),
            None => {
                let Some((taken, stop)) = node.take_room(code).await? else { return Ok(None) };
                (taken.ownership, Self::Stored(taken), stop)
            }
        };
        Ok(Some((origin, Arc::new(OwnedRoom { ownership, stop }))))
    }
}

impl RoomTask {
    /// `None` if this version cannot open it.
    pub(super) async fn load(
        node: Arc<Node>,
        owned: Arc<OwnedRoom>,
        origin: Origin,
        public_state: watch::Sender<Option<RoomState>>,
    ) -> Option<Self> {
        let (journal_bytes, (room, journaled), space) = match origin {
            Origin::New(new) => (0, (new.room, 0), Some(new.space)),
            Origin::Stored(taken) => {
                let bytes = taken.journal_bytes();
                (bytes, restore(&node, taken).await.inspect_err(|error| tracing::error!(%error)).ok()?, None)
            }
        };
        let cost_account = space.as_ref().map_or_else(|| owner_of(&node, room.state()), |space| space.account.clone());
        Some(Self {
            now: node.clock.now(),
            listeners: Listeners::new(owned.ownership.code),
            hidden_names: HiddenNames::default(),
            node,
            owned,
            contest_account: room.state().settings.contest.map(|_| cost_account.clone()),
            space,
            cost_account,
            room,
            public_state,
            journaled,
            journal_bytes,
            write: RoomWrite::default(),
            header_changed: true,
            members: None,
            unshown: None,
            pending_needs: JoinSet::new(),
            idle_since: None,
        })
    }
}

/// Also returns the position of the room's next event.
async fn restore(node: &Node, taken: TakenRoom) -> anyhow::Result<(Room, usize)> {
    let state = taken.header()?.state;
    let pool = journal_pool(&state.settings, taken.journal_bytes());
    // Who is waking the room is not known here. The owner's permit keeps one player's many rooms from filling the pool.
    let owner = owner_of(node, &state);
    let job = || {
        let StoredRoom { saved, journal_from, journal, ran_on } = taken.decode()?;
        let journaled = journal_from + journal.len();
        let room = Room::restore(saved, journal, ran_on.as_millis() as Ms, node.timing, node.clock.now().as_ms())?;
        Ok((room, journaled))
    };
    owner.work(pool, job).await
}

/// Who pays for a room that has been woken, until a player takes a seat.
fn owner_of(node: &Node, state: &RoomState) -> CostAccount {
    let first = state.host.and_then(|host| state.seat(host)).or(state.seats.first());
    match state.settings.contest {
        Some(round) => node.players.contest_account(None, round.id),
        None => node.players.cost_account(None, Some(first.map_or(Uuid::nil(), |seat| seat.player.id))),
    }
}
