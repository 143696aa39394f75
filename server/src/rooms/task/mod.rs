//! The task that owns one room. It gives the pure [`Room`] its time, its sockets and its storage.

mod hidden_names;
mod load;
mod publish;
mod requests;
mod step;
mod work;

use std::panic::AssertUnwindSafe;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use futures_util::FutureExt;
use futures_util::future::FusedFuture;
use lianliankan_shared::game::Deal;
use lianliankan_shared::room::Room;
use lianliankan_shared::wire::{HiddenNames, Phase, RoomState, Standing};
use tokio::sync::{mpsc, watch};
use tokio::task::JoinSet;
use tokio::time::{sleep_until, timeout};

use super::deals::take_back;
use super::listeners::Listeners;
use super::saver::OwnedRoom;
use super::{Audience, CloseCode, NewGame, NewRoom, Node, Output, RoomMessage, header_of};
use crate::base::metrics::Counted;
use crate::base::{CostAccount, RoomCode, RoomSpace, Uptime};
use crate::store::{AfterWrite, Member, RoomWrite};
use load::Origin;

const HANDOVER_TIMEOUT: Duration = Duration::from_secs(2);
/// Hardly anyone returns to it, and the next round needs its memory.
const FINISHED_CONTEST_GAME_STAYS: Duration = Duration::from_secs(1);

struct RoomTask {
    node: Arc<Node>,
    owned: Arc<OwnedRoom>,
    room: Room,
    /// The time of the step under way.
    now: Uptime,
    listeners: Listeners,
    /// Empty unless the room is a contest's.
    hidden_names: HiddenNames,
    /// The account of the player who last took a seat or gave a command. It also pays for what the room does by itself.
    cost_account: CostAccount,
    /// In a contest, it stands in for the host's account.
    contest_account: Option<CostAccount>,
    /// A new room of a contest has it from the start. Any other room needs it only for an outsize board.
    space: Option<RoomSpace>,
    /// For those outside the room. It is as of the last header, so moves do not show in it.
    public_state: watch::Sender<Option<RoomState>>,
    /// How many events, of all the room's games, have gone to the journal.
    journaled: usize,
    /// The size of the current game's journal.
    journal_bytes: usize,
    /// What this step has to store. It is handed over whole, so that a crash keeps all of a step or none.
    write: RoomWrite,
    header_changed: bool,
    /// As last stored. `None` until this task has stored them.
    members: Option<Vec<Member>>,
    /// The game that is being dealt, until its board has been shown or taken back.
    unshown: Option<NewGame>,
    pending_needs: JoinSet<Option<Answer>>,
    /// Since when the room could have been put to sleep.
    idle_since: Option<Uptime>,
}

/// To one of the room's needs.
enum Answer {
    Dealt(Deal),
    TakenBack,
    Committed(Vec<Standing>),
}

/// What begins a step.
enum Trigger {
    Message(RoomMessage),
    Answer(Answer),
    Alarm,
}

/// Takes the room and serves it until it sleeps, ends, or is lost to another node.
pub(super) async fn run(
    node: Arc<Node>,
    code: RoomCode,
    new: Option<Box<NewRoom>>,
    mut inbox: mpsc::Receiver<RoomMessage>,
    public_state: watch::Sender<Option<RoomState>>,
) {
    match Box::pin(Origin::find(&node, code, new)).await {
        Ok(Some((origin, owned))) => {
            let _awake = Counted::room();
            // Boxed, so that the room does not carry the space for loading it all its life.
            let loaded = Box::pin(RoomTask::load(node.clone(), owned.clone(), origin, public_state));
            let life = async { loaded.await?.serve(&mut inbox).map(Some).await };
            if !matches!(AssertUnwindSafe(life).catch_unwind().await, Ok(Some(()))) {
                set_aside(&node, &owned).await;
            }
        }
        Ok(None) => {}
        Err(error) => tracing::warn!(%error, "could not wake the room"),
    }
    turn_away(&mut inbox).await;
}

/// A room that has panicked, or could not be loaded, would most likely fail again, until another version tries.
async fn set_aside(node: &Node, owned: &Arc<OwnedRoom>) {
    tracing::error!("the room is broken, and has been set aside until the next start");
    let _ = node.saver.write_soon(owned, RoomWrite { then: AfterWrite::SetAside, ..RoomWrite::default() }).await;
}

/// Answers those who were about to join.
async fn turn_away(inbox: &mut mpsc::Receiver<RoomMessage>) {
    inbox.close();
    while let Some(message) = inbox.recv().await {
        if let RoomMessage::Join(arrival, outlet) = message {
            outlet.offer(Audience::One(arrival.listener), Output::Close(CloseCode::TryAgain));
        }
    }
}

impl RoomTask {
    async fn serve(&mut self, inbox: &mut mpsc::Receiver<RoomMessage>) {
        let mut stop = pin!(self.owned.stop.clone().cancelled_owned());
        let mut alarm = pin!(sleep_until(self.node.clock.instant(Uptime::ZERO)));
        let (then, close_code) = loop {
            self.finish_step();
            if self.room.is_deserted() {
                break (AfterWrite::Delete, CloseCode::NoSuchRoom);
            }
            let sleep_at = self.sleep_at();
            if sleep_at.is_some_and(|sleep_at| sleep_at <= self.now) && inbox.is_empty() {
                break (AfterWrite::Sleep, CloseCode::TryAgain);
            }
            let deadline = self.room.deadline().map(Uptime::from_ms);
            let due = deadline.into_iter().chain(sleep_at).min().map(|due| self.node.clock.instant(due));
            if let Some(due) = due.filter(|&due| due != alarm.deadline()) {
                alarm.as_mut().reset(due);
            }
            let trigger = tokio::select! {
                biased;
                () = &mut stop => break (AfterWrite::Sleep, CloseCode::Restarting),
                Some(answer) = self.pending_needs.join_next() => match answer.expect("a pending need panicked") {
                    Some(answer) => Trigger::Answer(answer),
                    None => break (AfterWrite::Sleep, CloseCode::TryAgain),
                },
                Some(message) = inbox.recv() => match message {
                    RoomMessage::Close => break (AfterWrite::Delete, CloseCode::NoSuchRoom),
                    message => Trigger::Message(message),
                },
                () = &mut alarm, if due.is_some() => Trigger::Alarm,
            };
            self.now = self.node.clock.now();
            // After a long freeze, this can come before `stop` does.
            if !self.node.holds_lease(self.now) {
                break (AfterWrite::Sleep, CloseCode::TryAgain);
            }
            self.step(trigger).await;
        };
        // Boxed, so that the room does not carry the space for these all its life.
        let _ = timeout(HANDOVER_TIMEOUT, Box::pin(self.take_back_unshown())).await;
        Box::pin(self.hand_over(then, close_code)).await;
    }

    /// A deal that is under way is let finish first, or it could cost its player something afterwards.
    async fn take_back_unshown(&mut self) {
        if let Some(game) = self.unshown.take() {
            self.pending_needs.join_next().await;
            take_back(self.node.clone(), game).await;
        }
    }

    /// Stores the room for the last time, and closes its sockets.
    async fn hand_over(&mut self, then: AfterWrite, close_code: CloseCode) {
        let header = Some(Box::new(header_of(&self.room, self.node.clock.now())));
        let receipt = self.node.saver.write_soon(&self.owned, RoomWrite { header, then, ..RoomWrite::default() });
        // Players are sent off once the room is ready for them elsewhere, but do not wait out a database outage here.
        let mut stored = pin!(receipt.fuse());
        let _ = timeout(HANDOVER_TIMEOUT, &mut stored).await;
        self.listeners.close_all(close_code);
        if !stored.is_terminated() {
            let _ = stored.await;
        }
    }

    /// When to put the room to sleep. It stays awake for as long as a seat is held, since reloads are common.
    fn sleep_at(&mut self) -> Option<Uptime> {
        let is_idle = self.listeners.is_empty() && self.room.keep_asleep_ms().is_some();
        self.idle_since = is_idle.then(|| self.idle_since.unwrap_or(self.now));
        let is_done = self.contest_account.is_some() && self.room.state().phase == Phase::Finished;
        Some(self.idle_since? + if is_done { FINISHED_CONTEST_GAME_STAYS } else { self.node.seat_hold() })
    }
}
