//! The journal: the events of games that are still being played, in chunks. A position counts a room's events over
//! all its games.

use std::sync::atomic::{AtomicI64, Ordering};

use sqlx::{AnyConnection, AssertSqlSafe};

use crate::base::RoomCode;
use crate::store::db::bulk::{self, Cell};
use crate::store::{Engine, Result, Store, Transaction};

const APPEND: &str = "INSERT INTO journal (code, position, events) VALUES {rows}
    ON CONFLICT (code, position) DO UPDATE SET events = excluded.events";

const TRIM: &str = "DELETE FROM journal WHERE position < (SELECT journal_from FROM rooms WHERE code = journal.code)";
const FEWEST_TRIMMED: usize = 16;

/// A `rowid`. It need not be right, only move on.
static TRIMMED_UP_TO: AtomicI64 = AtomicI64::new(0);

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

    pub(in crate::store) fn extend(&mut self, later: &Self) {
        self.push(later.position, &later.events);
    }

    pub(in crate::store) fn is_empty(&self) -> bool {
        self.events.is_empty()
    }

    pub(crate) fn bytes(&self) -> usize {
        self.events.len()
    }

    pub(in crate::store) fn row(&self, code: RoomCode) -> [Cell; 3] {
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
}

impl Transaction {
    /// Deletes events of games that have been put away, at the pace at which `added` chunks came. `put_away` has the
    /// rooms that did so just now. Nobody reads such events, so it needs no fence.
    pub(in crate::store) async fn trim_journals(&mut self, put_away: Vec<RoomCode>, added: usize) -> Result<()> {
        if self.engine == Engine::Postgres {
            let rows = put_away.iter().map(|code| [Cell::text(code.to_string())]).collect();
            return bulk::run(self.db(), &format!("{TRIM} AND code IN ({{rows}})"), rows).await.map(drop);
        }
        // SQLite rewrites every page that it touches, and a game's chunks lie on as many pages. So rather than game by
        // game, or all at once, it goes round the table a few pages at a time, a little faster than that grows.
        let (after, limit) = (TRIMMED_UP_TO.load(Ordering::Relaxed), (added + added / 2 + FEWEST_TRIMMED) as i64);
        let slice = "SELECT COUNT(*), COALESCE(MAX(rowid), 0) FROM
            (SELECT rowid FROM journal WHERE rowid > $1 ORDER BY rowid LIMIT $2)";
        let (rows, last): (i64, i64) = sqlx::query_as(slice).bind(after).bind(limit).fetch_one(self.db()).await?;
        TRIMMED_UP_TO.store(if rows < limit { 0 } else { last }, Ordering::Relaxed);
        let trim = sqlx::query(AssertSqlSafe(format!("{TRIM} AND rowid > $1 AND rowid <= $2")));
        trim.bind(after).bind(last).execute(self.db()).await.map(drop)
    }
}

pub(in crate::store) async fn append(db: &mut AnyConnection, chunks: Vec<[Cell; 3]>) -> Result<()> {
    bulk::run(db, APPEND, chunks).await.map(drop)
}

/// Each chunk is a JSON array.
pub(in crate::store) async fn read(db: &mut AnyConnection, code: RoomCode, from_position: i64) -> Result<Vec<String>> {
    let query = sqlx::query_scalar("SELECT events FROM journal WHERE code = $1 AND position >= $2 ORDER BY position");
    query.bind(code.to_string()).bind(from_position).fetch_all(db).await
}

pub(in crate::store) async fn clear(db: &mut AnyConnection, codes: Vec<String>) -> Result<()> {
    let rows = codes.into_iter().map(|code| [Cell::text(code)]).collect();
    bulk::run(db, "DELETE FROM journal WHERE code IN ({rows})", rows).await.map(drop)
}
