//! What is different for players who have said that they are programs.

use super::Room;
use crate::Ms;
use crate::wire::Player;

impl Room {
    /// Anyone can find a public room, so a bot that comes to one was not asked for, unless its settings say so.
    pub(super) fn is_open_to(&self, player: &Player) -> bool {
        let settings = &self.state.settings;
        let is_welcome = !player.declared_bot || !settings.public || settings.bots || self.has_only_programs();
        self.state.takes_newcomers && is_welcome
    }

    /// The least average time a pair in a game that counts.
    pub(super) fn min_pair_ms(&self) -> Ms {
        if self.has_only_programs() { 0 } else { self.timing.min_pair_ms }
    }

    pub(super) fn mixes_people_and_programs(&self) -> bool {
        self.people().any(|seat| seat.player.declared_bot) && !self.has_only_programs()
    }

    fn has_only_programs(&self) -> bool {
        self.people().all(|seat| seat.player.declared_bot)
    }
}
