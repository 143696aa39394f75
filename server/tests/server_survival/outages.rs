use std::sync::atomic::Ordering;

use chrono::{DateTime, Utc};
use serde_json::json;

use super::relay::falling_silent_once;
use crate::support::{Database, Postgres, Server, eventually};

const QUIET: &[&str] = &["--log=off"];

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn games_go_on_while_postgres_restarts_and_their_results_wait_for_it() {
    let postgres = Postgres::new().await;
    let server = Server::on(postgres.database().await, QUIET).await;
    let (_, [mut client]) = server.play([&server.guest("Ada").await], json!({"mode": "timed", "size": "small"})).await;

    postgres.stop().await;
    while !client.board().is_cleared() {
        client.link().await;
    }
    assert!(!server.is_ready().await);
    server.get("/leaderboards/timed-small").await.problem(503, "unavailable");
    client.catch_up().await;
    assert_eq!(client.view.room.standings, [], "a result was announced before it was stored");

    postgres.start().await;
    let finished = client.until("finished").await;
    eventually("the server to recover", async || server.is_ready().await).await;
    assert_eq!(server.get("/leaderboards/timed-small").await.ok()["entries"][0]["game_id"], finished["game_id"]);
    let locks = "SELECT COUNT(*) FROM pg_locks WHERE locktype = 'advisory' AND mode = 'ExclusiveLock'";
    eventually("the server to claim the database again", async || server.database.number(locks).await == 1).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_player_who_reloads_while_postgres_is_away_finds_their_seat_and_clock_as_they_were() {
    let postgres = Postgres::new().await;
    let server = Server::on(postgres.database().await, &["--log=off", "--seat-hold-ms=3000"]).await;
    let (ada, bob) = (server.guest("Ada").await, server.guest("Bob").await);
    let (code, [adas, mut bobs]) = server.play([&ada, &bob], json!({"mode": "duel"})).await;
    postgres.stop().await;
    drop(adas);
    let stopped_at = bobs.until("halted").await["elapsed_ms"].take();
    // Each of these waits two seconds for the database, so together they outlast the hold.
    for _ in 0..2 {
        assert_eq!(server.knock(&code, json!({"token": ada.token})).await.closed().await, 1013);
    }

    postgres.start().await;
    let mut adas = server.rejoin(&code, &ada).await;
    assert_eq!(bobs.until("continued").await["elapsed_ms"], stopped_at);
    assert_eq!(adas.clear().await["standings"][0]["place"], 1);
}

#[tokio::test]
async fn games_go_on_while_sqlite_is_locked_and_their_results_wait_for_it() {
    let server = Server::on(Database::sqlite(), QUIET).await;
    let (_, [mut client]) = server.play([&server.guest("Ada").await], json!({"mode": "timed", "size": "small"})).await;

    let intruder = server.database.lock_writers_out().await;
    while !client.board().is_cleared() {
        client.link().await;
    }
    eventually("the server to notice", async || !server.is_ready().await).await;
    client.catch_up().await;
    assert_eq!(client.view.room.standings, [], "a result was announced before it was stored");

    let unlocked_at = Utc::now();
    drop(intruder);
    client.until("finished").await;
    let entry = server.get("/leaderboards/timed-small").await.ok()["entries"][0].take();
    assert!(entry["finished_at"].as_str().unwrap().parse::<DateTime<Utc>>().unwrap() < unlocked_at);
    assert!(server.is_ready().await);
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_server_that_hangs_is_replaced_and_exits_when_it_wakes() {
    let postgres = Postgres::new().await;
    let mut hung = Server::on(postgres.database().await, QUIET).await;
    let ada = hung.guest("Ada").await;
    let (code, [mut client]) = hung.play([&ada], json!({"mode": "timed"})).await;
    hung.database.journaled(&code, &client.link().await).await;

    hung.freeze().await;
    let successor = Server::on(hung.database.clone(), QUIET).await;
    assert!(!hung.stop("CONT").await.success());
    let mut resumed = successor.join(&code, &ada).await;
    assert_eq!(resumed.board(), client.board());
    resumed.clear().await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_connection_that_goes_silent_does_not_stop_quick_match() {
    let postgres = Postgres::new().await;
    let (relay_port, fell_silent) = falling_silent_once(postgres.port, "UPDATE locks").await;
    let mut database = postgres.database().await;
    database.url = database.url.replace(&format!(":{}/", postgres.port), &format!(":{relay_port}/"));
    let server = Server::on(database, QUIET).await;
    let seek = async |name| {
        let mut socket = server.socket("/quick-match/duel").await;
        socket.send(json!({"type": "join", "token": server.guest(name).await.token})).await;
        while socket.next().await["type"] != "matched" {}
    };
    tokio::join!(seek("Ada"), seek("Bob"));
    assert!(fell_silent.load(Ordering::Relaxed));
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_server_keeps_its_claim_alive_while_it_waits_to_migrate() {
    let postgres = Postgres::new().await;
    let database = postgres.database().await;
    Server::on(database.clone(), QUIET).await.stop("TERM").await;
    let mut blocker = database.connect().await;
    sqlx::raw_sql("BEGIN; LOCK TABLE _sqlx_migrations").execute(&mut blocker).await.unwrap();
    let unblock = async {
        let checks = "SELECT COUNT(*) FROM pg_stat_activity WHERE query = 'SELECT 1'";
        eventually("the claim to be checked", async || database.number(checks).await == 1).await;
        drop(blocker);
    };
    assert!(tokio::join!(Server::on(database.clone(), QUIET), unblock).0.is_ready().await);
}
