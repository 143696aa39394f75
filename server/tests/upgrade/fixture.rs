//! Writes this version's folder for `server_releases`, with a row in each table that is exported.

use std::fs;
use std::path::Path;

use regex::Regex;
use tokio::process::Command;

use super::contents;
use crate::support::{Database, Server};

/// These tables hold only work that is in progress, and counts that expire.
const BRIEFLY_FILLED: [&str; 6] =
    ["seekers", "unplayed_matches", "contest_reports", "guesses", "visitors", "pending_backfills"];

#[tokio::test]
#[ignore = "only for a release; it needs sqlite3"]
async fn write() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/server_releases").join(env!("CARGO_PKG_VERSION"));
    fs::create_dir(&folder).expect("a release's folder is never written again");
    let mut server = Server::on(Database::sqlite(), &["--time-zone=Asia/Shanghai"]).await;
    let (answers, _sockets) = contents::fill(&server, env!("CARGO_PKG_VERSION")).await.answers().await;
    fs::write(folder.join("answers.json"), format!("{answers}\n").replace(r#"{"answer""#, "\n{\"answer\"")).unwrap();
    fs::write(folder.join("export.jsonl"), server.subcommand(&["export"]).await + "\n").unwrap();

    server.stop("KILL").await;
    let dump = Command::new("sqlite3").arg(server.database.file()).arg(".dump").output().await.unwrap().stdout;
    let dump = String::from_utf8(dump).unwrap();
    assert_eq!(empty_tables(&dump), BRIEFLY_FILLED, "give each new table a row in `contents.rs`");
    fs::write(folder.join("database.sql"), for_either_database(&dump)).unwrap();
}

fn empty_tables(dump: &str) -> Vec<&str> {
    let tables = Regex::new(r#"CREATE TABLE (?:IF NOT EXISTS )?"?(\w+)"#).unwrap();
    let tables = tables.captures_iter(dump).map(|found| found.get(1).unwrap().as_str());
    tables.filter(|table| !dump.contains(&format!("INSERT INTO {table} "))).collect()
}

fn for_either_database(dump: &str) -> String {
    let dump = dump.replace("PRAGMA foreign_keys=OFF;\n", "");
    let success = Regex::new(r"(?m)^(INSERT INTO _sqlx_migrations .*'),1,X'").unwrap();
    // `reports` is older than `sets`, but refers to it, so it must come after it.
    let reports =
        Regex::new(r"(?s)(CREATE TABLE reports .*?\n)(CREATE TABLE .*?\n)(CREATE TABLE set_versions )").unwrap();
    reports.replace(&success.replace_all(&dump, "$1,TRUE,X'"), "$2$1$3").into()
}
