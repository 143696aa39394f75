//! Nothing keeps an erased player's name.

use std::fs;

use futures_util::future::join_all;
use reqwest::Method;
use serde_json::{Value, json};

use crate::support::{Database, Guest, Server, eventually};

/// Whether the SQLite database's file or its WAL has these bytes anywhere.
fn files_hold(database: &Database, text: &str) -> bool {
    let wal = format!("{}-wal", database.file().display());
    let files = [fs::read(database.file()), fs::read(wal)];
    files.iter().flatten().any(|bytes| String::from_utf8_lossy(bytes).contains(text))
}

/// Puts three names that begin with `Zebedee` wherever the log and the rooms keep a name.
async fn leave_traces(server: &Server, root: &Guest) -> Guest {
    let (pupil, friend) = (server.guest("Zebedee First").await, server.guest("Friend").await);
    server.beat(&friend, &pupil, "duel").await;
    server.act(root, json!({"type": "rename_player", "id": pupil.id, "name": "Zebedee \"Second\""})).await.ok();
    let run = server.clear(&pupil, json!({"mode": "timed", "size": "small"})).await["game_id"].take();
    server.post(&friend, "/reports", json!({"game_id": run})).await.expect(204);
    server.act_on(root, "dismiss_report", run.as_str().unwrap()).await.ok();
    server.act_on(root, "remove_run", run.as_str().unwrap()).await.ok();
    server.call(Method::PATCH, "/players/me", Some(&pupil), Some(json!({"name": "Zebedee Third"}))).await.ok();
    server.act_on(root, "make_admin", &pupil.id).await.ok();
    server.act(&pupil, json!({"type": "show_notice", "text": "Hello"})).await.ok();
    pupil
}

#[tokio::test]
async fn the_log_keeps_what_was_done_and_neither_it_nor_an_export_keeps_the_name() {
    for by_admin in [false, true] {
        let server = Server::start().await;
        let root = server.admin().await;
        let pupil = leave_traces(&server, &root).await;
        let log = async || server.get_as(&root, "/console/acts").await.ok()["entries"].take();
        let kinds =
            |log: &Value| log.as_array().unwrap().iter().map(|line| line["act"]["type"].clone()).collect::<Vec<_>>();
        let before = log().await;
        assert_eq!(before.to_string().matches("Zebedee").count(), 6);
        if by_admin {
            server.act_on(&root, "remove_player", &pupil.id).await.ok();
        } else {
            server.delete(&pupil, "/players/me").await.expect(204);
        }
        let after = log().await;
        assert!(!after.to_string().contains("Zebedee"), "{after}");
        assert!(kinds(&after).ends_with(&kinds(&before)) && after.to_string().contains("Root"), "{after}");
        eventually("an export without the name", async || !server.subcommand(&["export"]).await.contains("Zebedee"))
            .await;
    }
}

#[tokio::test]
async fn the_sqlite_files_lose_the_name_while_the_server_runs() {
    let server = Server::on(Database::sqlite(), &["--no-rate-limit"]).await;
    let mut pupils = vec![leave_traces(&server, &server.admin().await).await];
    // Rows that move between pages leave copies of themselves behind.
    for number in 0..150 {
        pupils.push(server.guest(&format!("Zebedee {number}")).await);
        let room = server.room(&server.guest("Host").await, json!({"mode": "race", "seats": 4})).await;
        server.join(&room, pupils.last().unwrap()).await;
    }
    assert!(files_hold(&server.database, "Zebedee"));
    for some in pupils.chunks(8) {
        let erased = join_all(some.iter().map(|pupil| server.delete(pupil, "/players/me"))).await;
        assert!(erased.iter().all(|answer| answer.status == 204));
    }
    eventually("the name to leave the files", async || !files_hold(&server.database, "Zebedee")).await;
}

#[tokio::test]
async fn the_command_line_erases_the_name_with_no_server_running() {
    let mut server = Server::on(Database::sqlite(), &[]).await;
    let pupil = leave_traces(&server, &server.admin().await).await;
    let room = server.room(&server.guest("Host").await, json!({"mode": "duel"})).await;
    server.join(&room, &pupil).await;
    server.stop("TERM").await;
    server.subcommand(&["remove-player", &pupil.id]).await;
    assert!(!server.subcommand(&["export"]).await.contains("Zebedee"));
    assert!(!files_hold(&server.database, "Zebedee"));
}

#[tokio::test]
async fn the_first_start_after_an_upgrade_wipes_names_that_an_earlier_version_left_in_free_pages() {
    let mut database = Database::sqlite();
    database.url += "?mode=rwc";
    database.execute(include_str!("../server_releases/0.1.1/database.sql")).await;
    database.execute("INSERT INTO notices VALUES (printf('%.9000c', 'x') || 'Zebedee'); DELETE FROM notices").await;
    database.url = database.url.replace("?mode=rwc", "");
    assert!(files_hold(&database, "Zebedee"));
    let server = Server::on(database, &[]).await;
    assert!(!files_hold(&server.database, "Zebedee"));
}
