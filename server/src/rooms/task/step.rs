//! What goes into the room.

use futures_util::FutureExt;
use lianliankan_shared::SeatNo;
use lianliankan_shared::game::Deal;
use lianliankan_shared::wire::{Command, Reply};
use uuid::Uuid;

use super::{Answer, RoomTask, Trigger};
use crate::base::metrics::MoveTimer;
use crate::rooms::deals::{take_back, would_be_known};
use crate::rooms::listeners::Listener;
use crate::rooms::{CloseCode, Input, ListenerId, Outlet, Output, PlayerChange, RoomMessage, Visitor};

impl RoomTask {
    pub(super) async fn step(&mut self, trigger: Trigger) {
        // Whatever was due before the trigger happens first.
        let may_be_slow = self.room.advance_may_search(self.now.as_ms());
        self.node.compute(may_be_slow, || self.room.advance(self.now.as_ms(), &mut rand::rng())).await;
        self.publish();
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
            let may_be_slow = deal.board.is_dead(self.room.state().settings.edge_paths);
            self.node.compute(may_be_slow, || self.room.start(deal, self.now.as_ms(), &mut rand::rng())).await;
        } else if let Some(game) = self.unshown.clone() {
            self.pending_needs.spawn(take_back(self.node.clone(), game).map(|()| Some(Answer::TakenBack)));
        }
    }

    async fn receive(&mut self, message: RoomMessage) {
        match message {
            RoomMessage::Join { listener, visitor, outlet, .. } => self.join(listener, visitor, outlet),
            RoomMessage::Input { listener, input } => self.input(listener, *input).await,
            RoomMessage::Leave { listener } => self.listeners.remove(listener),
            RoomMessage::Player(change) => match *change {
                PlayerChange::Renamed(player) => self.room.rename(player.id, &player.name),
                PlayerChange::Erased(player) => self.remove_erased(player),
            },
            // Boxed, so that the room does not carry the space for it all its life.
            RoomMessage::Request(request, sender) => Box::pin(self.answer(*request, sender)).await,
        }
    }

    pub(super) fn remove_erased(&mut self, player: Uuid) {
        self.listeners.close_player(player, CloseCode::UnknownToken);
        self.room.erase(player, self.now.as_ms());
    }

    fn join(&mut self, listener: ListenerId, visitor: Visitor, outlet: Outlet) {
        let player = match visitor {
            Visitor::Player(player) => Some(*player),
            Visitor::Spectator => None,
        };
        let id = player.as_ref().map(|player| player.id);
        let seat = player.clone().and_then(|player| self.room.connect(player, self.now.as_ms()));
        // Returning to a seat that one has left has no event, if another socket still held it.
        self.header_changed |= seat.is_some();
        match (seat, player) {
            (Some(seat), _) => self.listeners.close_seat(seat, CloseCode::TakenOver),
            (None, Some(player)) => self.room.wait_for_seat(player),
            (None, None) => {}
        }
        // The snapshot already holds the events so far, so they go out before the newcomer listens.
        self.publish();
        self.listeners.add(listener, seat, id, outlet);
        let snapshot = Box::new(self.room.snapshot(seat, self.now.as_ms()));
        self.listeners.send(listener, Output::json(&Reply::Snapshot(snapshot)));
    }

    async fn input(&mut self, listener: ListenerId, Input { reference, seen, command }: Input) {
        let Some(&Listener { seat, .. }) = self.listeners.get(listener) else { return };
        if let (Some(seat), Ok(Command::Ready | Command::Rematch)) = (seat, &command) {
            Box::pin(self.forecast_deal(seat)).await;
        }
        let _timer = matches!(command, Ok(Command::Link { .. })).then(MoveTimer::start);
        let may_be_slow = command.as_ref().is_ok_and(|command| self.room.may_search(seat, command));
        let is_leaving = command == Ok(Command::Leave);
        let carry_out = || match seen {
            Some(seen) => self.room.command_as_of(seen, seat, &command?, self.now.as_ms(), &mut rand::rng()),
            None => self.room.command(seat, &command?, self.now.as_ms(), &mut rand::rng()),
        };
        let outcome = self.node.compute(may_be_slow, carry_out).await;
        // Leaving during a countdown, or once out of the game, has no event.
        self.header_changed |= is_leaving;
        self.publish();
        if let Some(reply) = outcome.unwrap_or_else(|refusal| Some(Reply::Refused { reference, refusal })) {
            self.listeners.send(listener, Output::json(&reply));
        }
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
