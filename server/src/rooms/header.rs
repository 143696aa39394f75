use std::time::Duration;

use lianliankan_shared::room::Room;
use lianliankan_shared::settings::Settings;
use lianliankan_shared::wire::{Phase, RoomState};

use crate::base::Uptime;
use crate::store::RoomHeader;

/// What is stored of a room, apart from its game's journal.
pub(crate) fn header_of(room: &Room, now: Uptime) -> RoomHeader {
    let state = room.state();
    let has_somebody = state.seats.iter().any(|seat| seat.player.bot.is_none() && !seat.absent);
    RoomHeader {
        saved: room.save(now.as_ms()),
        saved_at: now,
        listed: is_public(&state.settings) && has_somebody && state.phase != Phase::Finished,
        keep_for: room.keep_asleep_ms().map(Duration::from_millis),
    }
}

/// Whether strangers may be told of a room. A daily deal is a secret.
pub(crate) fn is_public(settings: &Settings) -> bool {
    settings.public && settings.date.is_none()
}

/// Whether a room that was as `before` has since invited strangers: by turning public, or by going back to its lobby.
pub(super) fn has_opened(before: &RoomState, now: &RoomState) -> bool {
    let is_open = |room: &RoomState| is_public(&room.settings) && room.phase == Phase::Lobby;
    is_open(now) && !is_open(before)
}
