//! Rooms that exist now. Each is either asleep, or awake in the memory of one node.

use lianliankan_shared::Ms;
use lianliankan_shared::game::TimedEvent;
use lianliankan_shared::room::{Room, SavedRoom};
use lianliankan_shared::wire::RoomState;
use sqlx::{AnyConnection, Row};
use uuid::Uuid;

use super::bulk::{self, Cell};
use super::codec::{check_format, from_json, now_ms, parse, to_json};
use super::{Code, FORMAT, Result, Store, nodes};

/// A room's row: everything but its game's events.
#[derive(Debug)]
pub(crate) struct RoomHeader {
    pub(super) saved: SavedRoom,
    pub(super) keep_ms: Option<Ms>,
    pub(super) uptime_ms: Ms,
}

/// One node's hold on one room. Its writes count only until the room is taken again.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Tenure {
    pub(crate) code: Code,
    pub(super) epoch: i64,
}

/// A room that a node has just taken.
#[derive(Debug)]
pub(crate) struct StoredRoom {
    pub(crate) tenure: Tenure,
    pub(crate) saved: SavedRoom,
    /// The position of the first event of `journal`.
    pub(crate) journal_from: usize,
    pub(crate) journal: Vec<TimedEvent>,
    pub(crate) ran_on_ms: Ms,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Whereabouts {
    Gone,
    Asleep,
    AwakeOn(Uuid),
}

impl RoomHeader {
    pub(crate) fn of(room: &Room, uptime_ms: Ms) -> Self {
        Self { saved: room.save(uptime_ms), keep_ms: room.keep_asleep_ms(), uptime_ms }
    }

    pub(crate) fn has_running_clock(&self) -> bool {
        self.keep_ms.is_none()
    }

    /// Whether it belongs on the home page: public, and not a daily deal, which is a secret.
    pub(super) fn listed(&self) -> i64 {
        let settings = &self.saved.state.settings;
        (settings.public && settings.date.is_none()).into()
    }
}

impl Store {
    /// Stores a new room, asleep until someone joins it.
    pub(crate) async fn create_room(&self, header: &RoomHeader, creator: Uuid) -> Result<Code> {
        insert(&mut *self.writers.acquire().await?, header, Some(creator)).await
    }

    /// The room as it was last saved.
    pub(crate) async fn room(&self, code: Code) -> Result<Option<RoomState>> {
        let query = sqlx::query_as("SELECT code, state FROM rooms WHERE code = $1").bind(code.to_string());
        Ok(query.fetch_optional(&self.readers).await?.map(decode).transpose()?.map(|(_, state)| state))
    }

    /// Those changed most recently come first.
    pub(crate) async fn listed_rooms(&self, limit: i64) -> Result<Vec<(Code, RoomState)>> {
        let query = sqlx::query_as("SELECT code, state FROM rooms WHERE listed = 1 ORDER BY saved_at DESC LIMIT $1");
        query.bind(limit).fetch_all(&self.readers).await.map(readable)
    }

    /// Those changed most recently come first.
    pub(crate) async fn rooms_created_by(&self, player: Uuid, limit: i64) -> Result<Vec<(Code, RoomState)>> {
        let query =
            sqlx::query_as("SELECT code, state FROM rooms WHERE creator_id = $1 ORDER BY saved_at DESC LIMIT $2");
        query.bind(player.to_string()).bind(limit).fetch_all(&self.readers).await.map(readable)
    }

    /// Takes a sleeping room for `node`, and only then reads it. `None` if it is another node's, or gone.
    pub(crate) async fn take_room(&self, code: Code, node: Uuid, uptime_ms: Ms) -> Result<Option<StoredRoom>> {
        let mut tx = self.begin_write().await?;
        if !nodes::record_uptime(&mut tx, node, uptime_ms).await? {
            return Ok(None);
        }
        let row: Option<(i64, i64, i64, i64, String)> = sqlx::query_as(
            "UPDATE rooms SET node_id = $2, epoch = epoch + 1, saved_uptime_ms = $3
             WHERE code = $1 AND (node_id IS NULL OR node_id = $2) RETURNING epoch, format, ran_on_ms, journal_from, state",
        )
        .bind(code.to_string())
        .bind(node.to_string())
        .bind(uptime_ms as i64)
        .fetch_optional(&mut *tx)
        .await?;
        let Some((epoch, format, ran_on_ms, journal_from, state)) = row else { return Ok(None) };
        check_format(format)?;
        let runs: Vec<String> =
            sqlx::query_scalar("SELECT events FROM journal WHERE code = $1 AND position >= $2 ORDER BY position")
                .bind(code.to_string())
                .bind(journal_from)
                .fetch_all(&mut *tx)
                .await?;
        let mut journal = Vec::new();
        for run in runs {
            journal.extend(from_json::<Vec<TimedEvent>>(&run)?);
        }
        let tenure = Tenure { code, epoch };
        let room = StoredRoom {
            tenure,
            saved: from_json(&state)?,
            journal_from: journal_from as usize,
            journal,
            ran_on_ms: ran_on_ms.max(0) as Ms,
        };
        tx.commit().await?;
        Ok(Some(room))
    }

    pub(crate) async fn whereabouts(&self, code: Code) -> Result<Whereabouts> {
        let query = sqlx::query_scalar::<_, Option<String>>("SELECT node_id FROM rooms WHERE code = $1");
        Ok(match query.bind(code.to_string()).fetch_optional(&self.readers).await? {
            None => Whereabouts::Gone,
            Some(None) => Whereabouts::Asleep,
            Some(Some(node)) => Whereabouts::AwakeOn(parse(&node)?),
        })
    }

    /// Sleeping rooms whose clocks ought to be running. The order is random, so that nodes share them out.
    pub(crate) async fn interrupted_rooms(&self) -> Result<Vec<Code>> {
        let query =
            sqlx::query_scalar("SELECT code FROM rooms WHERE node_id IS NULL AND keep_ms IS NULL ORDER BY RANDOM()");
        query.fetch_all(&self.readers).await?.iter().map(|code: &String| parse(code)).collect()
    }

    /// Deletes sleeping rooms that nobody has come back to.
    pub(crate) async fn delete_abandoned_rooms(&self) -> Result<()> {
        let mut tx = self.begin_write().await?;
        let codes: Vec<String> =
            sqlx::query_scalar("DELETE FROM rooms WHERE node_id IS NULL AND saved_at + keep_ms <= $1 RETURNING code")
                .bind(now_ms())
                .fetch_all(&mut *tx)
                .await?;
        clear_journals(&mut tx, codes).await?;
        tx.commit().await
    }
}

pub(super) async fn insert(db: &mut AnyConnection, header: &RoomHeader, creator: Option<Uuid>) -> Result<Code> {
    // With 191 million codes, a second try is rare and a third all but unheard of.
    loop {
        let code = Code::random();
        let inserted = sqlx::query(
            "INSERT INTO rooms
               (code, format, creator_id, epoch, listed, saved_at, keep_ms, saved_uptime_ms, ran_on_ms, journal_from, state)
             VALUES ($1, $2, $3, 0, $4, $5, $6, 0, 0, 0, $7) ON CONFLICT DO NOTHING",
        )
        .bind(code.to_string())
        .bind(FORMAT)
        .bind(creator.map(|id| id.to_string()))
        .bind(header.listed())
        .bind(now_ms())
        .bind(header.keep_ms.map(|keep_ms| keep_ms as i64))
        .bind(to_json(&header.saved)?)
        .execute(&mut *db)
        .await?;
        if inserted.rows_affected() == 1 {
            return Ok(code);
        }
    }
}

/// Deletes the sleeping rooms that a player created, unless another person has a seat in them.
pub(super) async fn delete_unshared(db: &mut AnyConnection, creator: Uuid) -> Result<()> {
    let asleep = sqlx::query_as("SELECT code, state FROM rooms WHERE creator_id = $1 AND node_id IS NULL");
    let mut rooms = readable(asleep.bind(creator.to_string()).fetch_all(&mut *db).await?);
    rooms.retain(|(_, room)| room.seats.iter().all(|seat| seat.player.id == creator || seat.player.bot.is_some()));
    let rows = rooms.iter().map(|(code, _)| [Cell::text(code.to_string())]).collect();
    let deleted = bulk::run(db, "DELETE FROM rooms WHERE node_id IS NULL AND code IN ({rows}) RETURNING code", rows);
    let codes = deleted.await?.iter().map(|row| row.try_get(0)).collect::<Result<_>>()?;
    clear_journals(db, codes).await
}

pub(super) async fn clear_journals(db: &mut AnyConnection, codes: Vec<String>) -> Result<()> {
    let rows = codes.into_iter().map(|code| [Cell::text(code)]).collect();
    bulk::run(db, "DELETE FROM journal WHERE code IN ({rows})", rows).await.map(drop)
}

/// During an upgrade, a newer node's room must not spoil a whole list.
fn readable(rows: Vec<(String, String)>) -> Vec<(Code, RoomState)> {
    rows.into_iter().flat_map(decode).collect()
}

fn decode((code, state): (String, String)) -> Result<(Code, RoomState)> {
    Ok((parse(&code)?, from_json::<SavedRoom>(&state)?.state))
}
