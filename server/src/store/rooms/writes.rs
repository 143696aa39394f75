//! Writing what many rooms have done, in a few statements.

use std::collections::HashSet;

use uuid::Uuid;

use super::journal::{self, JournalChunk};
use super::members;
use super::ownership::SET_ASIDE;
use crate::base::RoomCode;
use crate::store::db::bulk::{self, Cell};
use crate::store::db::codec::{now_ms, parse, to_json};
use crate::store::{Engine, FORMAT, FeedItem, FinishedGame, Member, Ownership, Result, RoomHeader, Transaction};

const DELETE_ROOMS: &str = "DELETE FROM rooms WHERE code IN ({rows})";
const SAVE_HEADERS: &str = "
    WITH saved (code, format, listed, finished, saved_at, keep_ms, uptime_ms, state, journal_from, stays_awake)
      AS (VALUES {rows})
    UPDATE rooms SET format = saved.format, listed = saved.listed, finished = saved.finished, saved_at = saved.saved_at,
      keep_ms = saved.keep_ms, saved_uptime_ms = saved.uptime_ms, ran_on_ms = 0, state = saved.state,
      journal_from = COALESCE(saved.journal_from, rooms.journal_from),
      node_id = CASE WHEN stays_awake = 1 THEN node_id END
    FROM saved WHERE rooms.code = saved.code";
/// About that of a duel's.
const HEADER_BYTES: usize = 2_000;

/// What one room has to store. Writing it twice does no harm, so a commit whose answer was lost can be repeated.
#[derive(Debug, Default)]
pub(crate) struct RoomWrite {
    pub(crate) header: Option<Box<RoomHeader>>,
    /// The events before this position are those of games that have been put away. It comes with a header.
    pub(crate) journal_from: Option<usize>,
    /// Only if they have changed. They come with a header.
    pub(crate) members: Option<Vec<Member>>,
    /// The feed is to tell of the room. It comes with a header.
    pub(crate) has_opened: bool,
    pub(crate) events: JournalChunk,
    pub(crate) result: Option<FinishedGame>,
    pub(crate) then: AfterWrite,
}

/// What becomes of the room.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum AfterWrite {
    #[default]
    StayAwake,
    Sleep,
    Delete,
    /// Kept as it is stored, but out of use until a server next starts.
    SetAside,
}

impl RoomWrite {
    pub(crate) fn is_empty(&self) -> bool {
        self.header.is_none() && self.events.is_empty() && self.result.is_none()
    }

    /// Roughly.
    pub(crate) fn bytes(&self) -> usize {
        let result = self.result.as_ref().map_or(0, |game| game.packed_events.len());
        HEADER_BYTES * usize::from(self.header.is_some()) + self.events.bytes() + result
    }

    /// Becomes the one write that has the effect of both.
    pub(crate) fn merge(&mut self, later: Self) {
        if later.journal_from.is_some() || self.events.is_empty() {
            self.events = later.events;
        } else {
            self.events.extend(&later.events);
        }
        self.journal_from = later.journal_from.or(self.journal_from);
        self.header = later.header.or(self.header.take());
        self.members = later.members.or(self.members.take());
        self.has_opened |= later.has_opened;
        self.result = later.result.or(self.result.take());
        if later.then != AfterWrite::StayAwake {
            self.then = later.then;
        }
    }
}

impl Transaction {
    /// Locks the rooms that are still owned as `owned` says, so that they stay so until the commit. Returns the rest.
    pub(crate) async fn fence(&mut self, node: Uuid, owned: Vec<Ownership>) -> Result<HashSet<Ownership>> {
        // A SQLite file has one server, so nobody can take its rooms.
        if self.engine == Engine::Sqlite {
            return Ok(HashSet::new());
        }
        let codes: Vec<String> = owned.iter().map(|ownership| ownership.code.to_string()).collect();
        let held: Vec<(String, i64)> = sqlx::query_as(
            "SELECT code, epoch FROM rooms WHERE code = ANY(string_to_array($1, ' ')) AND node_id = $2 FOR UPDATE",
        )
        .bind(codes.join(" "))
        .bind(node.to_string())
        .fetch_all(self.db())
        .await?;
        let mut lost = HashSet::from_iter(owned);
        for (code, epoch) in held {
            lost.remove(&Ownership { code: parse(&code)?, epoch });
        }
        Ok(lost)
    }

    /// Writes all but their results.
    pub(crate) async fn write_rooms(&mut self, writes: &[(Ownership, &RoomWrite)]) -> Result<()> {
        let (mut deleted, mut headers, mut members, mut chunks) = (Vec::new(), Vec::new(), Vec::new(), Vec::new());
        for &(Ownership { code, .. }, write) in writes {
            if write.then == AfterWrite::Delete {
                deleted.push(code.to_string());
                continue;
            }
            if let Some(header) = &write.header {
                headers.push(header_row(code, header, write)?);
            }
            if write.has_opened {
                self.announce(FeedItem::Room { code: code.to_string() });
            }
            members.extend(write.members.clone().map(|members| (code, members)));
            if !write.events.is_empty() {
                chunks.push(write.events.row(code));
            }
        }
        let deleted_rows = deleted.iter().map(|code| [Cell::text(code.clone())]).collect();
        bulk::run(self.db(), DELETE_ROOMS, deleted_rows).await?;
        journal::clear(self.db(), deleted).await?;
        bulk::run(self.db(), SAVE_HEADERS, headers).await?;
        for (ownership, _) in writes.iter().filter(|(_, write)| write.then == AfterWrite::SetAside) {
            let set_aside = sqlx::query("UPDATE rooms SET node_id = $2, listed = 0 WHERE code = $1");
            set_aside.bind(ownership.code.to_string()).bind(SET_ASIDE).execute(self.db()).await?;
        }
        members::replace(self.db(), &members).await?;
        let put_away = writes.iter().filter(|(_, write)| write.journal_from.is_some()).map(|(owned, _)| owned.code);
        self.trim_journals(put_away.collect(), chunks.len()).await?;
        journal::append(self.db(), chunks).await
    }
}

fn header_row(code: RoomCode, header: &RoomHeader, write: &RoomWrite) -> Result<[Cell; 10]> {
    Ok([
        Cell::text(code.to_string()),
        Cell::integer(FORMAT),
        Cell::integer(i64::from(header.listed)),
        Cell::integer(i64::from(header.saved.state.is_over())),
        Cell::integer(now_ms()),
        Cell::integer(header.keep_ms()),
        Cell::integer(header.saved_at.as_ms() as i64),
        Cell::text(to_json(&header.saved)?),
        Cell::integer(write.journal_from.map(|position| position as i64)),
        Cell::integer(i64::from(write.then == AfterWrite::StayAwake)),
    ])
}
