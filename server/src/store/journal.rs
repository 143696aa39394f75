//! The journal: the events of games that are still being played, in chunks. A position counts a room's events over
//! all its games.

use sqlx::AnyConnection;
use uuid::Uuid;

use super::bulk::{self, Cell};
use super::{Result, Store};
use crate::base::RoomCode;

const APPEND: &str = "INSERT INTO journal (code, position, events) VALUES {rows}
    ON CONFLICT (code, position) DO UPDATE SET events = excluded.events";

/// Consecutive events of a game.
#[derive(Debug, Default)]
pub(crate) struct JournalChunk {
    position: usize,
    /// Their JSON, separated by commas.
    events: String,
}

impl JournalChunk {
    /// Appends events, the first of which is at `position`.
    pub(crate) fn push(&mut self, position: usize, json: &str) {
        if self.is_empty() {
            self.position = position;
        } else if !json.is_empty() {
            self.events.push(',');
        }
        self.events.push_str(json);
    }

    pub(super) fn extend(&mut self, later: &Self) {
        self.push(later.position, &later.events);
    }

    pub(super) fn is_empty(&self) -> bool {
        self.events.is_empty()
    }

    pub(crate) fn bytes(&self) -> usize {
        self.events.len()
    }

    pub(super) fn row(&self, code: RoomCode) -> [Cell; 3] {
        let events = ["[", &self.events, "]"].concat();
        [Cell::text(code.to_string()), Cell::integer(self.position as i64), Cell::text(events)]
    }
}

impl Store {
    /// How much waking the room would read. It is 0 if the room is awake.
    pub(crate) async fn sleeping_journal_bytes(&self, code: RoomCode) -> Result<usize> {
        let query = sqlx::query_scalar::<_, i64>(
            "SELECT CAST(COALESCE(SUM(octet_length(events)), 0) AS BIGINT)
             FROM rooms JOIN journal ON journal.code = rooms.code
             WHERE rooms.code = $1 AND node_id IS NULL AND position >= journal_from",
        );
        Ok(query.bind(code.to_string()).fetch_one(&self.readers).await? as usize)
    }

    /// Deletes the events of the games that the node's rooms have put away. Nobody reads them, so it needs no fence.
    pub(crate) async fn trim_journals(&self, node: Uuid) -> Result<()> {
        let trim = sqlx::query(
            "DELETE FROM journal WHERE (code, position) IN (
               SELECT journal.code, position FROM rooms JOIN journal ON journal.code = rooms.code
               WHERE node_id = $1 AND position < journal_from)",
        );
        trim.bind(node.to_string()).execute(&self.writers).await.map(drop)
    }
}

pub(super) async fn append(db: &mut AnyConnection, chunks: Vec<[Cell; 3]>) -> Result<()> {
    bulk::run(db, APPEND, chunks).await.map(drop)
}

/// Each chunk is a JSON array.
pub(super) async fn read(db: &mut AnyConnection, code: RoomCode, from_position: i64) -> Result<Vec<String>> {
    let query = sqlx::query_scalar("SELECT events FROM journal WHERE code = $1 AND position >= $2 ORDER BY position");
    query.bind(code.to_string()).bind(from_position).fetch_all(db).await
}

pub(super) async fn clear(db: &mut AnyConnection, codes: Vec<String>) -> Result<()> {
    let rows = codes.into_iter().map(|code| [Cell::text(code)]).collect();
    bulk::run(db, "DELETE FROM journal WHERE code IN ({rows})", rows).await.map(drop)
}
