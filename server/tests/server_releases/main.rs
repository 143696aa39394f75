//! What each release stored, opened by this version.
//!
//! A release's folder holds one moment of one server: its database as SQL, its export, and what the API then answered.
//! The tokens in it are those of guests made for the purpose.

#[path = "../support/mod.rs"]
mod support;

mod answers;

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value;
use support::{Database, Server};

fn releases() -> impl Iterator<Item = PathBuf> {
    let here = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/server_releases");
    let folders: Vec<_> =
        fs::read_dir(here).unwrap().map(|entry| entry.unwrap().path()).filter(|path| path.is_dir()).collect();
    assert!(!folders.is_empty());
    folders.into_iter()
}

#[tokio::test]
async fn every_released_database_opens_whole() {
    for release in releases() {
        let mut database = Database::new().await;
        let mut sql = fs::read_to_string(release.join("database.sql")).unwrap();
        if database.url.starts_with("postgres") {
            sql = sql.replace("checksum BLOB", "checksum BYTEA").replace(",X'", r",'\x");
        } else {
            database.url += "?mode=rwc";
        }
        database.execute(&sql).await;
        answers::check(&answers_of(&release), database).await;
    }
}

#[tokio::test]
async fn every_released_export_is_imported_whole() {
    for release in releases() {
        let database = Database::new().await;
        let import = Server::command(&database).arg("import").arg(release.join("export.jsonl")).output().await.unwrap();
        assert!(import.status.success(), "{import:?}");
        answers::check(&answers_of(&release), database).await;
    }
}

fn answers_of(release: &Path) -> Value {
    serde_json::from_slice(&fs::read(release.join("answers.json")).unwrap()).unwrap()
}
