//! The end of a game: its record goes out to be stored, and its result comes back to be announced.

use uuid::Uuid;

use super::Room;
use super::clock::RoomTime;
use crate::game::{Finish, GameEvent, Outcome, State, TimedEvent};
use crate::settings::Settings;
use crate::wire::{RoomEvent, Standing};
use crate::{Ms, SeatNo};

/// A finished game, to be stored.
#[derive(Debug, Clone)]
pub struct GameRecord {
    pub id: Uuid,
    pub settings: Settings,
    pub standings: Vec<Standing>,
    /// Without the set's words and pictures, which stay with the set, so that they are erased with it.
    pub events: Vec<TimedEvent>,
    /// Whether it changes its players' ratings.
    pub rated: bool,
    /// In a contest's game, the seats whose players never came.
    pub no_shows: Vec<SeatNo>,
}

impl GameRecord {
    /// Whether a classic run ends although this board was cleared. The board may have been stored once already.
    pub fn gives_up_run(&self) -> bool {
        self.events.last().is_some_and(|timed| timed.event == GameEvent::RunGivenUp)
    }

    /// The events that are worth keeping. A game in which no person tried a link has no replay; of a solo one the deal
    /// stays, so that it can be played again. A classic run keeps every board, for its audit.
    pub fn replay(&self) -> &[TimedEvent] {
        let is_person = |seat| {
            let standing = self.standings.iter().find(|standing| standing.outcome.seat == seat);
            standing.and_then(|standing| standing.player.as_ref()).is_none_or(|player| player.bot.is_none())
        };
        let is_move = |timed: &TimedEvent| match &timed.event {
            GameEvent::Removed(link) => is_person(link.seat),
            event => matches!(event, GameEvent::Mistake { .. }),
        };
        if self.settings.run.is_some() || self.events.iter().any(is_move) {
            return &self.events;
        }
        self.events.get(..usize::from(self.settings.mode.is_solo())).unwrap_or_default()
    }
}

impl Room {
    /// Announces the stored result, in answer to [`Need::Commit`](super::Need::Commit).
    pub fn announce(&mut self, mut standings: Vec<Standing>, now: Ms) {
        let now = RoomTime(now);
        let Some(game_id) = self.state.game_id else { return };
        self.waiting = false;
        // A player can be erased between the commit and this.
        for standing in &mut standings {
            standing
                .player
                .take_if(|player| self.state.seat_of(player.id).is_some_and(|seat| seat.player.is_nameless()));
        }
        let winners = self.winners(&standings);
        let run = standings.first().and_then(|standing| standing.outcome.run);
        self.emit_room(RoomEvent::Finished { game_id, standings, run });
        self.change_seats(|seat| {
            seat.ready = seat.player.bot.is_some();
            seat.wins += u32::from(winners.contains(&seat.number()));
        });
        self.restart_holds(now);
        // A run that was given up while this board was being stored has one more result to come.
        let leaving = if self.has_given_up_run() { Vec::new() } else { std::mem::take(&mut self.leaving) };
        self.offer_free_seat(now);
        self.free_seats(&leaving, now);
    }

    /// `None` until the game has ended.
    pub(super) fn record(&self) -> Option<GameRecord> {
        let game = self.game.as_ref()?;
        let outcomes = game.state().outcomes(game.settings(), self.min_pair_ms())?;
        let standing = |outcome: Outcome| {
            let player = self.state.seat(outcome.seat).map(|seat| seat.player.clone());
            Standing { outcome, player, rating: None }
        };
        let mut events = game.journal().to_vec();
        if let Some(TimedEvent { event: GameEvent::Started { set, .. }, .. }) = events.first_mut() {
            set.faces.clear();
        }
        Some(GameRecord {
            id: self.state.game_id?,
            settings: game.settings().clone(),
            rated: self.is_rated(game.state(), &outcomes),
            no_shows: self.no_shows(),
            standings: outcomes.into_iter().map(standing).collect(),
            events,
        })
    }

    fn is_rated(&self, game: &State, outcomes: &[Outcome]) -> bool {
        // Without a link, only leaving decides a game. That still counts, or a loss could be dodged.
        let was_played = game.players.iter().any(|player| player.links > 0);
        let is_decided = outcomes.iter().any(|outcome| outcome.place > 1);
        let mut firsts =
            outcomes.iter().filter(|outcome| outcome.place == 1).filter_map(|first| game.player(first.seat));
        let was_won_too_fast = firsts.any(|first| game.was_too_fast(first, self.min_pair_ms()));
        self.policy.rated && self.bar_to_rating().is_none() && (was_played || is_decided) && !was_won_too_fast
    }

    fn winners(&self, standings: &[Standing]) -> Vec<SeatNo> {
        let outcomes = || standings.iter().map(|standing| &standing.outcome);
        let last_place = outcomes().map(|outcome| outcome.place).max().unwrap_or(1);
        let has_won = |outcome: &&Outcome| {
            outcome.finish(self.state.settings.mode, last_place).map_or(outcome.cleared, |finish| finish == Finish::Won)
        };
        outcomes().filter(has_won).map(|outcome| outcome.seat).collect()
    }
}
