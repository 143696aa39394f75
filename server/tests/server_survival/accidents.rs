//! What an operator's mistake, a wrong clock or a bug must not destroy.

use std::process::Stdio;
use std::time::Duration;

use serde_json::json;
use tokio::io::{AsyncBufReadExt, BufReader};

use crate::support::{Database, Server, eventually, in_time};

async fn assert_is_refused(database: &Database) {
    let second = in_time("the second server to give up", Server::command(database).output()).await.unwrap();
    assert!(!second.status.success());
    assert!(String::from_utf8_lossy(&second.stderr).contains("another server is using this database"));
}

#[tokio::test]
async fn a_second_server_is_refused_and_the_first_is_not_disturbed() {
    let server = Server::start().await;
    let (_, [mut client]) = server.play([&server.guest("Ada").await], json!({"mode": "casual"})).await;
    assert_is_refused(&server.database).await;
    client.clear().await;
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn a_sqlite_file_is_locked_under_any_name() {
    let server = Server::on(Database::sqlite(), &[]).await;
    let (symbolic, hard) = (Database::sqlite(), Database::sqlite());
    std::os::unix::fs::symlink(server.database.file(), symbolic.file()).unwrap();
    std::fs::hard_link(server.database.file(), hard.file()).unwrap();
    assert_is_refused(&symbolic).await;
    assert_is_refused(&hard).await;
    server.clear(&server.guest("Ada").await, json!({"mode": "casual"})).await;
}

#[tokio::test]
async fn a_broken_room_is_set_aside_alone_and_opens_once_it_can() {
    // No client can cause a panic, but a game whose stored boards have gone missing can.
    let panics = (r#""boards":["#, r#""boards":[],"lost":["#);
    let is_unreadable = (r#""type":"started""#, r#""type":"from_the_future""#);
    for (whole, damaged) in [panics, is_unreadable] {
        let mut server = Server::with_flags(&["--log=off"]).await;
        let (ada, bob) = (server.guest("Ada").await, server.guest("Bob").await);
        let (broken, [before]) = server.play([&ada], json!({"mode": "casual", "layout": "??"})).await;
        let (healthy, _) = server.play([&bob], json!({"mode": "casual"})).await;
        let replace =
            |from, to| format!("UPDATE journal SET events = REPLACE(events, '{from}', '{to}') WHERE code = '{broken}'");
        server.restart("TERM").await;
        server.database.execute(&replace(whole, damaged)).await;

        let mut adas = server.knock(&broken, json!({"token": ada.token})).await;
        adas.send(json!({"type": "hint"})).await;
        // The room may be set aside before the socket reaches it.
        assert!([1013, 4004].contains(&adas.closed().await));
        eventually("the room to close", async || server.get(&format!("/rooms/{broken}")).await.status == 404).await;
        assert_eq!(server.seats(&ada).await, json!([]));
        server.join(&healthy, &bob).await.clear().await;

        server.database.execute(&replace(damaged, whole)).await;
        server.restart("TERM").await;
        assert_eq!(server.join(&broken, &ada).await.board(), before.board());
    }
}

#[tokio::test]
async fn a_room_whose_write_always_fails_holds_up_no_other_and_loses_nothing() {
    let server = Server::with_flags(&["--log=off"]).await;
    let (ada, bob, tiny) =
        (server.guest("Ada").await, server.guest("Bob").await, json!({"mode": "casual", "layout": "aa"}));
    server.clear(&ada, tiny.clone()).await;
    let only_one_result = format!("CREATE UNIQUE INDEX obstacle ON results (player_id) WHERE player_id = '{}'", ada.id);
    server.database.execute(&only_one_result).await;
    let (_, [mut stuck]) = server.play([&ada], tiny.clone()).await;
    stuck.link().await;
    for _ in 0..3 {
        server.clear(&bob, tiny.clone()).await;
    }
    stuck.catch_up().await;
    assert!(stuck.view.room.standings.is_empty() && server.is_ready().await);

    server.database.execute("DROP INDEX obstacle").await;
    stuck.until("finished").await;
}

#[tokio::test]
#[ignore = "needs libfaketime"]
async fn a_start_with_the_clock_91_days_ahead_deletes_only_what_was_old_already() {
    let mut server = Server::start().await;
    let (ada, idle, old) = (server.guest("Ada").await, server.guest("Idle").await, server.guest("Old").await);
    let (code, [saved]) = server.play([&ada], json!({"mode": "casual"})).await;
    server.stop("TERM").await;
    server.database.execute(&format!("UPDATE players SET created_at = 0 WHERE id = '{}'", old.id)).await;

    let mut command = Server::command(&server.database);
    command.envs([("LD_PRELOAD", "/usr/$LIB/faketime/libfaketimeMT.so.1"), ("FAKETIME", "+91d")]);
    let mut ahead = command.env("FAKETIME_DONT_FAKE_MONOTONIC", "1").stdout(Stdio::piped()).spawn().unwrap();
    BufReader::new(ahead.stdout.take().unwrap()).lines().next_line().await.unwrap();
    let old_guests = "SELECT COUNT(*) FROM players WHERE created_at = 0";
    eventually("the sweep", async || server.database.number(old_guests).await == 0).await;
    ahead.kill().await.unwrap();

    let server = Server::on(server.database.clone(), &[]).await;
    server.get_as(&idle, "/players/me").await.ok();
    assert_eq!(server.join(&code, &ada).await.board(), saved.board());
}

#[tokio::test]
async fn a_server_that_is_stopped_waits_for_a_long_lock_and_loses_no_link() {
    let mut server = Server::on(Database::sqlite(), &["--log=off"]).await;
    let ada = server.guest("Ada").await;
    let (code, [mut client]) = server.play([&ada], json!({"mode": "casual"})).await;
    let intruder = server.database.lock_writers_out().await;
    for _ in 0..6 {
        client.link().await;
    }
    server.signal("TERM").await;
    // Longer than two of the server's own waits for the lock.
    tokio::time::sleep(Duration::from_secs(11)).await;
    drop(intruder);
    assert!(server.exited().await.success());
    assert_eq!(Server::on(server.database.clone(), &[]).await.join(&code, &ada).await.board(), client.board());
}

#[tokio::test]
async fn it_gives_up_at_its_limit_or_when_told_again_and_says_what_is_lost() {
    for (limit, is_told_again) in [("--shutdown-timeout-ms=1", false), ("--shutdown-timeout-ms=3600000", true)] {
        let (mut server, log) = Server::with_log(Database::sqlite(), &["--log=warn", limit]).await;
        let _playing = server.play([&server.guest("Ada").await], json!({"mode": "casual"})).await;
        let _intruder = server.database.lock_writers_out().await;
        server.signal("TERM").await;
        if is_told_again {
            eventually("the server to say that it waits", async || log().contains("signal again")).await;
            server.signal("INT").await;
        }
        assert!(!server.exited().await.success() && log().contains("last moves of running games are lost"));
    }
}

#[tokio::test]
async fn a_wal_that_has_grown_shrinks_while_the_server_runs() {
    let server = Server::on(Database::sqlite(), &[]).await;
    let wal_bytes = || server.database.file().with_extension("db-wal").metadata().unwrap().len();
    server.guest("Ada").await;
    server.database.execute("CREATE TABLE ballast AS SELECT zeroblob(40000000)").await;
    assert!(wal_bytes() > 40_000_000);
    for _ in 0..3 {
        server.guest("Bob").await;
    }
    assert!(wal_bytes() <= 20_000_000, "{}", wal_bytes());
}
