//! The names in a stored room are copies, and a player can be renamed while the room sleeps. So whatever reads a room
//! reads its people's present names with it.

use lianliankan_shared::room::SavedRoom;
use uuid::Uuid;

use crate::store::Result;
use crate::store::db::codec::{from_json, parse};

/// An SQL expression for a row of `rooms`: a line for each of its people, with their id, a space and their name.
macro_rules! present_names {
    () => {
        "(SELECT COALESCE(string_agg(players.id || ' ' || players.name, '\n'), '')
          FROM room_members JOIN players ON players.id = player_id WHERE room_members.code = rooms.code)"
    };
}
pub(super) use present_names;

/// From a room's `state`, and its [`present_names`].
pub(super) fn decode_with_names(state: &str, names: &str) -> Result<SavedRoom> {
    let mut room: SavedRoom = from_json(state)?;
    for (id, name) in names.lines().filter_map(|line| line.split_once(' ')) {
        room.state.rename(parse::<Uuid>(id)?, name);
    }
    Ok(room)
}
