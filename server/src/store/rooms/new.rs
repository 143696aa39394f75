//! Rooms that are made many at a time, and are awake from the start.

use std::collections::{BTreeMap, HashSet};

use sqlx::Row;
use sqlx::any::AnyRow;
use uuid::Uuid;

use super::members;
use super::ownership::SET_ASIDE;
use crate::base::RoomCode;
use crate::store::db::bulk::{self, Cell};
use crate::store::db::codec::{now_ms, parse, to_json};
use crate::store::{FORMAT, Member, Ownership, Result, RoomHeader, Store, Transaction};

const FIRST_EPOCH: i64 = 1;
const INSERT: &str = "WITH made (code, format, node_id, epoch, saved_at, uptime_ms, state) AS (VALUES {rows})
    INSERT INTO rooms (code, format, node_id, epoch, saved_at, saved_uptime_ms, state, listed, ran_on_ms, journal_from)
    SELECT made.*, 0, 0, 0 FROM made WHERE true ON CONFLICT DO NOTHING RETURNING code";

impl Store {
    /// Those of `codes` that are counting down or playing, or whose result may not be stored yet.
    pub(crate) async fn running_rooms(&self, codes: Vec<String>) -> Result<HashSet<RoomCode>> {
        let rows = codes.into_iter().map(|code| [Cell::text(code)]).collect();
        let select = format!(
            "SELECT code FROM rooms WHERE keep_ms IS NULL AND node_id IS DISTINCT FROM '{SET_ASIDE}'
               AND code IN ({{rows}})"
        );
        codes_in(bulk::run(&mut *self.readers.acquire().await?, &select, rows).await?)
    }
}

impl Transaction {
    /// Stores rooms whose clocks are running, as `node`'s own. Returns its holds on them, in the same order.
    pub(crate) async fn create_awake_rooms(&mut self, node: Uuid, headers: &[RoomHeader]) -> Result<Vec<Ownership>> {
        let mut codes = BTreeMap::new();
        // Of so many codes, one may well be taken.
        while codes.len() < headers.len() {
            let unplaced = (0..headers.len()).filter(|index| !codes.contains_key(index));
            let drawn: BTreeMap<RoomCode, usize> = unplaced.map(|index| (RoomCode::random(), index)).collect();
            let rows = drawn.iter().map(|(&code, &index)| row(code, node, &headers[index])).collect::<Result<_>>()?;
            let inserted = codes_in(bulk::run(self.db(), INSERT, rows).await?)?;
            codes.extend(drawn.into_iter().filter(|(code, _)| inserted.contains(code)).map(|(code, at)| (at, code)));
        }
        let named = codes.values().zip(headers).map(|(&code, header)| (code, Member::all_of(&header.saved)));
        members::insert(self.db(), &named.collect::<Vec<_>>()).await?;
        Ok(codes.into_values().map(|code| Ownership { code, epoch: FIRST_EPOCH }).collect())
    }
}

fn row(code: RoomCode, node: Uuid, header: &RoomHeader) -> Result<[Cell; 7]> {
    Ok([
        Cell::text(code.to_string()),
        Cell::integer(FORMAT),
        Cell::text(node.to_string()),
        Cell::integer(FIRST_EPOCH),
        Cell::integer(now_ms()),
        Cell::integer(header.saved_at.as_ms() as i64),
        Cell::text(to_json(&header.saved)?),
    ])
}

fn codes_in(rows: Vec<AnyRow>) -> Result<HashSet<RoomCode>> {
    rows.iter().map(|row| parse(row.try_get(0)?)).collect()
}
