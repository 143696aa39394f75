//! What is asked of the room from outside any socket.

use tokio::sync::oneshot;
use uuid::Uuid;

use super::RoomTask;
use crate::rooms::{SeatAction, SeatAnswer, SeatRequest};
use crate::store::RoomWrite;

impl RoomTask {
    pub(super) fn answer(&mut self, request: SeatRequest, sender: oneshot::Sender<SeatAnswer>) {
        let answer = self.carry_out(request);
        if request.action == SeatAction::SeeElsewhere {
            return drop(sender.send(answer));
        }
        self.header_changed = true;
        self.finish_step();
        let stored = self.node.saver.write_soon(&self.owned, RoomWrite::default());
        tokio::spawn(async move {
            if stored.await.is_ok() {
                let _ = sender.send(answer);
            }
        });
    }

    fn carry_out(&mut self, SeatRequest { player, action, .. }: SeatRequest) -> SeatAnswer {
        let now = self.now.as_ms();
        match action {
            SeatAction::SeeElsewhere => {
                self.room.see_elsewhere(player, now);
                // Asleep, the room would only be woken again to renew the hold.
                self.idle_since.take_if(|_| !self.room.state().settings.mode.is_solo());
            }
            SeatAction::Save => {}
            SeatAction::GiveUp { game } => match self.room.state().seat_of(player) {
                Some(_) if self.has_moved_on_from(game) => return SeatAnswer::Stale,
                Some(seat) => self.room.leave(seat.number(), now),
                None => {}
            },
            SeatAction::Stop => self.room.stop(now),
            SeatAction::Erase => self.remove_erased(player),
        }
        SeatAnswer::Seat(self.room.held_seat(player, now).map(Box::new))
    }

    fn has_moved_on_from(&self, game: Option<Uuid>) -> bool {
        game.is_some() && game != self.room.state().game_id
    }
}
