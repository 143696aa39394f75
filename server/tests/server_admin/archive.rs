use serde_json::json;

use crate::support::{Database, Server};
use crate::{assert_fails_with, run};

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
        (without_line(151), "no end marker"),
        (whole[..whole.len() - 40].into(), "line 151: it has been cut short"),
        (without_line(7), "150 rows were exported, but the file has 149"),
        (whole.replacen("\"version\":1", "\"version\":2", 1), "newer"),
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
    assert!(!std::fs::exists(missing.url.strip_prefix("sqlite://").unwrap()).unwrap());
}
