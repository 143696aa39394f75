use lianliankan_shared::SeatNo;
use lianliankan_shared::settings::Settings;
use lianliankan_shared::wire::{Phase, Player, RoomState};
use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;
use uuid::Uuid;

use crate::store::Code;

/// A room as it is seen from outside.
#[derive(Debug, Clone, Serialize, TS, ToSchema)]
pub(crate) struct RoomInfo {
    /// Accepted in any letter case.
    code: String,
    /// The path of the room's page.
    pub(crate) url: String,
    pub(crate) phase: Phase,
    pub(crate) settings: Settings,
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
    pub(crate) fn of(code: Code, state: &RoomState) -> Self {
        let seats = state.seats.iter();
        Self {
            code: code.to_string(),
            url: code.url(),
            phase: state.phase,
            settings: state.settings.clone(),
            seats: seats
                .map(|s| SeatInfo { seat: s.number(), player: s.player.clone(), connected: s.connected })
                .collect(),
            host: state.host,
        }
    }

    pub(crate) fn seats(&self, player: Uuid) -> bool {
        self.seats.iter().any(|seat| seat.player.id == player)
    }
}
