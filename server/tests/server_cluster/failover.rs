use serde_json::json;

use super::Cluster;
use crate::support::{Nats, eventually};

#[tokio::test]
#[ignore = "needs PostgreSQL and NATS"]
async fn a_game_outlives_its_killed_owner_with_exactly_one_result() {
    let mut cluster = Cluster::start().await;
    let mut game = cluster.play(json!({"mode": "duel"})).await;
    cluster.database.journaled(&game.code, &game.adas.link().await).await;
    cluster.nodes[0].stop("KILL").await;
    assert_eq!(tokio::join!(game.adas.socket.closed(), game.bobs.socket.closed()), (1013, 1013));
    let taken_again = "SELECT epoch FROM rooms";
    eventually("a node to take the room unasked", async || cluster.database.number(taken_again).await == 2).await;
    cluster.finish(&game).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL and NATS"]
async fn a_frozen_owner_is_replaced_and_has_no_effect_when_it_wakes() {
    let cluster = Cluster::start().await;
    let mut game = cluster.play(json!({"mode": "duel"})).await;
    let frozen = &cluster.nodes[0];
    let mut stale_bob = frozen.join(&game.code, &game.bob).await;
    cluster.database.journaled(&game.code, &game.adas.link().await).await;

    frozen.freeze().await;
    // Each of these waits in one of the frozen node's sockets.
    stale_bob.say("resign").await;
    game.adas.say("resign").await;
    game.adas = cluster.nodes[1].rejoin(&game.code, &game.ada).await;
    game.adas.link().await;

    frozen.signal("CONT").await;
    while let Ok(message) = stale_bob.try_next().await {
        assert_ne!(message["type"], "seat_out", "the stale owner announced a command");
    }
    eventually("the node to rejoin", async || cluster.database.number("SELECT COUNT(*) FROM nodes").await == 3).await;
    assert_eq!(frozen.rejoin(&game.code, &game.bob).await.board(), game.adas.board());
    cluster.finish(&game).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL and NATS"]
async fn a_fenced_room_writes_nothing_and_does_not_fail_the_others() {
    let cluster = Cluster::start().await;
    let (node, ada) = (&cluster.nodes[0], cluster.nodes[0].guest("Ada").await);
    let tiny = json!({"mode": "casual", "layout": "aa"});
    let ((taken, [mut fenced]), (_, [mut kept])) =
        tokio::join!(node.play([&ada], tiny.clone()), node.play([&ada], tiny));
    let started = "SELECT COUNT(*) FROM journal";
    eventually("both deals to be written", async || cluster.database.number(started).await == 2).await;
    cluster.database.execute(&format!("UPDATE rooms SET epoch = epoch + 1 WHERE code = '{taken}'")).await;

    let (_, finished) = tokio::join!(fenced.link(), kept.clear());
    while let Ok(message) = fenced.try_next().await {
        assert_ne!(message["type"], "finished");
    }
    assert_eq!(cluster.database.number("SELECT COUNT(*) FROM games").await, 1);
    node.get(&format!("/games/{}", finished["game_id"].as_str().unwrap())).await.ok();
    assert_eq!(node.rejoin(&taken, &ada).await.board().tile_count(), 2);
}

#[tokio::test]
#[ignore = "needs PostgreSQL and NATS"]
async fn a_game_outlives_a_restart_of_nats() {
    let mut cluster = Cluster::start().await;
    let mut game = cluster.play(json!({"mode": "duel"})).await;
    game.adas.link().await;
    cluster.nats.kill().await;
    assert_eq!(tokio::join!(game.adas.socket.closed(), game.bobs.socket.closed()), (1013, 1013));
    cluster.nats = Nats::on(cluster.nats.port).await;
    cluster.finish(&game).await;
    assert_eq!(cluster.database.number("SELECT epoch FROM rooms").await, 1, "the room never had to move");
}

#[tokio::test]
#[ignore = "needs PostgreSQL and NATS"]
async fn nodes_that_cannot_renew_stop_serving_and_carry_on_when_the_database_is_back() {
    let cluster = Cluster::start().await;
    let mut game = cluster.play(json!({"mode": "duel"})).await;
    cluster.database.journaled(&game.code, &game.adas.link().await).await;
    cluster.postgres.stop().await;
    game.adas.socket.closed().await;
    cluster.postgres.start().await;
    for node in &cluster.nodes {
        eventually("the node to recover", async || node.is_ready().await).await;
    }
    cluster.finish(&game).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL and NATS"]
async fn a_stall_of_the_database_takes_no_room_from_its_node() {
    let cluster = Cluster::start().await;
    let mut game = cluster.play(json!({"mode": "duel"})).await;
    // Every renewal of a lease waits for this lock. `bench/run failover` stalls for as long as a node can survive.
    cluster.database.execute("BEGIN; LOCK TABLE nodes; SELECT pg_sleep(1.5); COMMIT").await;
    assert_eq!(game.adas.clear().await, game.bobs.until("finished").await);
    assert_eq!(cluster.database.number("SELECT epoch FROM rooms").await, 1);
}
