//! Writes what many rooms have done, in one transaction.

use std::collections::{BTreeMap, HashSet};

use lianliankan_shared::Ms;
use lianliankan_shared::room::GameRecord;
use lianliankan_shared::wire::Standing;
use sqlx::{AnyConnection, AssertSqlSafe};
use uuid::Uuid;

use super::codec::{now_ms, parse, placeholders, to_json};
use super::rooms::clear_journal;
use super::{Code, Engine, FORMAT, Lock, Result, RoomHeader, Store, Tenure, nodes, results};

/// Rows go in statements of these sizes, largest first, so that there are only a few texts to prepare.
const ROWS_PER_STATEMENT: [usize; 3] = [64, 8, 1];

/// What one room has to store. Writing it twice does no harm, so a commit whose answer was lost can be repeated.
#[derive(Debug, Default)]
pub(crate) struct RoomWrite {
    pub(crate) header: Option<Box<RoomHeader>>,
    /// The stored events are those of a game that has been put away.
    pub(crate) clear_journal: bool,
    pub(crate) run: Run,
    pub(crate) result: Option<Box<GameRecord>>,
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
    /// Appends events, the first of which is number `position` of its game.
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
        if later.clear_journal {
            (self.clear_journal, self.run) = (true, Run::default());
        }
        self.run.push(later.run.position, &later.run.events);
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
        let held = || writes.iter().filter(|(tenure, _)| !fenced.contains(tenure));
        for (tenure, write) in held() {
            write_row(&mut tx, tenure.code, write).await?;
        }
        let kept = held().filter(|(_, write)| !write.run.events.is_empty() && write.fate != Fate::Delete);
        append_runs(&mut tx, &kept.map(|(tenure, write)| (tenure.code, &write.run)).collect::<Vec<_>>()).await?;

        let mut standings = BTreeMap::new();
        for (&tenure, record) in held().filter_map(|(tenure, write)| Some((tenure, write.result.as_ref()?))) {
            if standings.is_empty() {
                Lock::Results.take(&mut tx).await?;
            }
            standings.insert(tenure, results::commit(&mut tx, record).await?);
        }
        tx.commit().await?;
        Ok(Written { standings, fenced })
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

async fn write_row(db: &mut AnyConnection, code: Code, write: &RoomWrite) -> Result<()> {
    if write.clear_journal || write.fate == Fate::Delete {
        clear_journal(db, &code.to_string()).await?;
    }
    let statement = match (&write.header, write.fate) {
        (_, Fate::Delete) => sqlx::query("DELETE FROM rooms WHERE code = $1").bind(code.to_string()),
        (Some(header), fate) => sqlx::query(
            "UPDATE rooms SET format = $2, listed = $3, saved_at = $4, keep_ms = $5, saved_uptime_ms = $6, ran_on_ms = 0,
               state = $7, node_id = CASE WHEN $8 = 1 THEN node_id END
             WHERE code = $1",
        )
        .bind(code.to_string())
        .bind(FORMAT)
        .bind(header.listed())
        .bind(now_ms())
        .bind(header.keep_ms.map(|keep_ms| keep_ms as i64))
        .bind(header.uptime_ms as i64)
        .bind(to_json(&header.saved)?)
        .bind(i64::from(fate == Fate::StayAwake)),
        (None, _) => return Ok(()),
    };
    statement.execute(db).await.map(drop)
}

async fn append_runs(db: &mut AnyConnection, mut runs: &[(Code, &Run)]) -> Result<()> {
    for size in ROWS_PER_STATEMENT {
        let statements = runs.chunks_exact(size);
        runs = statements.remainder();
        for rows in statements {
            let upsert = sqlx::query(AssertSqlSafe(format!(
                "INSERT INTO journal (code, position, events) VALUES {}
                 ON CONFLICT (code, position) DO UPDATE SET events = excluded.events",
                placeholders(size, 3)
            )));
            let bound = rows.iter().fold(upsert, |upsert, (code, run)| {
                upsert.bind(code.to_string()).bind(run.position as i64).bind(format!("[{}]", run.events))
            });
            bound.execute(&mut *db).await?;
        }
    }
    Ok(())
}
