//! What a game is played for, said from its countdown on.

use super::Room;
use crate::game::Unranked;
use crate::wire::{Counts, Phase, RoomEvent, Stakes, Uncounted};

impl Room {
    /// Says, ahead of a countdown, whether its deal will be [known](crate::game::Deal::known). The deal has the last
    /// word.
    pub fn expect_known_deal(&mut self, known: bool) {
        self.expects_known_deal = known;
    }

    pub(super) fn review_stakes(&mut self) {
        let stakes = self.stakes_in(self.state.phase);
        if stakes != self.state.stakes {
            self.emit_room(RoomEvent::StakesChanged { stakes });
        }
    }

    pub(super) fn stakes_in(&self, phase: Phase) -> Stakes {
        match phase {
            Phase::Lobby => Stakes::default(),
            Phase::Finished => self.state.stakes,
            _ if self.state.settings.has_leaderboard() => {
                Stakes::unless(Counts::Ranked, self.bar_to_ranking().map(Uncounted::Unranked))
            }
            _ if self.policy.rated => Stakes::unless(Counts::Rated, self.bar_to_rating()),
            _ => Stakes::default(),
        }
    }

    pub(super) fn bar_to_rating(&self) -> Option<Uncounted> {
        let has_bot = self.state.seats.iter().any(|seat| seat.player.bot.is_some()) || self.mixes_people_and_programs();
        let rematch = (self.state.games_finished > 0).then_some(Uncounted::Rematch);
        let outage = self.spoiled_by_outage.then_some(Uncounted::Unranked(Unranked::Interrupted));
        has_bot.then_some(Uncounted::Bot).or(rematch).or(outage)
    }

    fn bar_to_ranking(&self) -> Option<Unranked> {
        let settings = &self.state.settings;
        match &self.game {
            Some(game) => game.state().bar_to_ranking(settings),
            None => Unranked::from_the_start(settings, self.expects_known_deal || settings.deal_of.is_some()),
        }
    }
}
