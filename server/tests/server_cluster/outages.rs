//! Nobody loses a game or a rating because their node cannot reach their room's.

use reqwest::Method;
use serde_json::json;

use super::Cluster;
use crate::support::{Answer, Client, Guest, Nats, eventually};

/// A rated duel on node 0, where Bob is. Ada, who leads, is on node 1.
async fn rated_duel(cluster: &Cluster) -> (String, Guest, [Client; 2]) {
    let [owner, other, _] = &cluster.nodes;
    let (ada, bob) = (other.guest("Ada").await, owner.guest("Bob").await);
    let seek = async |guest: &Guest| {
        let mut socket = owner.socket("/quick-match/duel").await;
        socket.send(json!({"type": "join", "token": guest.token})).await;
        loop {
            if let Some(code) = socket.next().await["code"].as_str() {
                return code.to_owned();
            }
        }
    };
    let (code, _) = tokio::join!(seek(&ada), seek(&bob));
    let mut bobs = owner.join(&code, &bob).await;
    let mut adas = other.join(&code, &ada).await;
    adas.until_view(|view| !view.boards.is_empty()).await;
    adas.link().await;
    bobs.until("removed").await;
    (code, ada, [adas, bobs])
}

#[tokio::test]
#[ignore = "needs PostgreSQL and NATS"]
async fn a_leader_who_is_cut_off_by_nats_comes_back_to_win_a_rated_game() {
    let mut cluster = Cluster::with_flags(&["--seat-hold-ms=2000"]).await;
    let (code, ada, [_cut_off, mut bobs]) = rated_duel(&cluster).await;
    cluster.nats.kill().await;
    let stopped_at = bobs.until("halted").await["elapsed_ms"].take();
    // This waits three seconds for the room's node, and so outlasts the hold.
    assert_eq!(cluster.nodes[1].knock(&code, json!({"token": ada.token})).await.closed().await, 1013);

    cluster.nats = Nats::on(cluster.nats.port).await;
    let mut adas = cluster.nodes[1].rejoin(&code, &ada).await;
    assert_eq!(bobs.until("continued").await["elapsed_ms"], stopped_at);
    let standing = adas.clear().await["standings"][usize::from(adas.view.you.unwrap())].take();
    assert!(standing["rating"]["after"].as_i64() > standing["rating"]["before"].as_i64(), "{standing}");
}

#[tokio::test]
#[ignore = "needs PostgreSQL and NATS"]
async fn a_game_that_cannot_go_on_ends_unrated() {
    let mut cluster = Cluster::with_flags(&["--seat-hold-ms=2000", "--outage-hold-ms=3000"]).await;
    let (_, _, [_cut_off, mut bobs]) = rated_duel(&cluster).await;
    cluster.nats.kill().await;
    for standing in bobs.until("finished").await["standings"].as_array().unwrap() {
        assert!(standing["rating"].is_null() && standing["out"].is_null(), "{standing}");
    }
    assert_eq!(cluster.database.number("SELECT COUNT(*) FROM ratings").await, 0);
}

#[tokio::test]
#[ignore = "needs PostgreSQL and NATS"]
async fn a_game_waits_for_a_dead_nodes_player_and_then_holds_their_seat_as_usual() {
    let mut cluster = Cluster::with_flags(&["--seat-hold-ms=2000"]).await;
    let (_, _, [_cut_off, mut bobs]) = rated_duel(&cluster).await;
    cluster.nodes[1].stop("KILL").await;
    for event in ["halted", "continued", "seat_out"] {
        bobs.until(event).await;
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL and NATS"]
async fn a_node_without_nats_stays_ready_and_serves_solo_games() {
    let mut cluster = Cluster::start().await;
    cluster.nats.kill().await;
    let node = &cluster.nodes[1];
    let readiness = async || Answer::to(node.request(Method::GET, "/readyz")).await.ok();
    eventually("the node to notice", async || readiness().await == "ready, but NATS is not answering\n").await;
    node.clear(&node.guest("Ada").await, json!({"mode": "timed", "size": "small"})).await;
    assert_eq!(cluster.nodes[2].get("/leaderboards/timed-small").await.ok()["total"], 1);
}
