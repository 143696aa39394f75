//! The settings of a solo room change from game to game: with the player's screen, and as a classic run goes on.

use std::sync::Arc;

use super::Room;
use crate::game::looks_scripted;
use crate::settings::{Rules, Settings};
use crate::wire::RoomEvent;

impl Room {
    /// Chooses the next game's settings. Call it just before a countdown, while the room still has the last game.
    pub(super) fn prepare_next_board(&mut self) {
        let current = &self.state.settings;
        let next = self
            .next_in_run()
            .unwrap_or_else(|| if current.run.is_some() { current.for_new_run() } else { current.clone() });
        let next = next.for_screen(self.has_upright_screen.unwrap_or(current.upright));
        // Only a layout can be refused, and the tests deal every level for both screens.
        if (next != *current || current.run.is_some())
            && let Ok(rules) = Rules::new(next.clone())
        {
            self.rules = Arc::new(rules);
            self.emit_room(RoomEvent::SettingsChanged { settings: Box::new(next) });
        }
    }

    fn next_in_run(&self) -> Option<Settings> {
        let game = self.game.as_ref()?;
        let (mut next, min_pair_ms) = (game.state().next_board(game.settings())?, self.min_pair_ms());
        let run = next.run.as_mut()?;
        run.too_fast = game.state().is_run_too_fast(*run, min_pair_ms);
        run.flagged |= min_pair_ms > 0 && looks_scripted(game.settings(), game.journal());
        Some(next)
    }
}
