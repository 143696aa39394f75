//! Finding a room, on this node or another. A sleeping room is woken here.

use std::io::ErrorKind;
use std::time::Duration;

use tokio::sync::mpsc;
use tokio::time::sleep;
use uuid::Uuid;

use super::{Cluster, requests};
use crate::base::RoomCode;
use crate::rooms::{RoomMessage, Rooms, SeatAnswer, SeatRequest};
use crate::store::{self, QUERY_TIMEOUT, RoomLocation, with_timeout};

/// A room can go to sleep, or move to another node, just as it is found. It hardly does so again and again.
const ATTEMPTS: usize = 4;
const RETRY_INTERVAL: Duration = Duration::from_millis(50);

/// A server that runs alone has no `cluster`.
#[derive(Clone)]
pub(crate) struct RoomDirectory {
    pub(crate) rooms: Rooms,
    pub(crate) cluster: Option<Cluster>,
}

enum Place<'a> {
    Here,
    OtherNode(&'a Cluster, Uuid),
}

impl RoomDirectory {
    /// An inbox that leads to the room. `None` if the room is gone.
    pub(crate) async fn inbox(&self, code: RoomCode) -> store::Result<Option<mpsc::Sender<RoomMessage>>> {
        self.reach(code, |place| async move {
            match place {
                Place::Here => self.rooms.try_wake(code).await,
                Place::OtherNode(cluster, node) => Some(cluster.caller_to(node)),
            }
        })
        .await
    }

    /// The room's answer. `None` if the room is gone.
    pub(crate) async fn ask(&self, request: SeatRequest) -> store::Result<Option<SeatAnswer>> {
        self.reach(request.room, |place| async move {
            match place {
                Place::Here => self.rooms.ask(request).await,
                Place::OtherNode(cluster, node) => requests::ask(&cluster.pipes.nats, node, request).await,
            }
        })
        .await
    }

    /// Looks for the room again whenever `attempt` does not find it in its place.
    async fn reach<'a, T, F: Future<Output = Option<T>>>(
        &'a self,
        code: RoomCode,
        attempt: impl Fn(Place<'a>) -> F,
    ) -> store::Result<Option<T>> {
        let attempts = async {
            for _ in 0..ATTEMPTS {
                let Some(place) = self.locate(code).await? else { return Ok(None) };
                if let Some(reached) = attempt(place).await {
                    return Ok(Some(reached));
                }
                sleep(RETRY_INTERVAL).await;
            }
            Err(store::Error::Io(ErrorKind::NotConnected.into()))
        };
        with_timeout(QUERY_TIMEOUT, attempts).await
    }

    async fn locate(&self, code: RoomCode) -> store::Result<Option<Place<'_>>> {
        if self.rooms.inbox_if_awake(code).is_some() {
            return Ok(Some(Place::Here));
        }
        let node = &self.rooms.node;
        Ok(match (node.store.room_location(code).await?, &self.cluster) {
            (RoomLocation::Gone, _) => None,
            (RoomLocation::AwakeOn(owner), Some(cluster)) if owner != node.id => Some(Place::OtherNode(cluster, owner)),
            (RoomLocation::AwakeOn(_) | RoomLocation::Asleep, _) => Some(Place::Here),
        })
    }
}
