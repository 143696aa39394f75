//! Statements about many rows at once. A round trip costs far more than a row does, even to SQLite.

use std::fmt::Write;

use chrono::{DateTime, Utc};
use sqlx::any::AnyRow;
use sqlx::{AnyConnection, AssertSqlSafe};

use crate::store::Result;

/// SQLite looks each parameter up in a list, so longer statements would cost more a row, not less.
const MAX_ROWS: usize = 64;

/// PostgreSQL needs even a null to have its column's type.
pub(in crate::store) enum Cell {
    Integer(Option<i64>),
    Text(Option<String>),
    Bytes(Vec<u8>),
}

impl Cell {
    pub(in crate::store) fn integer(value: impl Into<Option<i64>>) -> Self {
        Self::Integer(value.into())
    }

    pub(in crate::store) fn instant(instant: DateTime<Utc>) -> Self {
        Self::integer(instant.timestamp_millis())
    }

    pub(in crate::store) fn text(value: impl Into<Option<String>>) -> Self {
        Self::Text(value.into())
    }
}

/// Runs `sql` as often as it takes, with some of `rows` in place of `{rows}`. Returns all that it returned.
pub(in crate::store) async fn run<const N: usize>(
    db: &mut AnyConnection,
    sql: &str,
    rows: Vec<[Cell; N]>,
) -> Result<Vec<AnyRow>> {
    run_flat(db, sql, N, rows.into_flattened()).await
}

/// As [`run`], for rows whose width is known only at run time.
pub(in crate::store) async fn run_flat(
    db: &mut AnyConnection,
    sql: &str,
    columns: usize,
    cells: Vec<Cell>,
) -> Result<Vec<AnyRow>> {
    let (mut cells, mut returned) = (cells.into_iter(), Vec::new());
    while let left @ 1.. = cells.len() / columns {
        // Few sizes, so that there are few texts to prepare.
        let rows = if left < 4 { left } else { 1 << left.min(MAX_ROWS).ilog2() };
        let statement = sqlx::query(AssertSqlSafe(sql.replace("{rows}", &placeholders(rows, columns))));
        let statement = cells.by_ref().take(rows * columns).fold(statement, |statement, cell| match cell {
            Cell::Integer(value) => statement.bind(value),
            Cell::Text(value) => statement.bind(value),
            Cell::Bytes(value) => statement.bind(value),
        });
        returned.extend(statement.fetch_all(&mut *db).await?);
    }
    Ok(returned)
}

/// `($1, $2), ($3, $4), …`. sqlx's own builder emits `?`.
fn placeholders(rows: usize, columns: usize) -> String {
    let mut text = String::new();
    for index in 0..rows * columns {
        let before = if index == 0 {
            "("
        } else if index % columns == 0 {
            "), ("
        } else {
            ", "
        };
        let _ = write!(text, "{before}${}", index + 1);
    }
    text + ")"
}
