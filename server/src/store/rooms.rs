//! Rooms that exist now. Each is either asleep, or awake in the memory of one node.

use std::collections::HashSet;
use std::time::Duration;

use futures_util::TryStreamExt;
use lianliankan_shared::room::SavedRoom;
use lianliankan_shared::wire::RoomState;
use sqlx::{AnyConnection, Row};
use uuid::Uuid;

use super::bulk::{self, Cell};
use super::codec::{from_json, now_ms, parse, to_json};
use super::{FORMAT, Member, Result, Store, Transaction, journal, members};
use crate::base::{RoomCode, Uptime};

/// A room's row: everything but its game's events.
#[derive(Debug)]
pub(crate) struct RoomHeader {
    pub(crate) saved: SavedRoom,
    pub(crate) saved_at: Uptime,
    pub(crate) listed: bool,
    /// How long it is kept if it sleeps. `None` if a clock is running, so that it must be woken.
    pub(crate) keep_for: Option<Duration>,
}

impl RoomHeader {
    pub(super) fn keep_ms(&self) -> Option<i64> {
        self.keep_for.map(|duration| duration.as_millis() as i64)
    }
}

impl Store {
    /// Stores a new room, asleep until someone joins it.
    pub(crate) async fn create_room(&self, header: &RoomHeader, creator: Uuid) -> Result<RoomCode> {
        let mut tx = self.begin_write().await?;
        let code = insert(tx.db(), header, Some(creator)).await?;
        tx.commit().await?;
        Ok(code)
    }

    /// The room as it was last saved.
    pub(crate) async fn room(&self, code: RoomCode) -> Result<Option<RoomState>> {
        let query = sqlx::query_as("SELECT code, state FROM rooms WHERE code = $1").bind(code.to_string());
        Ok(query.fetch_optional(&self.readers).await?.map(decode).transpose()?.map(|(_, state)| state))
    }

    /// Those changed most recently come first. One that has been asleep for `max_sleep` is left out.
    pub(crate) async fn listed_rooms(&self, max_sleep: Duration, limit: i64) -> Result<Vec<(RoomCode, RoomState)>> {
        let query = sqlx::query_as(
            "SELECT code, state FROM rooms WHERE listed = 1 AND (node_id IS NOT NULL OR saved_at > $1)
             ORDER BY saved_at DESC LIMIT $2",
        );
        query.bind(now_ms() - max_sleep.as_millis() as i64).bind(limit).fetch_all(&self.readers).await.map(readable)
    }

    /// Those changed most recently come first.
    pub(crate) async fn rooms_created_by(&self, player: Uuid, limit: i64) -> Result<Vec<(RoomCode, RoomState)>> {
        let query =
            sqlx::query_as("SELECT code, state FROM rooms WHERE creator_id = $1 ORDER BY saved_at DESC LIMIT $2");
        query.bind(player.to_string()).bind(limit).fetch_all(&self.readers).await.map(readable)
    }

    /// Everyone who has a seat in any room.
    pub(crate) async fn seated_players(&self) -> Result<HashSet<Uuid>> {
        let mut rooms = sqlx::query_scalar::<_, String>("SELECT state FROM rooms").fetch(&self.readers);
        let mut seated = HashSet::new();
        while let Some(room) = rooms.try_next().await? {
            seated.extend(from_json::<SavedRoom>(&room)?.state.seats.iter().map(|seat| seat.player.id));
        }
        Ok(seated)
    }

    /// Deletes sleeping rooms that nobody has come back to.
    pub(crate) async fn delete_abandoned_rooms(&self) -> Result<()> {
        let mut tx = self.begin_write().await?;
        let codes: Vec<String> =
            sqlx::query_scalar("DELETE FROM rooms WHERE node_id IS NULL AND saved_at + keep_ms <= $1 RETURNING code")
                .bind(now_ms())
                .fetch_all(tx.db())
                .await?;
        journal::clear(tx.db(), codes).await?;
        tx.commit().await
    }
}

impl Transaction {
    pub(crate) async fn sleeping_rooms_created_by(&mut self, player: Uuid) -> Result<Vec<(RoomCode, RoomState)>> {
        let query = sqlx::query_as("SELECT code, state FROM rooms WHERE creator_id = $1 AND node_id IS NULL");
        query.bind(player.to_string()).fetch_all(self.db()).await.map(readable)
    }

    pub(crate) async fn delete_rooms_if_asleep(&mut self, codes: Vec<RoomCode>) -> Result<()> {
        let delete = "DELETE FROM rooms WHERE node_id IS NULL AND code IN ({rows}) RETURNING code";
        let rows = codes.iter().map(|code| [Cell::text(code.to_string())]).collect();
        let deleted = bulk::run(self.db(), delete, rows).await?;
        let deleted = deleted.iter().map(|row| row.try_get(0)).collect::<Result<_>>()?;
        journal::clear(self.db(), deleted).await
    }
}

pub(super) async fn insert(db: &mut AnyConnection, header: &RoomHeader, creator: Option<Uuid>) -> Result<RoomCode> {
    // With 191 million codes, a second try is rare and a third all but unheard of.
    loop {
        let code = RoomCode::random();
        let inserted = sqlx::query(
            "INSERT INTO rooms
               (code, format, creator_id, epoch, listed, saved_at, keep_ms, saved_uptime_ms, ran_on_ms, journal_from, state)
             VALUES ($1, $2, $3, 0, $4, $5, $6, 0, 0, 0, $7) ON CONFLICT DO NOTHING",
        )
        .bind(code.to_string())
        .bind(FORMAT)
        .bind(creator.map(|id| id.to_string()))
        .bind(i64::from(header.listed))
        .bind(now_ms())
        .bind(header.keep_ms())
        .bind(to_json(&header.saved)?)
        .execute(&mut *db)
        .await?;
        if inserted.rows_affected() == 1 {
            members::insert(db, &[(code, Member::all_of(&header.saved))]).await?;
            return Ok(code);
        }
    }
}

/// During an upgrade, a newer node's room must not spoil a whole list.
fn readable(rows: Vec<(String, String)>) -> Vec<(RoomCode, RoomState)> {
    rows.into_iter().flat_map(decode).collect()
}

fn decode((code, state): (String, String)) -> Result<(RoomCode, RoomState)> {
    Ok((parse(&code)?, from_json::<SavedRoom>(&state)?.state))
}
