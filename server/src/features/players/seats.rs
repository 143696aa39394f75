//! A player's seats, in whichever rooms and on whichever nodes they are.

use std::io::ErrorKind;
use std::time::Duration;

use chrono::{DateTime, Utc};
use futures_util::future::join_all;
use lianliankan_shared::room::SeatStatus;
use uuid::Uuid;

use crate::base::RoomCode;
use crate::cluster::Cluster;
use crate::rooms::{Rooms, SeatAction, SeatAnswer, SeatRequest};
use crate::store::{self, QUERY_TIMEOUT, RoomLocation, SeatedRoom, with_timeout};

/// After this, what is stored of a room will do for a list.
const LIST_TIMEOUT: Duration = Duration::from_secs(2);
/// A room can go to sleep, or move, just as it is asked.
const ATTEMPTS: usize = 4;
const RETRY_INTERVAL: Duration = Duration::from_millis(50);

#[derive(Clone)]
pub(crate) struct Seats {
    rooms: Rooms,
    cluster: Option<Cluster>,
}

pub(crate) struct SeatInRoom {
    pub(crate) room: RoomCode,
    pub(crate) seat: SeatStatus,
    pub(crate) saved_at: DateTime<Utc>,
}

impl Seats {
    pub(crate) fn new(rooms: Rooms, cluster: Option<Cluster>) -> Self {
        Self { rooms, cluster }
    }

    /// Tells the player's rooms that they are on the site, and returns their seats, newest first.
    pub(crate) async fn see_on_site(&self, player: Uuid) -> store::Result<Vec<SeatInRoom>> {
        let rooms = with_timeout(QUERY_TIMEOUT, self.rooms.node.store.rooms_seating(player)).await?;
        Ok(join_all(rooms.into_iter().map(|room| self.see_in(room, player))).await.into_iter().flatten().collect())
    }

    /// Returns once the room's answer is final. A room that has gone has no seats.
    pub(crate) async fn ask(&self, room: RoomCode, player: Uuid, action: SeatAction) -> store::Result<SeatAnswer> {
        with_timeout(QUERY_TIMEOUT, self.find_and_ask(SeatRequest { room, player, action })).await
    }

    /// Takes an erased player's name out of every room. One that cannot be reached now is left to the sweep.
    pub(crate) async fn erase(&self, player: Uuid) {
        let rooms = with_timeout(QUERY_TIMEOUT, self.rooms.node.store.rooms_naming(player)).await.unwrap_or_default();
        join_all(rooms.into_iter().map(|room| self.ask(room, player, SeatAction::Erase))).await;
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

    async fn find_and_ask(&self, request: SeatRequest) -> store::Result<SeatAnswer> {
        let node = &self.rooms.node;
        for _ in 0..ATTEMPTS {
            let location = match self.rooms.inbox_if_awake(request.room) {
                Some(_) => RoomLocation::AwakeOn(node.id),
                None => node.store.room_location(request.room).await?,
            };
            let answer = match (location, &self.cluster) {
                (RoomLocation::Gone, _) => Some(SeatAnswer::Seat(None)),
                (RoomLocation::AwakeOn(owner), Some(cluster)) if owner != node.id => cluster.ask(owner, request).await,
                _ => self.rooms.ask(request).await,
            };
            match answer {
                Some(answer) => return Ok(answer),
                None => tokio::time::sleep(RETRY_INTERVAL).await,
            }
        }
        Err(store::Error::Io(ErrorKind::NotConnected.into()))
    }
}
