//! Rooms that exist now. Each is either asleep, or awake in the memory of one node.

pub(super) mod journal;
pub(super) mod members;
mod names;
pub(super) mod new;
pub(super) mod nodes;
pub(super) mod ownership;
pub(super) mod writes;

use std::time::Duration;

use chrono::{DateTime, Utc};
use lianliankan_shared::room::SavedRoom;
use lianliankan_shared::wire::RoomState;
use sqlx::{AnyConnection, Row};
use uuid::Uuid;

use crate::base::{RoomCode, Uptime};
use crate::store::db::bulk::{self, Cell};
use crate::store::db::codec::{now_ms, parse, to_json};
use crate::store::{Change, FORMAT, FeedItem, Member, Result, Store, Transaction};
use names::{decode_with_names, present_names};
use ownership::SET_ASIDE;

/// What [`decode`] reads.
macro_rules! select_rooms {
    ($rest:literal) => {
        concat!("SELECT code, state, ", present_names!(), " FROM rooms ", $rest)
    };
}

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
    pub(in crate::store) fn keep_ms(&self) -> Option<i64> {
        self.keep_for.map(|duration| duration.as_millis() as i64)
    }
}

/// Rooms that are not decoded yet: a hundred of the largest take milliseconds.
pub(crate) struct RoomRows(Vec<(String, String, String)>);

impl RoomRows {
    pub(crate) fn count(&self) -> usize {
        self.0.len()
    }

    /// One damaged room must not spoil a whole list, so it is left out.
    pub(crate) fn decode(self) -> impl Iterator<Item = (RoomCode, RoomState)> {
        self.0.into_iter().flat_map(decode)
    }
}

impl Store {
    /// Stores a new room, asleep until someone joins it.
    pub(crate) async fn create_room(&self, header: &RoomHeader, creator: Uuid) -> Result<RoomCode> {
        let mut tx = self.begin_write().await?;
        let code = insert(tx.db(), header, Some(creator)).await?;
        if header.listed {
            tx.announce(FeedItem::Room { code: code.to_string() });
        }
        tx.commit().await?;
        Ok(code)
    }

    /// The room as it was last saved.
    pub(crate) async fn room(&self, code: RoomCode) -> Result<Option<RoomState>> {
        let query = sqlx::query_as(select_rooms!("WHERE code = $1 AND node_id IS DISTINCT FROM $2"));
        let row = query.bind(code.to_string()).bind(SET_ASIDE).fetch_optional(&self.readers).await?;
        Ok(row.map(decode).transpose()?.map(|(_, state)| state))
    }

    /// The public rooms that are awake, at most `per_creator` from any one player. The latest changed come first.
    pub(crate) async fn listed_rooms(&self, per_creator: i64, limit: i64) -> Result<RoomRows> {
        let query = sqlx::query_as(select_rooms!(
            "WHERE code IN (
               SELECT code FROM (
                 SELECT code, saved_at, ROW_NUMBER() OVER (PARTITION BY creator_id ORDER BY saved_at DESC) AS nth
                 FROM rooms WHERE listed = 1 AND node_id IS NOT NULL
               ) AS awake WHERE nth <= $1 ORDER BY saved_at DESC LIMIT $2)
             ORDER BY saved_at DESC"
        ));
        query.bind(per_creator).bind(limit).fetch_all(&self.readers).await.map(RoomRows)
    }

    /// Private ones too. Unfinished ones come first, and then those changed most recently.
    pub(crate) async fn awake_rooms(&self, limit: i64) -> Result<RoomRows> {
        let query = sqlx::query_as(select_rooms!(
            "WHERE node_id IN (SELECT id FROM nodes) ORDER BY finished, saved_at DESC LIMIT $1"
        ));
        query.bind(limit).fetch_all(&self.readers).await.map(RoomRows)
    }

    /// The rooms that are not known to be finished, and that still name the player. The latest changed come first.
    pub(crate) async fn open_rooms_created_by(&self, player: Uuid, limit: i64) -> Result<RoomRows> {
        let query = sqlx::query_as(select_rooms!(
            "WHERE creator_id = $1 AND finished = 0 AND node_id IS DISTINCT FROM $2
               AND EXISTS (SELECT 1 FROM room_members WHERE code = rooms.code AND player_id = $1)
             ORDER BY saved_at DESC LIMIT $3"
        ));
        query.bind(player.to_string()).bind(SET_ASIDE).bind(limit).fetch_all(&self.readers).await.map(RoomRows)
    }

    /// Deletes sleeping rooms that nobody has come back to by `now`.
    pub(crate) async fn delete_abandoned_rooms(&self, now: DateTime<Utc>) -> Result<()> {
        let mut tx = self.begin_write().await?;
        let codes: Vec<String> =
            sqlx::query_scalar("DELETE FROM rooms WHERE node_id IS NULL AND saved_at + keep_ms <= $1 RETURNING code")
                .bind(now.timestamp_millis())
                .fetch_all(tx.db())
                .await?;
        journal::clear(tx.db(), codes).await?;
        tx.commit().await
    }
}

impl Transaction {
    /// A room that is set aside counts as asleep, here and in [`Self::delete_rooms_if_asleep`].
    pub(crate) async fn sleeping_rooms_created_by(&mut self, player: Uuid) -> Result<RoomRows> {
        let query = sqlx::query_as(select_rooms!("WHERE creator_id = $1 AND COALESCE(node_id, $2) = $2"));
        query.bind(player.to_string()).bind(SET_ASIDE).fetch_all(self.db()).await.map(RoomRows)
    }

    /// If it is awake, its node can write no more of it. Returns whether there was one.
    pub(crate) async fn delete_room(&mut self, code: RoomCode) -> Result<bool> {
        self.record(Change::RoomClosed { code });
        let deleted =
            sqlx::query("DELETE FROM rooms WHERE code = $1").bind(code.to_string()).execute(self.db()).await?;
        journal::clear(self.db(), vec![code.to_string()]).await?;
        Ok(deleted.rows_affected() > 0)
    }

    pub(crate) async fn delete_rooms_if_asleep(&mut self, codes: Vec<RoomCode>) -> Result<()> {
        let delete = format!(
            "DELETE FROM rooms WHERE (node_id IS NULL OR node_id = '{SET_ASIDE}') AND code IN ({{rows}}) RETURNING code"
        );
        let rows = codes.iter().map(|code| [Cell::text(code.to_string())]).collect();
        let deleted = bulk::run(self.db(), &delete, rows).await?;
        let deleted = deleted.iter().map(|row| row.try_get(0)).collect::<Result<_>>()?;
        journal::clear(self.db(), deleted).await
    }
}

pub(in crate::store) async fn insert(
    db: &mut AnyConnection,
    header: &RoomHeader,
    creator: Option<Uuid>,
) -> Result<RoomCode> {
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

fn decode((code, state, names): (String, String, String)) -> Result<(RoomCode, RoomState)> {
    Ok((parse(&code)?, decode_with_names(&state, &names)?.state))
}
