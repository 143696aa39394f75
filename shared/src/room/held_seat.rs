//! A seat as its player sees it from outside the room.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;
use uuid::Uuid;

use super::clock::RoomTime;
use super::lobby::is_ready;
use super::{Room, RoomPolicy};
use crate::game::Run;
use crate::settings::Settings;
use crate::wire::{Phase, RoomState, Seat};
use crate::{Ms, SeatNo};

/// A seat that its player has not chosen to leave, in a room where there is something to go back to.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct SeatStatus {
    pub settings: Settings,
    pub phase: Phase,
    pub game_id: Option<Uuid>,
    pub connected: bool,
    /// The seat has resigned from the running game, or has been idle for too long.
    pub is_out: bool,
    /// Until the seat is lost or out of its game, unless the player returns.
    #[schema(value_type = Option<u64>)]
    pub hold_left_ms: Option<Ms>,
    /// Null unless the game's clock is running.
    #[schema(value_type = Option<u64>)]
    pub clock_left_ms: Option<Ms>,
    pub tiles_left: Option<usize>,
    /// Other people are there, all ready, and wait only for this player.
    pub others_ready: bool,
    /// In `classic`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub run: Option<Run>,
}

impl SeatStatus {
    /// All that can be told without the room's clock and its game.
    pub(super) fn at_rest(state: &RoomState, policy: RoomPolicy, leaving: &[SeatNo], player: Uuid) -> Option<Self> {
        let seat = state.seat_of(player).filter(|seat| !leaving.contains(&seat.number()))?;
        let between_games = state.phase.is_between_games();
        let has_game_to_come = match state.settings.mode {
            mode if mode.is_solo() || policy.scheduled => state.is_in_mid_run(),
            mode => !policy.reserved_seats || state.seats.len() >= (*mode.seats().start()).into(),
        };
        let others = || state.seats.iter().filter(|other| other.number() != seat.number());
        let others_ready = others().any(|other| other.player.bot.is_none()) && others().all(is_ready);
        (!between_games || has_game_to_come).then(|| Self {
            settings: state.settings.clone(),
            phase: state.phase,
            game_id: state.game_id,
            connected: seat.connected,
            is_out: !between_games && !seat.progress.is_in(),
            hold_left_ms: None,
            clock_left_ms: None,
            tiles_left: None,
            others_ready: between_games && others_ready && !is_ready(seat),
            run: state.run,
        })
    }
}

impl Room {
    pub fn held_seat(&self, player: Uuid, now: Ms) -> Option<SeatStatus> {
        let now = RoomTime(now);
        let (held, seat) =
            SeatStatus::at_rest(&self.state, self.policy, &self.leaving, player).zip(self.state.seat_of(player))?;
        let time_limit = self.game.as_ref().filter(|game| game.is_running()).and_then(|game| game.time_limit());
        Some(SeatStatus {
            hold_left_ms: self.lost_at(seat).map(|RoomTime(at)| at.saturating_sub(now.0)),
            clock_left_ms: time_limit.map(|limit| limit.saturating_sub(self.clock.elapsed(now))),
            tiles_left: self.tiles_left(seat.number()),
            ..held
        })
    }

    pub(super) fn tiles_left(&self, seat: SeatNo) -> Option<usize> {
        let game = self.game.as_ref().filter(|_| !self.is_between_games())?.state();
        Some(game.boards.get(game.player(seat)?.board)?.tile_count())
    }

    fn lost_at(&self, seat: &Seat) -> Option<RoomTime> {
        if self.state.phase == Phase::Countdown && !seat.connected && !seat.sitting_out {
            // The seat's hold will begin when the game does.
            return Some(self.clock.when(self.timing.countdown_ms)? + self.timing.seat_hold_ms);
        }
        let expiry = self.hold_expiry(seat.number())?;
        let idle_at = seat.progress.idle_at_ms.filter(|_| !self.is_between_games()).and_then(|at| self.clock.when(at));
        Some(idle_at.map_or(expiry, |idle_at| idle_at.min(expiry)))
    }
}
