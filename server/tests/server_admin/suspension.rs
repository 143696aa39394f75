//! What a suspended player can still do, and what others can do with them.

use serde_json::json;

use crate::support::Server;

#[tokio::test]
async fn a_suspended_players_challenges_end_and_nobody_can_send_them_another() {
    let server = Server::start().await;
    let (ada, bob) = server.rivals().await;
    let cy = server.guest("Cy").await;
    let run = async |guest| server.clear(guest, json!({"mode": "timed", "size": "small"})).await["game_id"].take();
    let (adas_run, bobs_run) = (run(&ada).await, run(&bob).await);
    let live = server.challenge(&bob, &ada).await.expect(201);
    let to_ada = server.post(&bob, "/challenges", json!({"rival": ada.id, "game_id": bobs_run})).await.expect(201);
    let link = server.post(&bob, "/challenges", json!({"game_id": bobs_run})).await.expect(201);
    let to_bob = json!({"rival": bob.id, "game_id": adas_run});
    server.post(&ada, "/challenges", to_bob.clone()).await.expect(201);

    server.subcommand(&["suspend-player", &bob.id]).await;
    for (guest, challenge) in [(&ada, &live), (&ada, &to_ada), (&cy, &link)] {
        server.step(guest, challenge, "accept").await.problem(409, "conflict");
    }
    let listed = server.challenges(&ada).await;
    assert_eq!(json!([0, 1, 2].map(|index| &listed[index]["state"])), json!(["declined", "withdrawn", "withdrawn"]));
    server.post(&ada, "/challenges", to_bob.clone()).await.problem(403, "forbidden");
    server.challenge(&ada, &bob).await.problem(403, "forbidden");
    // An earlier version left a suspended player's challenges open.
    server.database.execute("UPDATE challenges SET state = 'open' WHERE rival_id IS NULL").await;
    server.step(&cy, &link, "accept").await.problem(403, "forbidden");

    server.subcommand(&["reinstate-player", &bob.id]).await;
    server.post(&ada, "/challenges", to_bob).await.expect(201);
}

#[tokio::test]
async fn a_suspended_member_can_download_their_games_and_erase_themself() {
    let server = Server::with_flags(&["--members-only"]).await;
    let ada = server.member("Ada", &server.subcommand(&["invite"]).await).await;
    let game = server.clear(&ada, json!({"mode": "casual", "layout": "aa"})).await["game_id"].take();
    server.subcommand(&["suspend-player", &ada.id]).await;
    assert_eq!(server.get_as(&ada, "/players/me/replays").await.ok()["games"][0]["id"], game);
    server.get_as(&ada, "/players/me").await.problem(403, "suspended");
    server.delete(&ada, "/players/me").await.expect(204);
    assert_eq!(server.database.number("SELECT COUNT(*) FROM players").await, 0);
}
