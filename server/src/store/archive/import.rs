use std::io::BufRead;

use base64::prelude::{BASE64_STANDARD, Engine as _};
use lianliankan_migrations::backfills_after;
use serde_json::{Map, Value};
use sqlx::{AnyConnection, AssertSqlSafe};

use super::tables::{Kind, TABLES, Table};
use super::{ArchiveError, LAST_MIGRATIONS, Line, VERSION};
use crate::store::db::bulk::{self, Cell};
use crate::store::games::replay::pack;
use crate::store::rooms::members;
use crate::store::{Result, Store};

const ROWS_PER_STATEMENT: usize = 100;

type NumberedLine = Result<(u64, Line), ArchiveError>;

impl Store {
    /// Fills an empty database from an export, in one transaction. Returns the number of rows.
    pub(crate) async fn import(&self, input: impl BufRead) -> Result<u64, ArchiveError> {
        let mut lines = lines(input);
        let version = read_header(lines.next())?;
        // Unlike a server's transactions, this one may wait for its input as long as it takes.
        let mut tx = self.writers.begin().await?;
        check_empty(&mut tx).await?;
        let rows = insert_rows(&mut tx, &mut lines).await?;
        if let Some((number, _)) = lines.next().transpose()? {
            return Err(ArchiveError::Line { number, fault: "there is more after the end marker".into() });
        }
        backfill(&mut tx, version).await?;
        members::fill_in_all(&mut tx).await?;
        tx.commit().await?;
        Ok(rows)
    }
}

/// Returns the export's version.
fn read_header(first: Option<NumberedLine>) -> Result<u32, ArchiveError> {
    match first {
        Some(Ok((_, Line::LianliankanExport { version: version @ 1..=VERSION }))) => Ok(version),
        Some(Ok((_, Line::LianliankanExport { version }))) => Err(ArchiveError::Version(version)),
        Some(Err(error @ ArchiveError::Io(_))) => Err(error),
        _ => Err(ArchiveError::NotAnExport),
    }
}

/// The migrations ran while the database was still empty, so those that work on old rows have to run again.
async fn backfill(db: &mut AnyConnection, version: u32) -> Result<()> {
    let Some(&(_, last)) = LAST_MIGRATIONS.iter().find(|(earlier, _)| *earlier == version) else { return Ok(()) };
    for migration in backfills_after(last) {
        sqlx::raw_sql(migration.sql.clone()).execute(&mut *db).await?;
    }
    Ok(())
}

async fn check_empty(db: &mut AnyConnection) -> Result<(), ArchiveError> {
    for table in TABLES {
        let any_row = sqlx::query(AssertSqlSafe(format!("SELECT 1 FROM {} LIMIT 1", table.name)));
        if any_row.fetch_optional(&mut *db).await?.is_some() {
            return Err(ArchiveError::NotEmpty(table.name));
        }
    }
    Ok(())
}

/// Reads up to the end marker. Returns the number of rows.
async fn insert_rows(
    db: &mut AnyConnection,
    lines: &mut impl Iterator<Item = NumberedLine>,
) -> Result<u64, ArchiveError> {
    let (mut batch, mut rows) = (Batch { table: &TABLES[0], cells: Vec::new() }, 0);
    loop {
        let (number, line) = lines.next().ok_or(ArchiveError::Truncated)??;
        let bad = |fault| ArchiveError::Line { number, fault };
        match line {
            Line::Row { table: name, values } => {
                let table = TABLES.iter().find(|table| table.name == name);
                let table = table.ok_or_else(|| bad(format!("there is no table {name:?}")))?;
                if table.name != batch.table.name || batch.rows() == ROWS_PER_STATEMENT {
                    batch.insert(db).await?;
                    batch.table = table;
                }
                batch.push(values).map_err(bad)?;
                rows += 1;
            }
            Line::End { rows: written } if written == rows => break,
            Line::End { rows: written } => {
                return Err(bad(format!("{written} rows were exported, but the file has {rows}")));
            }
            Line::LianliankanExport { .. } => return Err(bad("another export begins here".into())),
        }
    }
    batch.insert(db).await?;
    Ok(rows)
}

/// Blank lines and a byte-order mark, which editors add, are passed over.
fn lines(input: impl BufRead) -> impl Iterator<Item = NumberedLine> {
    let parse = |number, bytes: &[u8]| {
        let text = bytes.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(bytes).trim_ascii();
        let damaged = |error: serde_json::Error| {
            let fault =
                if error.is_eof() { "it has been cut short".into() } else { format!("it is damaged ({error})") };
            ArchiveError::Line { number, fault }
        };
        (!text.is_empty()).then(|| serde_json::from_slice(text).map(|line| (number, line)).map_err(damaged))
    };
    (1..).zip(input.split(b'\n')).filter_map(move |(number, bytes)| match bytes {
        Ok(bytes) => parse(number, &bytes),
        Err(error) => Some(Err(error.into())),
    })
}

/// Rows of one table, to be inserted together.
struct Batch {
    table: &'static Table,
    cells: Vec<Cell>,
}

impl Batch {
    fn rows(&self) -> usize {
        self.cells.len() / self.table.columns.len()
    }

    fn push(&mut self, mut values: Map<String, Value>) -> Result<(), String> {
        for &(column, kind) in self.table.columns {
            let mut value = || values.remove(column).ok_or_else(|| format!("`{column}` is missing"));
            let cell = match kind {
                Kind::Integer => serde_json::from_value(value()?).map(Cell::Integer),
                Kind::Flag => serde_json::from_value(value().unwrap_or(0.into())).map(Cell::Integer),
                Kind::Text => serde_json::from_value(value()?).map(Cell::Text),
                Kind::AddedText => serde_json::from_value(value().unwrap_or_default()).map(Cell::Text),
                Kind::Bytes => serde_json::from_value(value()?)
                    .and_then(|text: String| BASE64_STANDARD.decode(text).map_err(serde::de::Error::custom))
                    .map(Cell::Bytes),
                Kind::PackedEvents => Ok(self.pack_last_cell()?),
            };
            self.cells.push(cell.map_err(|error| format!("`{column}` has an {error}"))?);
        }
        values.keys().next().map_or(Ok(()), |extra| Err(format!("there is no column {extra:?}")))
    }

    /// Leaves that cell empty.
    fn pack_last_cell(&mut self) -> Result<Cell, String> {
        let Some(Cell::Text(Some(json))) = self.cells.last_mut() else { return Err("`events` is null".into()) };
        pack(&std::mem::take(json)).map(Cell::Bytes).map_err(|error| error.to_string())
    }

    async fn insert(&mut self, db: &mut AnyConnection) -> Result<()> {
        let columns = self.table.column_names().collect::<Vec<_>>();
        let sql = format!("INSERT INTO {} ({}) VALUES {{rows}}", self.table.name, columns.join(", "));
        bulk::run_flat(db, &sql, columns.len(), std::mem::take(&mut self.cells)).await.map(drop)
    }
}
