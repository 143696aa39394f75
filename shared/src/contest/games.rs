//! Between a contest and its rooms: those that it wants, and what it hears from them.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::entrant::Stage;
use super::{Attempt, Contest, Entrant};
use crate::Ms;
use crate::game::{Finish, Outcome};
use crate::room::{GameRecord, SeatStatus};
use crate::set::BoardWords;
use crate::wire::Player;

/// A round's end is moved only if its rooms' clocks are behind by more than this.
const CLOCK_TOLERANCE_MS: Ms = 2_000;

/// A player in one of a contest's rooms.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct GameSeat {
    pub player: Uuid,
    pub room: String,
    pub round: u32,
}

/// How one player's game ended.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Report {
    pub player: Uuid,
    pub round: u32,
    pub(super) attempt: Attempt,
    pub(super) came: bool,
    pub(super) lost_connection: bool,
    /// How the duel ended for this player. `None` in a round.
    pub(super) finish: Option<Finish>,
    pub(super) anyone_linked: bool,
    /// In Unix milliseconds.
    #[serde(default)]
    pub(super) finished_at: Ms,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) words: Option<BoardWords>,
}

/// A game that is on, as its room has just described it.
#[derive(Debug, Clone)]
pub struct Sighting {
    pub seat: GameSeat,
    pub status: SeatStatus,
}

impl Report {
    /// One for each player, if it was a contest's game.
    pub fn all_of(record: &GameRecord, finished_at: Ms) -> Vec<Self> {
        let Some(contest) = record.settings.contest else { return Vec::new() };
        let outcomes = || record.standings.iter().map(|standing| &standing.outcome);
        let last_place = outcomes().map(|outcome| outcome.place).max().unwrap_or(1);
        let report = |player: &Player, outcome: &Outcome| Self {
            player: player.id,
            round: contest.round,
            attempt: Attempt { game_id: record.id, time_ms: outcome.time_ms, tiles_left: outcome.tiles_left },
            came: !record.no_shows.contains(&outcome.seat),
            lost_connection: outcome.disconnected,
            finish: outcome.finish(record.settings.mode, last_place),
            anyone_linked: outcomes().any(|outcome| outcome.score > 0),
            finished_at,
            words: BoardWords::of(&record.events, outcome.seat).filter(|_| record.settings.has_words()),
        };
        record.standings.iter().filter_map(|seat| Some(report(seat.player.as_ref()?, &seat.outcome))).collect()
    }
}

impl Contest {
    /// The players of each room that has to be made, for the [current round](super::ContestState::current_round).
    /// Answer with [`Self::seat`] before the contest is stored.
    pub fn rooms_wanted(&self) -> Vec<Vec<Player>> {
        let mut rooms = BTreeMap::<u32, Vec<Player>>::new();
        // Seats go by arrival. The order of the ids would tell something about a hidden player's id.
        let has_no_room = |entrant: &Entrant| entrant.game.as_ref().is_some_and(|game| game.room.is_none());
        let mut waiting: Vec<_> = self.entrants.iter().filter(|(_, entrant)| has_no_room(entrant)).collect();
        waiting.sort_unstable_by_key(|(_, entrant)| entrant.number);
        for (&id, entrant) in waiting {
            let first_arrival = entrant.rival.map_or(entrant.number, |rival| rival.min(entrant.number));
            rooms.entry(first_arrival).or_default().push(Player::new(id, entrant.name.clone(), entrant.declared_bot));
        }
        rooms.into_values().collect()
    }

    pub fn seat(&mut self, player: Uuid, room: String) {
        if let Some(game) = self.entrants.get_mut(&player).and_then(|entrant| entrant.game.as_mut()) {
            game.room = Some(room);
        }
    }

    /// The seats whose games it is waiting for.
    pub fn games_on(&self) -> impl Iterator<Item = GameSeat> {
        self.entrants.keys().filter_map(|&player| self.seat_of(player))
    }

    /// Whether the player may watch other people's boards while a round runs, or in homework.
    pub fn may_watch(&self, player: Uuid) -> bool {
        let plays = self.entrants.get(&player).is_some_and(|entrant| entrant.game.is_some());
        self.state.is_organiser(player) && (self.state.is_homework() || !plays)
    }

    /// Nobody should wait for these players. Their games count as they stand, like those of players who leave.
    pub(super) fn seats_of_the_suspended(&self) -> impl Iterator<Item = GameSeat> {
        self.entrants.iter().filter(|(_, entrant)| entrant.suspended).filter_map(|(&player, _)| self.seat_of(player))
    }

    pub(super) fn has_games_on(&self) -> bool {
        self.entrants.values().any(|entrant| entrant.game_on().is_some())
    }

    pub fn seat_of(&self, player: Uuid) -> Option<GameSeat> {
        let game = self.entrants.get(&player)?.game_on()?;
        Some(GameSeat { player, room: game.room.clone()?, round: game.round })
    }

    pub(super) fn record(&mut self, report: &Report, now: Ms) {
        if self.state.is_homework() {
            return self.count_board(report);
        }
        let is_arena = self.state.is_arena();
        let Some(entrant) = self.still_playing(report.player, report.round) else { return };
        entrant.count_words(report);
        if is_arena {
            entrant.score_duel(report, now);
        } else {
            entrant.set_stage(if report.came { Stage::Done(report.attempt) } else { Stage::Missed });
        }
    }

    /// The game was stopped before it began, or its room broke.
    pub(super) fn write_off(&mut self, seat: &GameSeat) {
        let is_arena = self.state.is_arena();
        match self.still_playing(seat.player, seat.round) {
            Some(entrant) if is_arena => entrant.game = None,
            Some(entrant) => entrant.set_stage(Stage::Missed),
            None => {}
        }
    }

    pub(super) fn note(&mut self, Sighting { seat, status }: &Sighting, now: Ms) {
        let (is_arena, tiles) = (self.state.is_arena(), self.state.plan.settings.tile_count());
        let Some(entrant) = self.still_playing(seat.player, seat.round).filter(|_| !is_arena) else { return };
        if status.connected || entrant.stage() != Some(Stage::Awaited) {
            entrant.set_stage(Stage::Playing { tiles_left: status.tiles_left.unwrap_or(tiles) });
        }
        // A room's clock stands still while its server is down.
        if let Some((ends_at, left_ms)) = self.state.ends_at.zip(status.clock_left_ms)
            && now + left_ms > ends_at + CLOCK_TOLERANCE_MS
        {
            self.state.ends_at = Some(now + left_ms);
        }
    }

    fn still_playing(&mut self, player: Uuid, round: u32) -> Option<&mut Entrant> {
        self.entrants.get_mut(&player).filter(|entrant| entrant.game_on().is_some_and(|game| game.round == round))
    }
}
