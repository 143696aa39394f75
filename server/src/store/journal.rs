//! Writes what many rooms have done, in one transaction.

use std::collections::{BTreeMap, HashSet};

use lianliankan_shared::Ms;
use lianliankan_shared::wire::Standing;
use sqlx::AnyConnection;
use uuid::Uuid;

use super::bulk::{self, Cell};
use super::codec::{now_ms, parse, to_json};
use super::rooms::clear_journals;
use super::{Code, Engine, FORMAT, FinishedGame, Lock, Result, RoomHeader, Store, Tenure, nodes, results};

const DELETE_ROOMS: &str = "DELETE FROM rooms WHERE code IN ({rows})";
const SAVE_HEADERS: &str = "
    WITH saved (code, format, listed, saved_at, keep_ms, uptime_ms, state, journal_from, stays_awake) AS (VALUES {rows})
    UPDATE rooms SET format = saved.format, listed = saved.listed, saved_at = saved.saved_at, keep_ms = saved.keep_ms,
      saved_uptime_ms = saved.uptime_ms, ran_on_ms = 0, state = saved.state,
      journal_from = COALESCE(saved.journal_from, rooms.journal_from),
      node_id = CASE WHEN stays_awake = 1 THEN node_id END
    FROM saved WHERE rooms.code = saved.code";
const APPEND_RUNS: &str = "INSERT INTO journal (code, position, events) VALUES {rows}
    ON CONFLICT (code, position) DO UPDATE SET events = excluded.events";

/// What one room has to store. Writing it twice does no harm, so a commit whose answer was lost can be repeated.
#[derive(Debug, Default)]
pub(crate) struct RoomWrite {
    pub(crate) header: Option<Box<RoomHeader>>,
    /// The events before this position are those of games that have been put away. It comes with a header.
    pub(crate) journal_from: Option<usize>,
    pub(crate) run: Run,
    pub(crate) result: Option<FinishedGame>,
    pub(crate) fate: Fate,
}

/// Consecutive events of a game.
#[derive(Debug, Default)]
pub(crate) struct Run {
    position: usize,
    /// Their JSON, separated by commas.
    events: String,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Fate {
    #[default]
    StayAwake,
    Sleep,
    Delete,
}

impl Run {
    /// Appends events, the first of which is number `position` of its room.
    pub(crate) fn push(&mut self, position: usize, json: &str) {
        if self.events.is_empty() {
            self.position = position;
        } else if !json.is_empty() {
            self.events.push(',');
        }
        self.events.push_str(json);
    }
}

impl RoomWrite {
    pub(crate) fn is_empty(&self) -> bool {
        self.header.is_none() && self.run.events.is_empty() && self.result.is_none()
    }

    /// Becomes the one write that has the effect of both.
    pub(crate) fn merge(&mut self, later: Self) {
        if later.journal_from.is_some() || self.run.events.is_empty() {
            self.run = later.run;
        } else {
            self.run.push(later.run.position, &later.run.events);
        }
        self.journal_from = later.journal_from.or(self.journal_from);
        self.header = later.header.or(self.header.take());
        self.result = later.result.or(self.result.take());
        self.fate = later.fate;
    }
}

/// What came of a batch.
#[derive(Debug, Default)]
pub(crate) struct Written {
    /// Of the games that it finished.
    pub(crate) standings: BTreeMap<Tenure, Vec<Standing>>,
    /// Rooms that are no longer this node's. Nothing of theirs was written.
    pub(crate) fenced: HashSet<Tenure>,
}

impl Store {
    pub(crate) async fn write_rooms(
        &self,
        node: Uuid,
        uptime_ms: Ms,
        writes: &BTreeMap<Tenure, RoomWrite>,
    ) -> Result<Written> {
        let mut tx = self.begin_write().await?;
        nodes::record_uptime(&mut tx, node, uptime_ms).await?;
        let fenced = match self.engine {
            // A SQLite file has one server, so nobody can take its rooms.
            Engine::Sqlite => HashSet::new(),
            Engine::Postgres => fence(&mut tx, node, writes.keys().copied().collect()).await?,
        };
        let mut changes = Changes::default();
        for (&tenure, write) in writes.iter().filter(|(tenure, _)| !fenced.contains(tenure)) {
            changes.add(tenure, write)?;
        }
        let standings = changes.write(&mut tx).await?;
        tx.commit().await?;
        Ok(Written { standings, fenced })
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

/// Locks the rooms of the `tenures` that still hold, so that they hold until the commit. Returns the rest.
async fn fence(db: &mut AnyConnection, node: Uuid, mut tenures: HashSet<Tenure>) -> Result<HashSet<Tenure>> {
    let codes: Vec<String> = tenures.iter().map(|tenure| tenure.code.to_string()).collect();
    let held: Vec<(String, i64)> = sqlx::query_as(
        "SELECT code, epoch FROM rooms WHERE code = ANY(string_to_array($1, ' ')) AND node_id = $2 FOR UPDATE",
    )
    .bind(codes.join(" "))
    .bind(node.to_string())
    .fetch_all(db)
    .await?;
    for (code, epoch) in held {
        tenures.remove(&Tenure { code: parse(&code)?, epoch });
    }
    Ok(tenures)
}

/// A batch, sorted by statement.
#[derive(Default)]
struct Changes<'a> {
    deleted: Vec<String>,
    headers: Vec<[Cell; 9]>,
    runs: Vec<[Cell; 3]>,
    results: Vec<(Tenure, &'a FinishedGame)>,
}

impl<'a> Changes<'a> {
    fn add(&mut self, tenure: Tenure, write: &'a RoomWrite) -> Result<()> {
        let code = tenure.code;
        self.results.extend(write.result.as_ref().map(|game| (tenure, game)));
        if write.fate == Fate::Delete {
            self.deleted.push(code.to_string());
            return Ok(());
        }
        if let Some(header) = &write.header {
            self.headers.push(header_row(code, header, write)?);
        }
        let Run { position, events } = &write.run;
        if !events.is_empty() {
            let events = ["[", events, "]"].concat();
            self.runs.push([Cell::text(code.to_string()), Cell::integer(*position as i64), Cell::text(events)]);
        }
        Ok(())
    }

    /// Returns the standings of the games that have finished.
    async fn write(self, db: &mut AnyConnection) -> Result<BTreeMap<Tenure, Vec<Standing>>> {
        let rooms = self.deleted.iter().map(|code| [Cell::text(code.clone())]).collect();
        bulk::run(db, DELETE_ROOMS, rooms).await?;
        clear_journals(db, self.deleted).await?;
        bulk::run(db, SAVE_HEADERS, self.headers).await?;
        bulk::run(db, APPEND_RUNS, self.runs).await?;
        if self.results.is_empty() {
            return Ok(BTreeMap::new());
        }
        Lock::Results.take(db).await?;
        let (tenures, games): (Vec<_>, Vec<_>) = self.results.into_iter().unzip();
        Ok(tenures.into_iter().zip(results::commit(db, &games).await?).collect())
    }
}

fn header_row(code: Code, header: &RoomHeader, write: &RoomWrite) -> Result<[Cell; 9]> {
    Ok([
        Cell::text(code.to_string()),
        Cell::integer(FORMAT),
        Cell::integer(header.listed()),
        Cell::integer(now_ms()),
        Cell::integer(header.keep_ms.map(|keep_ms| keep_ms as i64)),
        Cell::integer(header.uptime_ms as i64),
        Cell::text(to_json(&header.saved)?),
        Cell::integer(write.journal_from.map(|position| position as i64)),
        Cell::integer(i64::from(write.fate == Fate::StayAwake)),
    ])
}
