//! A room that a contest runs. It starts whether or not its players are there, and plays one game without a pause.

use super::Room;
use super::clock::RoomTime;
use crate::wire::{Command, Phase};
use crate::{Ms, Refusal, SeatNo};

impl Room {
    /// Ends a contest's game as it stands. One that has not begun is called off, and its room is deserted.
    pub fn stop(&mut self, now: Ms) {
        let now = RoomTime(now);
        match &mut self.game {
            _ if !self.policy.scheduled => {}
            Some(game) => {
                game.stop(self.clock.elapsed(now));
                self.publish(now);
            }
            None => self.remove_seats(&Vec::from_iter(self.people().map(|seat| seat.number())), now),
        }
    }

    /// The seats that have not been taken since the room was made.
    pub(super) fn no_shows(&self) -> Vec<SeatNo> {
        self.people().filter(|seat| self.policy.scheduled && seat.absent).map(|seat| seat.number()).collect()
    }

    pub(super) fn check_schedule(&self, command: &Command) -> Result<(), Refusal> {
        let upsets_it = match command {
            Command::Pause | Command::Undo | Command::Rewind => true,
            // Until then they are in the wrong phase, as in any room.
            Command::Ready | Command::Rematch => self.state.phase == Phase::Finished,
            _ => false,
        };
        if self.policy.scheduled && upsets_it { Err(Refusal::NotAllowed) } else { Ok(()) }
    }
}
