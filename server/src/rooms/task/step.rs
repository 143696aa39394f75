//! What goes into the room.

use lianliankan_shared::wire::{Command, Reply};
use uuid::Uuid;

use super::{Answer, RoomTask, Trigger};
use crate::base::metrics::MoveTimer;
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
            Trigger::Answer(Answer::Dealt(deal)) => {
                let may_be_slow = deal.board.is_dead(self.room.state().settings.edge_paths);
                self.node.compute(may_be_slow, || self.room.start(deal, self.now.as_ms(), &mut rand::rng())).await;
            }
            Trigger::Answer(Answer::Committed(standings)) => self.room.announce(standings, self.now.as_ms()),
            Trigger::Alarm => {}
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
        }
    }

    fn remove_erased(&mut self, player: Uuid) {
        if let Some(seat) = self.room.state().seat_of(player).map(|seat| seat.number()) {
            self.listeners.close_seat(seat, CloseCode::UnknownToken);
            self.room.disconnect(seat, self.now.as_ms());
            self.room.leave(seat, self.now.as_ms());
        }
    }

    fn join(&mut self, listener: ListenerId, visitor: Visitor, outlet: Outlet) {
        let seat = match visitor {
            Visitor::Player(player) => self.room.connect(*player, self.now.as_ms()),
            Visitor::Spectator => None,
        };
        if let Some(seat) = seat {
            self.listeners.close_seat(seat, CloseCode::TakenOver);
        }
        // The snapshot already holds the events so far, so they go out before the newcomer listens.
        self.publish();
        self.listeners.add(listener, seat, outlet);
        let snapshot = Box::new(self.room.snapshot(seat, self.now.as_ms()));
        self.listeners.send(listener, Output::json(&Reply::Snapshot(snapshot)));
    }

    async fn input(&mut self, listener: ListenerId, Input { reference, command }: Input) {
        let Some(&Listener { seat, .. }) = self.listeners.get(listener) else { return };
        let _timer = matches!(command, Ok(Command::Link { .. })).then(MoveTimer::start);
        let may_be_slow = command.as_ref().is_ok_and(|command| self.room.may_search(seat, command));
        let carry_out = || self.room.command(seat, &command?, self.now.as_ms(), &mut rand::rng());
        let outcome = self.node.compute(may_be_slow, carry_out).await;
        self.publish();
        if let Some(reply) = outcome.unwrap_or_else(|refusal| Some(Reply::Refused { reference, refusal })) {
            self.listeners.send(listener, Output::json(&reply));
        }
    }
}
