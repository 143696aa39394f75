//! Bots in their seats. They see the board as people do, take their time, and send the same commands.

use rand::Rng;

use super::Room;
use super::clock::RoomTime;
use crate::wire::Command;
use crate::{Ms, SeatNo};

impl Room {
    /// The seat of the bot that moves next, and the game time at which it does.
    pub(super) fn next_bot_move(&self) -> Option<(SeatNo, Ms)> {
        let game = self.game.as_ref().filter(|game| game.is_running())?;
        let due = |(&seat, &(due, _))| {
            let player = game.state().player(seat).filter(|player| player.is_in())?;
            Some((seat, player.frozen_until_ms.max(player.fogged_until_ms).max(due)))
        };
        self.bot_moves.iter().filter_map(due).min_by_key(|&(_, due)| due)
    }

    /// Makes the moves that are due, and has every bot without a move look for one.
    pub(super) fn move_bots(&mut self, now: RoomTime, rng: &mut impl Rng) {
        self.make_due_moves(now, rng);
        self.plan_moves(now, rng);
    }

    fn make_due_moves(&mut self, now: RoomTime, rng: &mut impl Rng) {
        while let Some((seat, _)) = self.next_bot_move().filter(|&(_, due)| due <= self.clock.elapsed(now)) {
            // Like a person, a bot can find its pair gone or an item useless; it then just looks again.
            if let Some((_, [a, b])) = self.bot_moves.remove(&seat) {
                let _ = self.carry_out(Some(seat), &Command::Link { a, b }, now, rng);
            }
            if let Some(&item) = self.state.seat(seat).and_then(|seat| seat.progress.items.last()) {
                let _ = self.carry_out(Some(seat), &Command::UseItem { item, target: None }, now, rng);
            }
        }
    }

    fn plan_moves(&mut self, now: RoomTime, rng: &mut impl Rng) {
        let Some(game) = self.game.as_ref().filter(|game| game.is_running()) else { return };
        let bots = self.state.seats.iter().filter_map(|seat| Some((&seat.progress, seat.player.bot?)));
        for (player, strength) in bots {
            if player.is_in()
                && !self.bot_moves.contains_key(&player.seat)
                && let Some(choice) = strength.choose(game.state().board_of(player), game.settings().physics(), rng)
            {
                self.bot_moves.insert(player.seat, (self.clock.elapsed(now) + Ms::from(choice.think_ms), choice.pair));
            }
        }
    }

    /// Nobody should have to wait for bots to finish among themselves.
    pub(super) fn end_if_only_bots_play(&mut self) {
        let has_person_in = self.people().any(|seat| !seat.sitting_out && seat.progress.is_in());
        if let Some(game) = self.game.as_mut().filter(|game| game.is_running() && !has_person_in) {
            game.cut_short();
        }
    }

    /// Whether [`Self::advance`] could start a long search: for a bot's item, or after its link on a hard layout.
    pub fn advance_may_search(&self, now: Ms) -> bool {
        let settings = &self.state.settings;
        (settings.items || settings.layout.is_some())
            && self.next_bot_move().is_some_and(|(_, due)| due <= self.clock.elapsed(RoomTime(now)))
    }
}
