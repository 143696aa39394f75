use reqwest::Method;
use serde_json::{Value, json};

use crate::support::{Server, eventually};

fn record(won: u32, drawn: u32, lost: u32, together: u32) -> Value {
    json!({"won": won, "drawn": drawn, "lost": lost, "together": together})
}

#[tokio::test]
async fn the_record_counts_each_game_against_and_beside_each_other() {
    let server = Server::start().await;
    let ((ada, bob), cy, dee) = (server.rivals().await, server.guest("Cy").await, server.guest("Dee").await);
    server.beat(&ada, &bob, "race").await;
    server.beat(&bob, &ada, "duel").await;
    server.beat(&ada, &bob, "coop").await;
    let (_, [mut adas, _bobs]) = server.play([&ada, &bob], json!({"mode": "duel", "time_limit_ms": 1})).await;
    adas.until("finished").await;
    assert_eq!(server.rival(&ada, &bob).await["record"], record(2, 1, 1, 1));
    assert_eq!(server.rival(&bob, &ada).await["record"], record(1, 1, 2, 1));
    assert_eq!(server.rival(&ada, &cy).await["record"], record(0, 0, 0, 0));

    let teams = json!({"mode": "duel", "size": "small", "teams": 2});
    let (_, [mut adas, _bobs, _cys, _dees]) = server.play([&ada, &bob, &cy, &dee], teams).await;
    let standings = adas.clear().await["standings"].take();
    for (seat, other) in [(2, &cy), (3, &dee)] {
        let is_partner = standings[seat]["team"] == standings[0]["team"];
        let expected = if is_partner { record(0, 0, 0, 1) } else { record(1, 0, 0, 0) };
        assert_eq!(server.rival(&ada, other).await["record"], expected);
    }

    server.beat(&ada, &cy, "duel").await;
    server.delete(&dee, "/players/me").await.expect(204);
    let rivals = server.get_as(&ada, "/players/me/rivals").await.ok()["rivals"].take();
    let names: Vec<_> = rivals.as_array().unwrap().iter().map(|rival| &rival["player"]["name"]).collect();
    assert_eq!(names, ["Cy", "Bob"]);
}

#[tokio::test]
async fn only_rivals_see_who_is_here_and_only_while_that_player_lets_them() {
    let server = Server::start().await;
    let ((ada, bob), stranger) = (server.rivals().await, server.guest("Cy").await);
    let is_seen = async || server.rival(&ada, &bob).await["here"] == true;
    let set_visible = async |visible: bool| {
        server
            .call(Method::PATCH, "/players/me/rivals", Some(&bob), Some(json!({"visible": visible})))
            .await
            .expect(204)
    };
    assert!(!is_seen().await);
    let visit = server.visit(&bob).await;
    eventually("Bob to be here", &is_seen).await;
    assert_eq!(server.rival(&stranger, &bob).await["here"], false);

    set_visible(false).await;
    assert!(!is_seen().await);
    assert_eq!(server.get_as(&bob, "/players/me/rivals").await.ok()["visible"], false);
    set_visible(true).await;
    server.block(&bob, &ada, true).await.expect(204);
    assert!(!is_seen().await);
    server.block(&bob, &ada, false).await.expect(204);
    assert!(is_seen().await);
    drop(visit);
    eventually("Bob to have left", async || !is_seen().await).await;
}

#[tokio::test]
async fn a_block_ends_challenges_both_ways_and_allows_no_more() {
    let server = Server::start().await;
    let (ada, bob) = server.rivals().await;
    let run = server.clear(&ada, json!({"mode": "timed", "size": "small"})).await["game_id"].take();
    let link = server.post(&ada, "/challenges", json!({"game_id": run})).await.expect(201);
    server.post(&ada, "/challenges", json!({"game_id": run, "rival": bob.id})).await.expect(201);
    server.challenge(&ada, &bob).await.expect(201);
    server.challenge(&bob, &ada).await.expect(201);

    server.block(&bob, &ada, true).await.expect(204);
    let bobs = server.challenges(&bob).await;
    let states: Vec<_> = bobs.as_array().unwrap().iter().map(|challenge| &challenge["state"]).collect();
    assert_eq!(states, ["withdrawn", "declined", "declined"]);
    server.challenge(&ada, &bob).await.problem(403, "forbidden");
    server.challenge(&bob, &ada).await.problem(403, "forbidden");
    server.step(&bob, &link, "accept").await.problem(403, "forbidden");
    let list = server.get_as(&bob, "/players/me/rivals").await.ok();
    assert_eq!(json!([list["rivals"], list["blocked"][0]["name"]]), json!([[], "Ada"]));

    server.block(&bob, &bob, true).await.problem(404, "not_found");
    server.block(&bob, &ada, false).await.expect(204);
    server.challenge(&ada, &bob).await.expect(201);
}
