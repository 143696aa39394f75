//! The Lianliankan schema. Each migration is one text for both SQLite and PostgreSQL, and is never edited once released.

pub static MIGRATOR: sqlx::migrate::Migrator = sqlx::migrate!("./sql");
