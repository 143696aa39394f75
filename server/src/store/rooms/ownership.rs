//! Which node has which room.

use std::time::Duration;

use lianliankan_shared::game::TimedEvent;
use lianliankan_shared::room::SavedRoom;
use uuid::Uuid;

use super::journal;
use super::names::{decode_with_names, present_names};
use crate::base::{RoomCode, Uptime};
use crate::store::db::codec::{check_format, from_json, now_ms, parse};
use crate::store::{Result, Store};

/// One node's hold on one room. Its writes count only until the room is taken again.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Ownership {
    pub(crate) code: RoomCode,
    pub(in crate::store) epoch: i64,
}

/// Stands as the node of a room that is broken, so that nobody takes it and it is not swept.
pub(in crate::store) const SET_ASIDE: &str = "set aside";

/// A room that a node has just taken. It is not decoded yet, since that can be slow, and can fail.
#[derive(Debug)]
pub(crate) struct TakenRoom {
    pub(crate) ownership: Ownership,
    format: i64,
    ran_on_ms: i64,
    journal_from: i64,
    state: String,
    names: String,
    chunks: Vec<String>,
}

#[derive(Debug)]
pub(crate) struct StoredRoom {
    pub(crate) saved: SavedRoom,
    /// The position of the first event of `journal`.
    pub(crate) journal_from: usize,
    pub(crate) journal: Vec<TimedEvent>,
    /// How long nodes that have since crashed kept it running after it was saved.
    pub(crate) ran_on: Duration,
}

impl TakenRoom {
    pub(crate) fn header(&self) -> Result<SavedRoom> {
        check_format(self.format)?;
        decode_with_names(&self.state, &self.names)
    }

    pub(crate) fn journal_bytes(&self) -> usize {
        self.chunks.iter().map(String::len).sum()
    }

    pub(crate) fn decode(self) -> Result<StoredRoom> {
        let (saved, mut journal) = (self.header()?, Vec::new());
        for chunk in self.chunks {
            journal.extend(from_json::<Vec<TimedEvent>>(&chunk)?);
        }
        let ran_on = Duration::from_millis(self.ran_on_ms.max(0) as u64);
        Ok(StoredRoom { saved, journal_from: self.journal_from as usize, journal, ran_on })
    }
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
        let row: Option<(i64, i64, i64, i64, String, String)> = sqlx::query_as(concat!(
            "UPDATE rooms SET node_id = $2, epoch = epoch + 1, saved_uptime_ms = $3
             WHERE code = $1 AND (node_id IS NULL OR node_id = $2) RETURNING epoch, format, ran_on_ms, journal_from, state, ",
            present_names!()
        ))
        .bind(code.to_string())
        .bind(node.to_string())
        .bind(now.as_ms() as i64)
        .fetch_optional(tx.db())
        .await?;
        let Some((epoch, format, ran_on_ms, journal_from, state, names)) = row else { return Ok(None) };
        let chunks = journal::read(tx.db(), code, journal_from).await?;
        tx.commit().await?;
        Ok(Some(TakenRoom {
            ownership: Ownership { code, epoch },
            format,
            ran_on_ms,
            journal_from,
            state,
            names,
            chunks,
        }))
    }

    /// Puts the rooms that were set aside to sleep, with their time to be kept starting afresh. Returns how many.
    pub(crate) async fn bring_back_set_aside(&self) -> Result<u64> {
        let update = sqlx::query("UPDATE rooms SET node_id = NULL, saved_at = $2 WHERE node_id = $1");
        Ok(update.bind(SET_ASIDE).bind(now_ms()).execute(&self.writers).await?.rows_affected())
    }

    pub(crate) async fn room_location(&self, code: RoomCode) -> Result<RoomLocation> {
        let query = sqlx::query_scalar::<_, Option<String>>("SELECT node_id FROM rooms WHERE code = $1");
        Ok(match query.bind(code.to_string()).fetch_optional(&self.readers).await? {
            None => RoomLocation::Gone,
            Some(None) => RoomLocation::Asleep,
            Some(Some(node)) if node == SET_ASIDE => RoomLocation::Gone,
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
