use lianliankan_shared::SeatNo;
use lianliankan_shared::settings::Settings;
use lianliankan_shared::wire::{Phase, Player, RoomState, Seat};
use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use crate::base::RoomCode;
use crate::http::paths;

/// A room as it is seen from outside.
#[derive(Debug, Clone, Serialize, TS, ToSchema)]
pub(in crate::http) struct RoomInfo {
    /// Accepted in any letter case.
    code: String,
    /// The path of the room's page.
    url: String,
    phase: Phase,
    settings: Settings,
    /// The taken seats.
    seats: Vec<SeatInfo>,
    #[schema(value_type = Option<u8>)]
    host: Option<SeatNo>,
}

#[derive(Debug, Clone, Serialize, TS, ToSchema)]
struct SeatInfo {
    #[schema(value_type = u8)]
    seat: SeatNo,
    player: Player,
    connected: bool,
}

impl RoomInfo {
    pub(super) fn of(code: RoomCode, state: &RoomState) -> Self {
        Self {
            code: code.to_string(),
            url: paths::room_page(code),
            phase: state.phase,
            settings: state.settings.clone(),
            seats: state.seats.iter().map(SeatInfo::of).collect(),
            host: state.host,
        }
    }
}

impl SeatInfo {
    fn of(seat: &Seat) -> Self {
        Self { seat: seat.number(), player: seat.player.clone(), connected: seat.connected }
    }
}
