use std::process::Stdio;
use std::time::Duration;

use serde_json::json;
use tokio::io::AsyncReadExt;

use super::{assert_fails_with, run};
use crate::support::{Database, Server, eventually};

async fn export(database: &Database) -> String {
    run(database, &["export"], "").await.unwrap()
}

fn sorted_lines(export: &str) -> Vec<&str> {
    let mut lines: Vec<_> = export.lines().collect();
    lines.sort_unstable();
    lines
}

#[tokio::test]
async fn an_export_taken_while_serving_moves_between_engines_and_its_games_go_on() {
    let server = Server::start().await;
    let (ada, bob) = (server.guest("Ada \"连\"").await, server.guest("Bob").await);
    for settings in [json!({"mode": "timed", "size": "small"}), json!({"mode": "daily"}), json!({"mode": "levels"})] {
        server.clear(&ada, settings).await;
    }
    let (code, [mut adas, _bobs]) = server.play([&ada, &bob], json!({"mode": "duel"})).await;
    server.database.journaled(&code, &adas.link().await).await;

    let (original, stopover, target) = (export(&server.database).await, Database::sqlite(), Database::new().await);
    run(&stopover, &["import"], &original).await.unwrap();
    run(&target, &["import"], &export(&stopover).await).await.unwrap();
    assert_eq!(sorted_lines(&export(&target).await), sorted_lines(&original));
    run(&target, &["audit"], "").await.unwrap();

    let copy = Server::on(target, &[]).await;
    let profile = format!("/players/{}", ada.id);
    assert_eq!(copy.get(&profile).await.ok(), server.get(&profile).await.ok());
    let mut resumed = copy.join(&code, &ada).await;
    assert_eq!(resumed.board(), adas.board());
    resumed.link().await;
    adas.link().await;
}

#[tokio::test]
async fn a_damaged_export_is_refused_with_its_fault_and_nothing_is_imported() {
    let server = Server::start().await;
    for _ in 0..150 {
        server.guest("Ada").await;
    }
    let (whole, target) = (export(&server.database).await, Database::new().await);
    let without_line = |line: usize| whole.replace(whole.lines().nth(line).unwrap(), "");
    for (damaged, fault) in [
        (String::new(), "not a Lianliankan export"),
        (without_line(301), "no end marker"),
        (whole[..whole.len() - 40].into(), "line 301: it has been cut short"),
        (without_line(207), "300 rows were exported, but the file has 299"),
        (whole.replacen("\"version\":3", "\"version\":4", 1), "newer"),
        (whole.replacen("\"name\"", "\"nom\"", 1), "line 2: `name` is missing"),
        (whole.replacen("\"name\"", "\"age\":1,\"name\"", 1), "no column \"age\""),
        (whole.replacen("players", "users", 1), "no table \"users\""),
        (whole.repeat(2), "after the end marker"),
    ] {
        assert_fails_with(run(&target, &["import"], &damaged).await, fault);
        assert_eq!(target.number("SELECT COUNT(*) FROM players").await, 0);
    }
    run(&target, &["import"], &format!("\u{FEFF}{}\r\n", whole.replace('\n', "\r\n"))).await.unwrap();
    assert_eq!(target.number("SELECT COUNT(*) FROM players").await, 150);
    assert_fails_with(run(&target, &["import"], &whole).await, "needs an empty one");
    assert_fails_with(run(&server.database, &["import"], &whole).await, "another server is using this database");
}

#[tokio::test]
async fn an_export_to_a_file_replaces_nothing() {
    let (server, folder) = (Server::start().await, tempfile::tempdir().unwrap());
    let file = folder.path().join("backup.jsonl").display().to_string();
    server.guest("Ada").await;
    run(&server.database, &["export", &file], "").await.unwrap();
    server.guest("Bob").await;
    assert_fails_with(run(&server.database, &["export", &file], "").await, "exists");
    let target = Database::new().await;
    run(&target, &["import", &file], "").await.unwrap();
    assert_eq!(target.number("SELECT COUNT(*) FROM players").await, 1);
}

#[tokio::test]
async fn a_mistyped_database_is_neither_created_nor_exported() {
    let (missing, unused) = (Database::sqlite(), Database::new().await);
    for subcommand in ["export", "audit"] {
        assert_fails_with(run(&missing, &[subcommand], "").await, "no server has run on this database");
        assert_fails_with(run(&unused, &[subcommand], "").await, "no server has run on this database");
    }
    assert!(!std::fs::exists(missing.file()).unwrap());
}

/// Enough for an export to take a while, and to fill a pipe.
async fn crowded_database() -> Database {
    let mut server = Server::on(Database::sqlite(), &[]).await;
    server.stop("TERM").await;
    let crowd = "WITH RECURSIVE crowd (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM crowd WHERE n < 50000)
        INSERT INTO players (id, name, token_hash, created_at) SELECT n, 'Ada', n, 0 FROM crowd";
    server.database.execute(crowd).await;
    server.database
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn an_export_that_is_killed_leaves_nothing_behind() {
    let (database, folder) = (crowded_database().await, tempfile::tempdir().unwrap());
    let mut export = Server::command(&database).arg("export").arg(folder.path().join("backup.jsonl")).spawn().unwrap();
    let descriptors = format!("/proc/{}/fd", export.id().unwrap());
    let is_writing = async || {
        let files = std::fs::read_dir(&descriptors).unwrap().flatten().map(|entry| entry.path());
        let mut written = files.filter(|file| file.metadata().is_ok_and(|file| file.is_file() && file.len() > 0));
        written.any(|file| file.read_link().is_ok_and(|target| target.starts_with(folder.path())))
    };
    eventually("the export to begin", is_writing).await;
    export.kill().await.unwrap();
    assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 0);
}

#[tokio::test]
async fn a_slow_export_warns_of_nothing() {
    let database = crowded_database().await;
    let mut command = Server::command(&database);
    let export = command.args(["export", "--log=warn"]).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn();
    let mut export = export.unwrap();
    export.stdout.as_mut().unwrap().read_u8().await.unwrap();
    // sqlx calls a statement slow after a second.
    tokio::time::sleep(Duration::from_millis(1_100)).await;
    let output = export.wait_with_output().await.unwrap();
    assert_eq!(String::from_utf8_lossy(&output.stderr), "exported 50000 rows\n");
}
