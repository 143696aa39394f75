//! The Lianliankan schema. Each migration is one text for both SQLite and PostgreSQL, and is never edited once released.

use std::sync::LazyLock;

use sqlx::SqlStr;
use sqlx::migrate::{Migration, MigrationType, Migrator};

/// The version, description and text of each file in `sql/`. sqlx's `migrate!` would compile sqlx and SQLite twice.
const FILES: &[(i64, &str, &str)] = include!(concat!(env!("OUT_DIR"), "/files.rs"));

pub static MIGRATOR: LazyLock<Migrator> = LazyLock::new(|| {
    let migration = |&(version, description, sql): &(i64, &'static str, &'static str)| {
        Migration::new(version, description.into(), MigrationType::Simple, SqlStr::from_static(sql), false)
    };
    Migrator::with_migrations(FILES.iter().map(migration).collect())
});

pub fn latest_version() -> i64 {
    FILES.iter().map(|&(version, ..)| version).max().unwrap_or(0)
}

/// The later migrations that only bring old rows up to date. They have `backfill` in their file names.
pub fn backfills_after(version: i64) -> impl Iterator<Item = &'static Migration> {
    MIGRATOR.iter().filter(move |migration| migration.version > version && migration.description.contains("backfill"))
}
