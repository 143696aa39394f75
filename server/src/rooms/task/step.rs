//! What goes into the room.

use futures_util::FutureExt;
use lianliankan_shared::board::Layout;
use lianliankan_shared::game::Deal;
use lianliankan_shared::wire::{Command, Reply};
use lianliankan_shared::{Refusal, SeatNo};
use uuid::Uuid;

use super::{Answer, RoomTask, Trigger};
use crate::base::CostAccount;
use crate::base::metrics::MoveTimer;
use crate::rooms::costs::{command_pool, is_outsize, needs_allowance, room_bytes, search_pool, snapshot_cost};
use crate::rooms::deals::{take_back, would_be_known};
use crate::rooms::listeners::Listener;
use crate::rooms::messages::json;
use crate::rooms::{
    Arrival, Audience, CloseCode, Input, ListenerId, Outlet, Output, PlayerChange, RoomMessage, Visitor,
};
use crate::store::{QUERY_TIMEOUT, with_timeout};

impl RoomTask {
    pub(super) async fn step(&mut self, trigger: Trigger) {
        let now = self.now.as_ms();
        self.room.review_outage(self.node.outage.is_on(), now);
        // Whatever was due before the trigger happens first.
        let pool = self.room.advance_may_search(now).then(|| search_pool(&self.room.state().settings));
        self.work(pool, |task| task.room.advance(now, &mut rand::rng())).await;
        match trigger {
            Trigger::Message(message) => self.receive(message).await,
            Trigger::Answer(Answer::Dealt(deal)) => self.show_or_take_back(deal).await,
            Trigger::Answer(Answer::TakenBack) => {
                self.unshown = None;
                self.room.cancel_deal();
            }
            Trigger::Answer(Answer::Committed(standings)) => self.room.announce(standings, self.now.as_ms()),
            Trigger::Alarm => {}
        }
    }

    async fn show_or_take_back(&mut self, deal: Deal) {
        if self.room.wants_deal(self.now.as_ms()) {
            self.unshown = None;
            let settings = &self.room.state().settings;
            // A layout with fixed faces may need a shuffle at once.
            let pool = settings.layout.as_ref().is_some_and(Layout::has_fixed_faces).then(|| search_pool(settings));
            self.work(pool, |task| task.room.start(deal, task.now.as_ms(), &mut rand::rng())).await;
        } else if let Some(game) = self.unshown.clone() {
            self.pending_needs.spawn(take_back(self.node.clone(), game).map(|()| Some(Answer::TakenBack)));
        }
    }

    async fn receive(&mut self, message: RoomMessage) {
        match message {
            RoomMessage::Join(arrival, outlet) => self.join(*arrival, outlet).await,
            RoomMessage::Input { listener, input } => self.input(listener, *input).await,
            RoomMessage::Leave { listener } => self.listeners.remove(listener),
            RoomMessage::Player(change) => match *change {
                PlayerChange::Renamed(player) => self.room.rename(player.id, &player.name),
                PlayerChange::Erased(player) => self.remove_erased(player),
                PlayerChange::Hidden { player, contest, stand_in } => self.hide_or_show(contest, player, stand_in),
            },
            RoomMessage::Request(request, sender) => self.answer(*request, sender),
            RoomMessage::Nudge | RoomMessage::Close => {}
        }
    }

    pub(super) fn remove_erased(&mut self, player: Uuid) {
        self.listeners.close_player(player, CloseCode::UnknownToken);
        self.room.erase(player, self.now.as_ms());
    }

    async fn join(&mut self, Arrival { listener, visitor, address, .. }: Arrival, outlet: Outlet) {
        let player = match visitor {
            Visitor::Player(player) => Some(*player),
            Visitor::Spectator => None,
        };
        let id = player.as_ref().map(|player| player.id);
        if let Err(error) = self.read_hidden_names(id).await {
            tracing::debug!(%error, "could not read which names are hidden");
            outlet.offer(Audience::One(listener), Output::Close(CloseCode::TryAgain));
            return;
        }
        let cost_account = self.node.players.cost_account(Some(address), id);
        if !self.reserve_space(&cost_account) {
            outlet.offer(Audience::One(listener), Output::Close(CloseCode::TryAgain));
            return;
        }
        let seat = player.clone().and_then(|player| self.room.connect(player, self.now.as_ms()));
        // Returning to a seat that one has left has no event, if another socket still held it.
        self.header_changed |= seat.is_some();
        match (seat, player) {
            (Some(seat), _) => {
                self.listeners.close_seat(seat, CloseCode::TakenOver);
                self.cost_account = cost_account.clone();
            }
            (None, Some(player)) => self.room.wait_for_seat(player),
            (None, None) => {}
        }
        self.room.review_outage(self.node.outage.is_on(), self.now.as_ms());
        // The snapshot already holds the events so far, so they go out before the newcomer listens.
        self.publish();
        let mut snapshot = self.room.snapshot(seat, self.now.as_ms());
        self.hidden_names.hide_in_room(&mut snapshot.room, id);
        let snapshot = json(&Reply::Snapshot(Box::new(snapshot)));
        cost_account.charge_serving(snapshot_cost(snapshot.len()));
        self.listeners.add(listener, Listener { seat, player: id, cost_account, outlet });
        self.listeners.send(listener, Output::Text(snapshot));
    }

    async fn input(&mut self, listener: ListenerId, Input { reference, seen, command }: Input) {
        let Some(&Listener { seat, ref cost_account, .. }) = self.listeners.get(listener) else { return };
        if seat.is_some() {
            self.cost_account = cost_account.clone();
        }
        let outcome = match command {
            Ok(command) => self.command(seat, command, seen).await,
            Err(refusal) => Err(refusal),
        };
        if let Some(reply) = outcome.unwrap_or_else(|refusal| Some(Reply::Refused { reference, refusal })) {
            self.listeners.send(listener, Output::json(&reply));
        }
    }

    async fn command(
        &mut self,
        seat: Option<SeatNo>,
        mut command: Command,
        seen: Option<u64>,
    ) -> Result<Option<Reply>, Refusal> {
        let is_costly = seat.is_some() && needs_allowance(&command);
        let is_overdrawn = |task: &Self| is_costly && task.cost_account.overdraft().is_some();
        // The host may have chosen a larger board since the first player joined.
        let may_start = seat.is_some() && matches!(command, Command::Ready | Command::Rematch | Command::Start);
        if is_overdrawn(self) || may_start && !self.reserve_space(&self.cost_account.clone()) {
            return Err(Refusal::RateLimited);
        }
        if let Command::Configure { settings } = &mut command
            && let Some(set) = settings.set.filter(|_| seat.is_some() && seat == self.room.state().host)
        {
            let found = with_timeout(QUERY_TIMEOUT, self.node.hooks.sets.version_to_play(&self.node.store, set)).await;
            settings.set_version = found.or(Err(Refusal::Unavailable))?;
        }
        let command = &command;
        if let (Some(seat), Command::Ready | Command::Rematch) = (seat, command) {
            Box::pin(self.forecast_deal(seat)).await;
        }
        let _timer = matches!(command, Command::Link { .. }).then(MoveTimer::start);
        // Leaving during a countdown, or once out of the game, has no event.
        self.header_changed |= *command == Command::Leave;
        let carry_out = |task: &mut Self| {
            // The sender's other rooms may have used up the allowance while this one waited.
            if is_overdrawn(task) {
                return Err(Refusal::RateLimited);
            }
            task.room.command(seat, command, seen, task.now.as_ms(), &mut rand::rng())
        };
        self.work(command_pool(&self.room, seat, command), carry_out).await
    }

    /// Charges `account` for the memory of an outsize board, unless somebody pays already. False if it does not fit.
    fn reserve_space(&mut self, account: &CostAccount) -> bool {
        let settings = &self.room.state().settings;
        let bytes = room_bytes(settings);
        if !is_outsize(settings) || self.space.as_ref().is_some_and(|space| space.bytes >= bytes) {
            return true;
        }
        account.reserve_room(bytes).map(|space| self.space = Some(space)).is_some()
    }

    /// Before a countdown can begin, so that it can say what is at stake.
    async fn forecast_deal(&mut self, seat: SeatNo) {
        let state = self.room.state();
        if let Some(seat) = state.seat(seat) {
            let known = would_be_known(&self.node, &state.settings, seat.player.id).await;
            self.room.expect_known_deal(known);
        }
    }
}
