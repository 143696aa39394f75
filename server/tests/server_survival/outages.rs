use serde_json::json;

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
    let locks = "SELECT COUNT(*) FROM pg_locks WHERE locktype = 'advisory'";
    eventually("the server to claim the database again", async || server.database.number(locks).await == 1).await;
}

#[tokio::test]
async fn games_go_on_while_sqlite_is_locked_and_their_results_wait_for_it() {
    let server = Server::on(Database::sqlite(), QUIET).await;
    let (_, [mut client]) = server.play([&server.guest("Ada").await], json!({"mode": "timed", "size": "small"})).await;

    let mut intruder = server.database.connect().await;
    sqlx::raw_sql("BEGIN IMMEDIATE").execute(&mut intruder).await.unwrap();
    while !client.board().is_cleared() {
        client.link().await;
    }
    eventually("the server to notice", async || !server.is_ready().await).await;
    client.catch_up().await;
    assert_eq!(client.view.room.standings, [], "a result was announced before it was stored");

    drop(intruder);
    assert_eq!(client.until("finished").await["standings"][0]["ranked"], true);
    assert!(server.is_ready().await);
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_server_that_hangs_is_replaced_and_exits_when_it_wakes() {
    let postgres = Postgres::new().await;
    let mut hung = Server::on(postgres.database().await, QUIET).await;
    let ada = hung.guest("Ada").await;
    let (code, [mut client]) = hung.play([&ada], json!({"mode": "timed"})).await;
    hung.database.journaled(&client.link().await).await;

    hung.freeze().await;
    let successor = Server::on(hung.database.clone(), QUIET).await;
    assert!(!hung.stop("CONT").await.success());
    let mut resumed = successor.join(&code, &ada).await;
    assert_eq!(resumed.board(), client.board());
    resumed.clear().await;
}
