//! From a player to the rooms that name them. The saver keeps it in step with the rooms' headers.

use std::collections::BTreeSet;

use chrono::{DateTime, Utc};
use lianliankan_shared::room::SavedRoom;
use sqlx::AnyConnection;
use uuid::Uuid;

use super::ownership::SET_ASIDE;
use crate::base::RoomCode;
use crate::store::db::bulk::{self, Cell};
use crate::store::db::codec::{from_json, instant, now_ms, parse, to_json};
use crate::store::{Result, Store, Transaction};

const MAX_SEATED_ROOMS: i64 = 50;
const ROOMS_PER_PAGE: i64 = 500;
const INSERT: &str = "WITH named (code, player_id, holds_seat) AS (VALUES {rows})
    INSERT INTO room_members (code, player_id, holds_seat)
    SELECT code, player_id, holds_seat FROM named WHERE EXISTS (SELECT 1 FROM rooms WHERE rooms.code = named.code)
    ON CONFLICT DO NOTHING";

/// Someone whom a room names.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Member {
    player: Uuid,
    holds_seat: bool,
}

/// A room in which a player held a seat when it was last saved.
pub(crate) struct SeatedRoom {
    pub(crate) code: RoomCode,
    pub(crate) saved: SavedRoom,
    pub(crate) saved_at: DateTime<Utc>,
    pub(crate) is_awake: bool,
}

impl Member {
    pub(crate) fn all_of(room: &SavedRoom) -> Vec<Self> {
        let people: BTreeSet<Uuid> = room.state.named_people().collect();
        people.into_iter().map(|player| Self { player, holds_seat: room.held_seat(player).is_some() }).collect()
    }
}

impl Store {
    /// Finishes the migration that asked for it. The first release stored no members.
    pub(crate) async fn backfill_members_once(&self) -> Result<()> {
        let mut tx = self.begin_write().await?;
        let claim = sqlx::query("DELETE FROM pending_backfills WHERE name = 'room_members'");
        if claim.execute(tx.db()).await?.rows_affected() > 0 {
            fill_in_all(tx.db()).await?;
        }
        tx.commit().await
    }

    /// The most recently changed rooms come first.
    pub(crate) async fn rooms_seating(&self, player: Uuid) -> Result<Vec<SeatedRoom>> {
        rooms_seating(&mut *self.readers.acquire().await?, player).await
    }

    pub(crate) async fn rooms_naming(&self, player: Uuid) -> Result<Vec<RoomCode>> {
        let query = sqlx::query_scalar("SELECT code FROM room_members WHERE player_id = $1 LIMIT $2");
        let codes: Vec<String> = query.bind(player.to_string()).bind(ROOMS_PER_PAGE).fetch_all(&self.readers).await?;
        codes.iter().map(|code| parse(code)).collect()
    }

    /// Some of the erased players who are still named by a room that is asleep or on `node`.
    pub(crate) async fn erased_members(&self, node: Uuid) -> Result<Vec<(RoomCode, Uuid)>> {
        let query = sqlx::query_as(
            "SELECT rooms.code, player_id FROM room_members JOIN rooms ON rooms.code = room_members.code
             WHERE COALESCE(node_id, $1) = $1 AND NOT EXISTS (SELECT 1 FROM players WHERE id = player_id) LIMIT $2",
        );
        let rows: Vec<(String, String)> =
            query.bind(node.to_string()).bind(ROOMS_PER_PAGE).fetch_all(&self.readers).await?;
        rows.iter().map(|(code, player)| Ok((parse(code)?, parse(player)?))).collect()
    }
}

impl Transaction {
    pub(crate) async fn rooms_seating(&mut self, player: Uuid) -> Result<Vec<SeatedRoom>> {
        rooms_seating(self.db(), player).await
    }

    /// Takes the player's name out of stored rooms, even if no server is running. A seat is freed when its room wakes.
    pub(crate) async fn erase_from_sleeping_rooms(&mut self, player: Uuid) -> Result<()> {
        let query = sqlx::query_as(
            "SELECT code, state FROM rooms WHERE COALESCE(node_id, $2) = $2
               AND code IN (SELECT code FROM room_members WHERE player_id = $1)",
        );
        let rooms: Vec<(String, String)> = query.bind(player.to_string()).bind(SET_ASIDE).fetch_all(self.db()).await?;
        for (code, before) in rooms {
            // A room that is set aside may be unreadable, and that must not stop the erasure.
            let Ok(mut room) = from_json::<SavedRoom>(&before) else { continue };
            room.state.forget(player);
            // If the room has been woken and saved meanwhile, its node erases the name.
            let save = sqlx::query("UPDATE rooms SET state = $3 WHERE code = $1 AND state = $2");
            save.bind(code).bind(before).bind(to_json(&room)?).execute(self.db()).await?;
        }
        Ok(())
    }
}

/// Works out the members of all rooms from their states, after an import or an upgrade.
pub(in crate::store) async fn fill_in_all(db: &mut AnyConnection) -> Result<()> {
    let mut after = String::new();
    loop {
        let query = sqlx::query_as("SELECT code, state FROM rooms WHERE code > $1 ORDER BY code LIMIT $2");
        let page: Vec<(String, String)> = query.bind(after).bind(ROOMS_PER_PAGE).fetch_all(&mut *db).await?;
        let Some((last, _)) = page.last() else { return Ok(()) };
        after = last.clone();
        let members =
            |(code, state): &(String, String)| -> Result<_> { Ok((parse(code)?, Member::all_of(&from_json(state)?))) };
        // A room that cannot be read is set aside when it is next woken.
        insert(db, &page.iter().flat_map(members).collect::<Vec<_>>()).await?;
    }
}

pub(in crate::store) async fn replace(db: &mut AnyConnection, rooms: &[(RoomCode, Vec<Member>)]) -> Result<()> {
    let codes = rooms.iter().map(|(code, _)| [Cell::text(code.to_string())]).collect();
    bulk::run(db, "DELETE FROM room_members WHERE code IN ({rows})", codes).await?;
    insert(db, rooms).await
}

pub(in crate::store) async fn insert(db: &mut AnyConnection, rooms: &[(RoomCode, Vec<Member>)]) -> Result<()> {
    let row = |code: &RoomCode, Member { player, holds_seat }: &Member| {
        [Cell::text(code.to_string()), Cell::text(player.to_string()), Cell::integer(i64::from(*holds_seat))]
    };
    let rows = rooms.iter().flat_map(|(code, members)| members.iter().map(move |member| row(code, member)));
    bulk::run(db, INSERT, rows.collect()).await.map(drop)
}

/// Leaves out rooms that are set aside, or only waiting to be swept.
async fn rooms_seating(db: &mut AnyConnection, player: Uuid) -> Result<Vec<SeatedRoom>> {
    type Row = (String, String, i64, Option<String>);
    let query = sqlx::query_as(
        "SELECT rooms.code, state, saved_at, node_id FROM room_members JOIN rooms ON rooms.code = room_members.code
         WHERE player_id = $1 AND holds_seat = 1 AND (node_id IS NOT NULL OR keep_ms IS NULL OR saved_at + keep_ms > $2)
           AND node_id IS DISTINCT FROM $4
         ORDER BY saved_at DESC LIMIT $3",
    );
    let query = query.bind(player.to_string()).bind(now_ms()).bind(MAX_SEATED_ROOMS).bind(SET_ASIDE);
    let rows: Vec<Row> = query.fetch_all(db).await?;
    let room = |(code, state, saved_at, node): Row| -> Result<_> {
        let (saved, saved_at) = (from_json(&state)?, instant(saved_at));
        Ok(SeatedRoom { code: parse(&code)?, saved, saved_at, is_awake: node.is_some() })
    };
    // One damaged room must not spoil the whole list.
    Ok(rows.into_iter().flat_map(room).collect())
}
