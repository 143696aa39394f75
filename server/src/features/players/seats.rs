//! A player's seats, in whichever rooms and on whichever nodes they are.

use std::time::Duration;

use chrono::{DateTime, Utc};
use futures_util::future::join_all;
use lianliankan_shared::room::SeatStatus;
use uuid::Uuid;

use crate::base::RoomCode;
use crate::cluster::RoomDirectory;
use crate::rooms::{SeatAction, SeatAnswer, SeatRequest};
use crate::store::{self, QUERY_TIMEOUT, SeatedRoom, Store, with_timeout};

/// After this, what is stored of a room will do for a list.
const LIST_TIMEOUT: Duration = Duration::from_secs(2);

#[derive(Clone)]
pub(crate) struct Seats {
    store: Store,
    directory: RoomDirectory,
}

pub(crate) struct SeatInRoom {
    pub(crate) room: RoomCode,
    pub(crate) seat: SeatStatus,
    pub(crate) saved_at: DateTime<Utc>,
}

impl Seats {
    pub(crate) fn new(directory: RoomDirectory) -> Self {
        Self { store: directory.rooms.node.store.clone(), directory }
    }

    /// Tells the player's rooms that they are on the site, and returns their seats, newest first.
    pub(crate) async fn see_on_site(&self, player: Uuid) -> store::Result<Vec<SeatInRoom>> {
        let rooms = with_timeout(QUERY_TIMEOUT, self.store.rooms_seating(player)).await?;
        Ok(join_all(rooms.into_iter().map(|room| self.see_in(room, player))).await.into_iter().flatten().collect())
    }

    /// Returns once the room's answer is final. A room that has gone has no seats.
    pub(crate) async fn ask(&self, room: RoomCode, player: Uuid, action: SeatAction) -> store::Result<SeatAnswer> {
        Ok(self.directory.ask(SeatRequest { room, player, action }).await?.unwrap_or(SeatAnswer::Seat(None)))
    }

    /// Frees an erased player's seats. A room that cannot be reached now is left to the sweep.
    pub(crate) async fn erase(&self, player: Uuid) -> store::Result<()> {
        let rooms = with_timeout(QUERY_TIMEOUT, self.store.rooms_naming(player)).await?;
        let answers = join_all(rooms.into_iter().map(|room| self.ask(room, player, SeatAction::Erase))).await;
        answers.into_iter().try_for_each(|answer| answer.map(drop))
    }

    async fn see_in(&self, room: SeatedRoom, player: Uuid) -> Option<SeatInRoom> {
        let stored = room.saved.held_seat(player);
        // A solo game that sleeps has no clock running and no hold to renew.
        let seat = if !room.is_awake && room.saved.state.settings.mode.is_solo() {
            stored
        } else {
            match with_timeout(LIST_TIMEOUT, self.ask(room.code, player, SeatAction::SeeElsewhere)).await {
                Ok(SeatAnswer::Seat(seat)) => seat.map(|seat| *seat),
                Ok(SeatAnswer::Stale) | Err(_) => stored,
            }
        };
        Some(SeatInRoom { room: room.code, seat: seat?, saved_at: room.saved_at })
    }
}
