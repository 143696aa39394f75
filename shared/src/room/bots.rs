//! Bots in their seats. They see the board as people do, take their time, and send the same commands.

use rand::Rng;

use super::Room;
use super::clock::RoomTime;
use crate::game::Progress;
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

    /// Bots do not play on for people who are out. They resign with the last person on their side, since otherwise a
    /// person could leave while their side is ahead, and keep the win. A game with no person left in it ends.
    pub(super) fn withdraw_lone_bots(&mut self, now: RoomTime) {
        let Some(game) = self.game.as_mut().filter(|game| game.is_running()) else { return };
        let is_bot = |player: &&Progress| self.state.seat(player.seat).is_some_and(|seat| seat.player.bot.is_some());
        let (bots, people): (Vec<_>, Vec<_>) = game.state().players.iter().partition(is_bot);
        let is_abandoned = |bot: &&Progress| {
            let mut partners = people.iter().filter(|person| person.sides_with(bot)).peekable();
            partners.peek().is_some() && partners.all(|partner| !partner.is_in())
        };
        let abandoned: Vec<SeatNo> = bots.into_iter().filter(is_abandoned).map(|bot| bot.seat).collect();
        let has_person_in = people.iter().any(|person| person.is_in());
        // This is refused if none of them is still in, which does no harm.
        let _ = game.resign(&abandoned, self.clock.elapsed(now));
        if !has_person_in && game.is_running() {
            game.cut_short();
        }
    }

    /// Whether [`Self::advance`] could start a long search: for a bot's item, or after its link on a hard layout.
    pub fn advance_may_search(&self, now: Ms) -> bool {
        let settings = &self.state.settings;
        (settings.items || settings.may_have_obstacles())
            && self.next_bot_move().is_some_and(|(_, due)| due <= self.clock.elapsed(RoomTime(now)))
    }
}
