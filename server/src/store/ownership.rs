//! Which node has which room.

use std::time::Duration;

use lianliankan_shared::game::TimedEvent;
use lianliankan_shared::room::SavedRoom;
use uuid::Uuid;

use super::codec::{check_format, from_json, parse};
use super::{Result, Store, journal};
use crate::base::{RoomCode, Uptime};

/// One node's hold on one room. Its writes count only until the room is taken again.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Ownership {
    pub(crate) code: RoomCode,
    pub(super) epoch: i64,
}

/// A room that a node has just taken.
#[derive(Debug)]
pub(crate) struct TakenRoom {
    pub(crate) ownership: Ownership,
    pub(crate) saved: SavedRoom,
    /// The position of the first event of `journal`.
    pub(crate) journal_from: usize,
    pub(crate) journal: Vec<TimedEvent>,
    /// How long nodes that have since crashed kept it running after it was saved.
    pub(crate) ran_on: Duration,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum RoomLocation {
    Gone,
    Asleep,
    AwakeOn(Uuid),
}

impl Store {
    /// Takes a sleeping room for `node`, and only then reads it. `None` if it is another node's, or gone.
    pub(crate) async fn take_room(&self, code: RoomCode, node: Uuid, now: Uptime) -> Result<Option<TakenRoom>> {
        let mut tx = self.begin_write().await?;
        if !tx.record_uptime(node, now).await? {
            return Ok(None);
        }
        let row: Option<(i64, i64, i64, i64, String)> = sqlx::query_as(
            "UPDATE rooms SET node_id = $2, epoch = epoch + 1, saved_uptime_ms = $3
             WHERE code = $1 AND (node_id IS NULL OR node_id = $2) RETURNING epoch, format, ran_on_ms, journal_from, state",
        )
        .bind(code.to_string())
        .bind(node.to_string())
        .bind(now.as_ms() as i64)
        .fetch_optional(tx.db())
        .await?;
        let Some((epoch, format, ran_on_ms, journal_from, state)) = row else { return Ok(None) };
        check_format(format)?;
        let room = TakenRoom {
            ownership: Ownership { code, epoch },
            saved: from_json(&state)?,
            journal_from: journal_from as usize,
            journal: journal::read(tx.db(), code, journal_from).await?,
            ran_on: Duration::from_millis(ran_on_ms.max(0) as u64),
        };
        tx.commit().await?;
        Ok(Some(room))
    }

    pub(crate) async fn room_location(&self, code: RoomCode) -> Result<RoomLocation> {
        let query = sqlx::query_scalar::<_, Option<String>>("SELECT node_id FROM rooms WHERE code = $1");
        Ok(match query.bind(code.to_string()).fetch_optional(&self.readers).await? {
            None => RoomLocation::Gone,
            Some(None) => RoomLocation::Asleep,
            Some(Some(node)) => RoomLocation::AwakeOn(parse(&node)?),
        })
    }

    /// Sleeping rooms whose clocks ought to be running. The order is random, so that nodes share them out.
    pub(crate) async fn interrupted_rooms(&self) -> Result<Vec<RoomCode>> {
        let query =
            sqlx::query_scalar("SELECT code FROM rooms WHERE node_id IS NULL AND keep_ms IS NULL ORDER BY RANDOM()");
        query.fetch_all(&self.readers).await?.iter().map(|code: &String| parse(code)).collect()
    }
}
