//! A result locks its players, and little else.

use futures_util::future::join_all;
use serde_json::json;

use super::Cluster;
use crate::support::{Server, eventually};

#[tokio::test]
#[ignore = "needs PostgreSQL and NATS"]
async fn a_result_does_not_wait_for_work_on_another_player() {
    let cluster = Cluster::start().await;
    let [one, two, _] = &cluster.nodes;
    let (ada, bob, run) = (one.guest("Ada").await, two.guest("Bob").await, json!({"mode": "timed", "size": "small"}));
    let (_, [mut adas]) = one.play([&ada], json!({"mode": "levels"})).await;
    let (_, [mut bobs]) = two.play([&bob], run).await;
    for client in [&mut adas, &mut bobs] {
        while client.board().tile_count() > 2 {
            client.link().await;
        }
    }
    // Ada's result will get as far as her stars, and wait there with all that it has locked.
    let mut blocker = cluster.database.connect().await;
    sqlx::raw_sql("BEGIN; LOCK TABLE level_wins").execute(&mut blocker).await.unwrap();
    adas.link().await;
    let waiting = "SELECT COUNT(*) FROM pg_locks WHERE NOT granted AND locktype = 'relation'";
    eventually("her result to wait", async || cluster.database.number(waiting).await > 0).await;

    assert_eq!(bobs.clear().await["standings"][0]["ranked"], true);
    drop(blocker);
    eventually("both results", async || cluster.database.number("SELECT COUNT(*) FROM games").await == 2).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL and NATS"]
async fn the_same_players_results_on_every_node_at_once_leave_the_rankings_right() {
    let cluster = Cluster::with_flags(&["--no-rate-limit"]).await;
    let guests = join_all((0..8).map(|_| cluster.nodes[0].guest("Ada"))).await;
    for _ in 0..3 {
        let runs = cluster.nodes.iter().flat_map(|node| guests.iter().map(move |guest| (node, guest)));
        join_all(runs.map(|(node, guest)| node.clear(guest, json!({"mode": "timed", "size": "small"})))).await;
    }
    assert_eq!(cluster.nodes[1].get("/leaderboards/timed-small").await.ok()["total"], 8);
    let audit = Server::command(&cluster.database).arg("audit").output().await.unwrap();
    assert!(audit.status.success(), "{audit:?}");
    assert_eq!(cluster.database.number("SELECT SUM(deadlocks)::BIGINT FROM pg_stat_database").await, 0);
}
