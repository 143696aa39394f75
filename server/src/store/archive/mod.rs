//! A whole database as JSON lines, which either engine can read: a header, one line a row, and an end marker.

mod export;
mod import;
mod tables;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

/// Raise it in a release that changes what is exported, so that an older one says why it cannot read that. Each
/// version has only added tables, and columns with defaults.
const VERSION: u32 = 3;
/// For each earlier version, the last migration of the release that wrote it.
const LAST_MIGRATIONS: [(u32, i64); VERSION as usize - 1] = [(1, 1), (2, 8)];

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
enum Line {
    LianliankanExport { version: u32 },
    Row { table: String, values: Map<String, Value> },
    End { rows: u64 },
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum ArchiveError {
    #[error(
        "this database is in use (its table `{0}` has rows); import needs an empty one, so give another --database-url"
    )]
    NotEmpty(&'static str),
    #[error("this is not a Lianliankan export, which is UTF-8 text that starts with {{\"lianliankan_export\"")]
    NotAnExport,
    #[error("the export has version {0}, and needs a newer Lianliankan")]
    Version(u32),
    #[error("line {number}: {fault}")]
    Line { number: u64, fault: String },
    #[error("the export has been cut short: it has no end marker")]
    Truncated,
    #[error(transparent)]
    Io(#[from] std::io::Error),
    #[error(transparent)]
    Store(#[from] sqlx::Error),
}
