use futures_util::StreamExt;
use reqwest::Method;
use serde_json::json;

use super::Cluster;
use crate::support::{Database, Guest, Nats, Postgres, Server, eventually, in_time};

#[tokio::test]
#[ignore = "needs PostgreSQL and NATS"]
async fn players_on_different_nodes_play_one_duel() {
    let cluster = Cluster::start().await;
    let mut game = cluster.play(json!({"mode": "duel", "gravity": "left", "public": true})).await;
    let [owner, one, two] = &cluster.nodes;
    let removed = game.bobs.link().await;
    assert_eq!(game.adas.until("removed").await, removed);
    assert_eq!(game.adas.refusal_of(json!({"type": "link", "a": removed["a"], "b": removed["b"]})).await, "gone");
    game.adas.catch_up().await;

    two.call(Method::PATCH, "/players/me", Some(&game.ada), Some(json!({"name": "Grace"}))).await.ok();
    game.bobs.until_view(|view| view.room.seats[0].player.name == "Grace").await;
    eventually("the list to show the game", async || one.get("/rooms").await.ok()["rooms"][0]["phase"] == "playing")
        .await;

    let _taken_over = owner.join(&game.code, &game.bob).await;
    assert_eq!(game.bobs.socket.closed().await, 4009);
    cluster.finish(&game).await;
    assert_eq!(one.knock("CCCCCC", json!({})).await.closed().await, 4004);
}

#[tokio::test]
#[ignore = "needs PostgreSQL and NATS"]
async fn an_event_crosses_once_for_each_node_and_no_token_crosses_at_all() {
    let cluster = Cluster::start().await;
    let nats = async_nats::connect(cluster.nats.url()).await.unwrap();
    let mut traffic = nats.subscribe(">").await.unwrap();
    nats.flush().await.unwrap();
    let mut game = cluster.play(json!({"mode": "duel"})).await;
    let mut spectators = futures_util::future::join_all((0..20).map(|_| cluster.nodes[1].watch(&game.code))).await;
    assert_eq!(game.adas.refusal_of(json!({"type": "join", "token": game.ada.token})).await, "bad_message");
    game.adas.link().await;
    for client in spectators.iter_mut().chain([&mut game.bobs]) {
        client.until("removed").await;
    }

    game.bobs.say("resign").await;
    let mut overheard = String::new();
    while !overheard.contains(r#"type\":\"finished"#) {
        overheard += str::from_utf8(&in_time("traffic", traffic.next()).await.unwrap().payload).unwrap();
    }
    assert_eq!(overheard.matches(r#"type\":\"removed"#).count(), 2);
    assert!(!overheard.contains(&game.ada.token) && !overheard.contains(&game.bob.token));
}

#[tokio::test]
#[ignore = "needs PostgreSQL and NATS"]
async fn the_largest_boards_cross_whole_and_in_order() {
    let cluster = Cluster::start().await;
    let layout = format!("{}\n", "?".repeat(32)).repeat(32);
    let mut game = cluster.play(json!({"mode": "race", "layout": layout, "gravity": "inward"})).await;
    let spectators = futures_util::future::join_all((0..30).map(|_| cluster.nodes[1].watch(&game.code))).await;
    assert!(spectators.iter().all(|spectator| spectator.view.boards == game.adas.view.boards));
    assert_eq!(game.adas.link().await, game.bobs.until("removed").await);
}

#[tokio::test]
#[ignore = "needs PostgreSQL and NATS"]
async fn quick_match_the_daily_board_and_leaderboards_are_the_same_from_every_node() {
    let cluster = Cluster::start().await;
    let [zero, one, two] = &cluster.nodes;
    let (ada, bob) = (zero.guest("Ada").await, zero.guest("Bob").await);
    let matched = async |node: &Server, guest: &Guest| {
        let mut seeking = node.socket("/quick-match/duel").await;
        seeking.send(json!({"type": "join", "token": guest.token})).await;
        loop {
            if let Some(code) = seeking.next().await["code"].as_str() {
                return code.to_owned();
            }
        }
    };
    let (code, bobs_code) = tokio::join!(matched(one, &ada), matched(two, &bob));
    assert_eq!(code, bobs_code);
    // Both nodes try to wake the room, and neither player is turned away.
    let (mut adas, _bobs) = tokio::join!(one.join(&code, &ada), two.join(&code, &bob));
    adas.until_view(|view| view.own_board().is_some()).await;
    adas.clear().await;
    assert_eq!(zero.get("/ladders/duel").await.ok()["entries"][0]["player"]["name"], "Ada");

    let daily = async |node: &Server, guest| {
        let (_, [mut client]) = node.play([guest], json!({"mode": "daily"})).await;
        let deal = client.board().clone();
        client.clear().await;
        deal
    };
    let (adas_deal, bobs_deal) = tokio::join!(daily(one, &ada), daily(two, &bob));
    assert_eq!(adas_deal, bobs_deal);
    assert_eq!(zero.get("/leaderboards/daily").await.ok()["total"], 2);
}

#[tokio::test]
#[ignore = "needs PostgreSQL and NATS"]
async fn a_cluster_takes_neither_a_lone_server_nor_sqlite() {
    let cluster = Cluster::start().await;
    let complaint = async |database: &Database, flags: &[&str]| {
        let exited = in_time("the refusal", Server::command(database).args(flags).output()).await;
        String::from_utf8(exited.unwrap().stderr).unwrap()
    };
    assert!(complaint(&cluster.database, &[]).await.contains("another server is using this database"));
    assert!(complaint(&Database::sqlite(), &["--nats-url", &cluster.nats.url()]).await.contains("needs a postgres"));
}

#[tokio::test]
#[ignore = "needs PostgreSQL and NATS"]
async fn nats_takes_a_password_or_a_token_from_its_url() {
    let postgres = Postgres::new().await;
    for (flags, credentials) in
        [(&["--user", "game", "--pass", "p@ss="][..], "game:p%40ss="), (&["--auth", "t/k="], "t%2Fk=")]
    {
        let nats = Nats::guarded_by(flags).await;
        let url = nats.url().replace("//", &format!("//{credentials}@"));
        assert!(Server::on(postgres.database().await, &["--nats-url", &url]).await.is_ready().await);
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL and NATS"]
async fn a_seat_is_seen_and_given_up_through_another_node() {
    let cluster = Cluster::start().await;
    let mut game = cluster.play(json!({"mode": "duel"})).await;
    let other = &cluster.nodes[1];
    assert_eq!(game.adas.refusal_of(json!({"type": "resign", "seen": 1})).await, "stale");
    game.adas.link().await;
    eventually("the seat to show", async || other.seats(&game.bob).await[0]["tiles_left"] == 82).await;
    other.delete(&game.bob, &format!("/players/me/seats/{}", game.code)).await.expect(204);
    assert_eq!(other.seats(&game.bob).await, json!([]));
    game.adas.until("finished").await;
    other.delete(&game.bob, "/players/me").await.expect(204);
    assert_eq!(cluster.database.number("SELECT COUNT(*) FROM rooms WHERE state LIKE '%Bob%'").await, 0);
}
