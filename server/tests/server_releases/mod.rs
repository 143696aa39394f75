//! What each release stored, opened by this version.
//!
//! A release's folder holds one moment of one server: its database as SQL, its export, and what the API then answered.
//! The tokens in it are those of guests made for the purpose.

pub(crate) mod answers;

use std::fs;
use std::path::{Path, PathBuf};

use crate::support::{Database, Server};
use serde_json::{Value, json};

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
        // A saved game is kept for 90 days after the export, and this test must still pass later.
        database.execute("UPDATE rooms SET keep_ms = 1000 * keep_ms WHERE keep_ms > 86400000").await;
        answers::check(&answers_of(&release), database).await;
    }
}

/// The fixture's own log names only players who still exist.
#[tokio::test]
async fn an_old_log_loses_the_names_of_players_who_were_erased_before_the_upgrade_or_are_erased_after_it() {
    const INVITED: &str = "9185dc1a-a6aa-4d36-a4ea-b7ac11998d8e";
    const GONE: &str = "00000000-0000-4000-8000-000000000001";
    let lines = [
        (format!(r#"{{"type":"rename_player","id":"{GONE}","name":"Gone Again"}}"#), "Gone First"),
        (format!(r#"{{"type":"remove_run","id":"{GONE}"}}"#), "Gone Again"),
        (format!(r#"{{"type":"remove_player","id":"{GONE}"}}"#), "Gone Again"),
        (format!(r#"{{"type":"rename_player","id":"{INVITED}","name":"Invited"}}"#), "Invited Earlier"),
        (format!(r#"{{"type":"remove_run","id":"{GONE}"}}"#), "Invited"),
    ];
    let mut export: Vec<Value> =
        include_str!("0.1.1/export.jsonl").lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    export.pop();
    export.extend((100..).zip(lines).map(|(number, (act, subject))| {
        let values = json!({
            "number": number, "done_at": 0, "admin_id": GONE, "admin_name": "Gone Admin", "act": act, "subject": subject
        });
        json!({"row": {"table": "acts", "values": values}})
    }));
    export.push(json!({"end": {"rows": export.len() - 1}}));
    let (database, file) = (Database::new().await, tempfile::NamedTempFile::new().unwrap());
    fs::write(&file, export.iter().map(|line| format!("{line}\n")).collect::<String>()).unwrap();
    assert!(Server::command(&database).arg("import").arg(file.path()).status().await.unwrap().success());

    let server = Server::on(database, &[]).await;
    let root = server.admin().await;
    let log = async || server.get_as(&root, "/console/acts").await.ok().to_string();
    let counts = |log: String| ["Gone", "Invited", "rename_player"].map(|text| log.matches(text).count());
    assert_eq!(counts(log().await), [0, 4, 2]);
    server.act_on(&root, "remove_player", INVITED).await.ok();
    assert_eq!(counts(log().await), [0, 0, 2]);
}

fn answers_of(release: &Path) -> Value {
    serde_json::from_slice(&fs::read(release.join("answers.json")).unwrap()).unwrap()
}
