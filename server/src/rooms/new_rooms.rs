//! Opening many rooms at once. Waking each from the database would take a commit a room, and start them far apart.

use std::io::ErrorKind;
use std::sync::Arc;

use lianliankan_shared::room::{Room, RoomPolicy};
use lianliankan_shared::settings::Rules;
use lianliankan_shared::wire::Player;

use super::{Rooms, header_of};
use crate::base::RoomSpace;
use crate::store::{self, Ownership, Transaction};

/// A room that is in a transaction, and is served once that is committed.
pub(crate) struct NewRoom {
    pub(crate) ownership: Ownership,
    pub(crate) room: Room,
    pub(super) space: RoomSpace,
}

impl Rooms {
    /// Makes a room for each group of players, as this node's own. Their clocks all count from now.
    pub(crate) async fn create_all(
        &self,
        tx: &mut Transaction,
        rules: Arc<Rules>,
        groups: Vec<Vec<Player>>,
        spaces: Vec<RoomSpace>,
    ) -> store::Result<Vec<NewRoom>> {
        let (node, now) = (&self.node, self.node.clock.now());
        if !node.holds_lease(now) || !tx.keep_node(node.id).await? {
            return Err(store::Error::Io(ErrorKind::NotConnected.into()));
        }
        let room = |players| Room::new(rules.clone(), node.timing, RoomPolicy::CONTEST, players, now.as_ms());
        let rooms: Vec<Room> = groups.into_iter().map(room).collect();
        let headers: Vec<_> = rooms.iter().map(|room| header_of(room, now)).collect();
        let owned = tx.create_awake_rooms(node.id, &headers).await?;
        tx.record_uptime(node.id, now).await?;
        let new_room = |((ownership, room), space)| NewRoom { ownership, room, space };
        Ok(owned.into_iter().zip(rooms).zip(spaces).map(new_room).collect())
    }

    /// One that a player has been quick enough to wake already is left as it is.
    pub(crate) fn serve_all(&self, rooms: Vec<NewRoom>) {
        for room in rooms {
            self.wake_as(room.ownership.code, Some(Box::new(room)));
        }
    }
}
