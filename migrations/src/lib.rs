//! The Lianliankan schema. Each migration is one text for both SQLite and PostgreSQL, and is never edited once released.

use sqlx::migrate::{Migration, Migrator};

pub static MIGRATOR: Migrator = sqlx::migrate!("./sql");

/// The later migrations that only bring old rows up to date. They have `backfill` in their file names.
pub fn backfills_after(version: i64) -> impl Iterator<Item = &'static Migration> {
    MIGRATOR.iter().filter(move |migration| migration.version > version && migration.description.contains("backfill"))
}
