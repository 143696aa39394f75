use std::io::{self, Write};

use base64::prelude::{BASE64_STANDARD, Engine as _};
use futures_util::TryStreamExt;
use serde_json::{Map, Value};
use sqlx::any::AnyRow;
use sqlx::{AssertSqlSafe, Row};

use super::tables::{Kind, TABLES, Table};
use super::{ArchiveError, Line, VERSION};
use crate::store::Store;
use crate::store::db::codec::now_ms;
use crate::store::games::replay::Replay;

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
    let mut values = Map::new();
    for (index, &(column, kind)) in table.columns.iter().enumerate() {
        let (column, value) = match kind {
            Kind::Integer | Kind::Flag => (column, row.try_get::<Option<i64>, _>(index)?.into()),
            Kind::Text | Kind::AddedText => (column, row.try_get::<Option<String>, _>(index)?.into()),
            Kind::Bytes => (column, BASE64_STANDARD.encode(row.try_get::<Vec<u8>, _>(index)?).into()),
            Kind::PackedEvents => {
                let replay = Replay::of_columns(row.try_get(index - 1)?, row.try_get(index)?);
                (table.columns[index - 1].0, replay.into_json()?.into())
            }
        };
        values.insert(column.to_owned(), value);
    }
    Ok(values)
}

fn write(output: &mut impl Write, line: &Line) -> io::Result<()> {
    serde_json::to_writer(&mut *output, line)?;
    output.write_all(b"\n")
}
