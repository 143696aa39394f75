use futures_util::future::join_all;
use lianliankan_shared::wire::Phase;

use super::Cluster;
use crate::support::eventually;

#[tokio::test]
#[ignore = "needs PostgreSQL and NATS"]
async fn rivals_on_different_nodes_see_and_challenge_each_other() {
    let cluster = Cluster::start().await;
    let [one, two, three] = &cluster.nodes;
    let (ada, bob) = three.rivals().await;
    let mut bobs_visit = two.visit(&bob).await;
    eventually("Bob to be seen", async || one.rival(&ada, &bob).await["here"] == true).await;
    let sent = one.challenge(&ada, &bob).await.expect(201);
    assert_eq!(bobs_visit.next().await["type"], "challenges_changed");

    let answers = join_all(cluster.nodes.iter().map(|node| node.step(&bob, &sent, "accept"))).await;
    let code = answers[0].body["room_code"].as_str().unwrap();
    assert!(answers.iter().all(|answer| answer.body["room_code"] == code));
    let (mut adas, _bobs) = (one.join(code, &ada).await, two.join(code, &bob).await);
    adas.until_view(|view| view.room.phase == Phase::Playing).await;

    let more = join_all(cluster.nodes.iter().cycle().take(12).map(|node| node.challenge(&ada, &bob))).await;
    assert_eq!(more.iter().filter(|answer| answer.status == 201).count(), 5);
}

#[tokio::test]
#[ignore = "needs PostgreSQL and NATS"]
async fn a_code_a_cut_off_and_the_limit_on_guesses_hold_on_every_node() {
    let cluster = Cluster::start().await;
    let [one, two, three] = &cluster.nodes;
    let mut game = cluster.play(serde_json::json!({"mode": "duel"})).await;
    let code = one.code(&game.ada, "link-codes").await;
    let answers = join_all(cluster.nodes.iter().map(|node| node.redeem(&code))).await;
    assert_eq!(answers.iter().filter(|answer| answer.status == 201).count(), 1);

    let (phone, _) = three.second_device(&game.ada).await;
    one.delete(&phone, &format!("/players/me/devices/{}", two.device_id(&game.ada).await)).await.expect(204);
    assert_eq!(game.adas.socket.closed().await, 4001);

    let mut guesses = Vec::new();
    for _ in 0..140 {
        guesses.extend(join_all(cluster.nodes.iter().map(|node| node.redeem("CCCCC-CCCCC"))).await);
    }
    // 200 are allowed, or 400 if a period has ended meanwhile. Each node alone has had only 140.
    assert!(guesses.iter().filter(|answer| answer.status == 429).count() >= 20);
}
