//! The end of a game: its record goes out to be stored, and its result comes back to be announced.

use uuid::Uuid;

use super::Room;
use super::clock::RoomTime;
use crate::game::{Outcome, State, TimedEvent};
use crate::settings::Settings;
use crate::wire::{RoomEvent, Standing};
use crate::{Ms, SeatNo};

/// A finished game, to be stored.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct GameRecord {
    pub id: Uuid,
    pub settings: Settings,
    pub standings: Vec<Standing>,
    pub events: Vec<TimedEvent>,
    /// Whether it changes its players' ratings.
    pub rated: bool,
}

impl Room {
    /// Announces the stored result, in answer to [`Need::Commit`](super::Need::Commit).
    pub fn announce(&mut self, standings: Vec<Standing>, now: Ms) {
        let now = RoomTime(now);
        let Some(game_id) = self.state.game_id else { return };
        self.waiting = false;
        self.games_finished += 1;
        let winners = self.winners(&standings);
        self.emit_room(RoomEvent::Finished { game_id, standings });
        self.change_seats(|seat| {
            seat.ready = seat.player.bot.is_some();
            seat.wins += u32::from(winners.contains(&seat.number()));
        });
        self.restart_holds(now);
        let leaving = std::mem::take(&mut self.leaving);
        self.free_seats(&leaving, now);
    }

    /// `None` until the game has ended.
    pub(super) fn record(&self) -> Option<GameRecord> {
        let game = self.game.as_ref()?;
        let outcomes = game.state().outcomes(game.settings(), self.timing.min_pair_ms)?;
        let standing = |outcome: Outcome| {
            let player = self.state.seat(outcome.seat).map(|seat| seat.player.clone());
            Standing::new(outcome, player, None)
        };
        Some(GameRecord {
            id: self.state.game_id?,
            settings: game.settings().clone(),
            rated: self.is_rated(game.state(), &outcomes),
            standings: outcomes.into_iter().map(standing).collect(),
            events: game.journal().to_vec(),
        })
    }

    fn is_rated(&self, game: &State, outcomes: &[Outcome]) -> bool {
        let is_first_game = self.games_finished == 0;
        let is_between_people = self.state.seats.iter().all(|seat| seat.player.bot.is_none());
        let mut firsts =
            outcomes.iter().filter(|outcome| outcome.place == 1).filter_map(|first| game.player(first.seat));
        let was_won_too_fast = firsts.any(|first| game.was_too_fast(first, self.timing.min_pair_ms));
        self.policy.rated && is_first_game && is_between_people && !was_won_too_fast
    }

    fn winners(&self, standings: &[Standing]) -> Vec<SeatNo> {
        let has_rivals = self.state.settings.mode.traits().rivals;
        let outcomes = || standings.iter().map(|standing| &standing.outcome);
        // Where everybody shares first place, nobody has beaten anyone.
        let is_decided = outcomes().any(|outcome| outcome.place > 1);
        let has_won = |outcome: &&Outcome| if has_rivals { is_decided && outcome.place == 1 } else { outcome.cleared };
        outcomes().filter(has_won).map(|outcome| outcome.seat).collect()
    }
}
