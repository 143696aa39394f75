use std::io::{self, Write};

use futures_util::TryStreamExt;
use serde_json::{Map, Value};
use sqlx::any::AnyRow;
use sqlx::{AssertSqlSafe, Row};

use super::tables::{Kind, TABLES, Table};
use super::{ArchiveError, Line, VERSION};
use crate::store::Store;
use crate::store::codec::now_ms;

impl Store {
    /// Streams one moment of the database, without holding up its writers. Returns the number of rows.
    pub(crate) async fn export(&self, mut output: impl Write) -> Result<u64, ArchiveError> {
        let mut tx = self.begin_read().await?;
        write(&mut output, &Line::LianliankanExport { version: VERSION })?;
        let mut rows = 0;
        for table in TABLES {
            let mut stream = sqlx::query(AssertSqlSafe(table.select(now_ms()))).fetch(tx.db());
            while let Some(row) = stream.try_next().await? {
                write(&mut output, &Line::Row { table: table.name.into(), values: values(table, &row)? })?;
                rows += 1;
            }
        }
        write(&mut output, &Line::End { rows })?;
        output.flush()?;
        Ok(rows)
    }
}

fn values(table: &Table, row: &AnyRow) -> sqlx::Result<Map<String, Value>> {
    let named = |(index, &(column, kind)): (usize, &(&str, Kind))| {
        let value: Value = match kind {
            Kind::Integer => row.try_get::<Option<i64>, _>(index)?.into(),
            Kind::Text => row.try_get::<Option<String>, _>(index)?.into(),
        };
        Ok((column.to_owned(), value))
    };
    table.columns.iter().enumerate().map(named).collect()
}

fn write(output: &mut impl Write, line: &Line) -> io::Result<()> {
    serde_json::to_writer(&mut *output, line)?;
    output.write_all(b"\n")
}
