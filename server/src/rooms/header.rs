use std::time::Duration;

use lianliankan_shared::room::Room;
use lianliankan_shared::wire::Phase;

use crate::base::Uptime;
use crate::store::RoomHeader;

/// What is stored of a room, apart from its game's journal.
pub(crate) fn header_of(room: &Room, now: Uptime) -> RoomHeader {
    let settings = &room.state().settings;
    let has_somebody = room.state().seats.iter().any(|seat| seat.player.bot.is_none() && !seat.absent);
    RoomHeader {
        saved: room.save(now.as_ms()),
        saved_at: now,
        // A daily deal is a secret.
        listed: settings.public && settings.date.is_none() && has_somebody && room.state().phase != Phase::Finished,
        keep_for: room.keep_asleep_ms().map(Duration::from_millis),
    }
}
