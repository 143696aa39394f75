use serde_json::json;

use super::Cluster;

#[tokio::test]
#[ignore = "needs PostgreSQL and NATS"]
async fn an_act_on_one_node_reaches_rooms_and_sockets_on_the_others() {
    let cluster = Cluster::start().await;
    let [owner, one, two] = &cluster.nodes;
    let (root, mut game) = (two.admin().await, cluster.play(json!({"mode": "duel"})).await);
    let mut visit = owner.visit(&game.ada).await;
    two.act(&root, json!({"type": "show_notice", "text": "Hello"})).await.ok();
    while visit.next().await["bulletin"]["notice"] != "Hello" {}

    one.act(&root, json!({"type": "rename_player", "id": game.bob.id, "name": "Polite"})).await.ok();
    game.adas.until_view(|view| view.room.seats.iter().any(|seat| seat.player.name == "Polite")).await;

    one.act_on(&root, "suspend_player", &game.bob.id).await.ok();
    assert_eq!(game.bobs.socket.closed().await, 4010);
    assert_eq!(game.adas.until("finished").await["standings"][0]["player"]["id"], game.ada.id);
    assert_eq!(one.get_as(&root, "/console").await.ok()["health"]["nodes"], 3);

    two.act(&root, json!({"type": "close_room", "code": game.code})).await.ok();
    game.adas.socket.closed().await;
    assert_eq!(one.knock(&game.code, json!({})).await.closed().await, 4004);
}
