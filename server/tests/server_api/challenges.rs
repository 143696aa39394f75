use futures_util::future::join_all;
use lianliankan_shared::wire::Phase;
use serde_json::{Value, json};

use crate::support::{Client, Guest, Server};

async fn run_of(server: &Server, guest: &Guest) -> Value {
    server.clear(guest, json!({"mode": "timed", "size": "small"})).await["game_id"].take()
}

/// Accepts a run, and starts the game.
async fn take_up(server: &Server, guest: &Guest, challenge: &Value) -> Client {
    let accepted = server.step(guest, challenge, "accept").await.ok();
    let mut client = server.join(accepted["room_code"].as_str().unwrap(), guest).await;
    client.say("ready").await;
    client.until("started").await;
    client
}

#[tokio::test]
async fn a_rival_hears_of_a_challenge_and_accepting_it_starts_one_game_for_both() {
    let server = Server::start().await;
    let (ada, bob) = server.rivals().await;
    let mut bobs_visit = server.visit(&bob).await;
    let sent = server.challenge(&ada, &bob).await.expect(201);
    assert_eq!(bobs_visit.next().await["type"], "challenges_changed");
    assert_eq!(server.challenges(&bob).await[0]["id"], sent["id"]);
    let crossing = server.challenge(&bob, &ada).await.expect(201);
    server.step(&ada, &sent, "accept").await.problem(403, "forbidden");

    let answers = join_all((0..4).map(|_| server.step(&bob, &sent, "accept"))).await;
    let code = answers[0].body["room_code"].as_str().unwrap();
    assert!(answers.iter().all(|answer| answer.body["room_code"] == code));
    server.step(&ada, &crossing, "accept").await.problem(409, "conflict");
    server.step(&ada, &sent, "withdraw").await.problem(409, "conflict");
    assert!(server.seats(&ada).await.as_array().unwrap().iter().any(|seat| seat["code"] == code));

    let (mut bobs, _adas) = (server.join(code, &bob).await, server.join(code, &ada).await);
    bobs.until_view(|view| view.room.phase == Phase::Playing).await;
    assert_eq!(json!(bobs.view.room.settings), sent["settings"]);
    bobs.clear().await;
    assert_eq!(server.rival(&bob, &ada).await["record"]["won"], 1);
}

#[tokio::test]
async fn a_challenge_can_be_declined_withdrawn_or_replaced_and_it_expires() {
    let server = Server::start().await;
    let ((ada, bob), cy) = (server.rivals().await, server.guest("Cy").await);
    for (by, step, state) in [(&bob, "decline", "declined"), (&ada, "withdraw", "withdrawn")] {
        let sent = server.challenge(&ada, &bob).await.expect(201);
        server.step(&cy, &sent, step).await.problem(404, "not_found");
        server.step(if by.id == ada.id { &bob } else { &ada }, &sent, step).await.problem(403, "forbidden");
        for _twice in 0..2 {
            assert_eq!(server.step(by, &sent, step).await.ok()["state"], state);
        }
        server.step(&bob, &sent, "accept").await.problem(409, "conflict");
    }
    let (replaced, last) =
        (server.challenge(&ada, &bob).await.expect(201), server.challenge(&ada, &bob).await.expect(201));
    server.step(&bob, &replaced, "accept").await.problem(409, "conflict");
    server.get(last["url"].as_str().unwrap()).await.problem(404, "not_found");
    server.database.execute("UPDATE challenges SET expires_at = expires_at - 120000").await;
    assert_eq!(server.get_as(&bob, last["url"].as_str().unwrap()).await.ok()["state"], "expired");
    server.step(&bob, &last, "accept").await.problem(409, "conflict");
}

#[tokio::test]
async fn only_a_rival_can_be_challenged_and_neither_often_nor_with_words() {
    let server = Server::start().await;
    let ((ada, bob), cy) = (server.rivals().await, server.guest("Cy").await);
    let run = run_of(&server, &ada).await;
    server.challenge(&ada, &cy).await.problem(403, "forbidden");
    server.challenge(&ada, &ada).await.problem(403, "forbidden");
    server.post(&ada, "/challenges", json!({"rival": cy.id, "game_id": run})).await.problem(403, "forbidden");

    let daily = server.clear(&ada, json!({"mode": "daily"})).await["game_id"].take();
    let casual = server.clear(&ada, json!({"mode": "casual", "layout": "aa"})).await["game_id"].take();
    for body in [
        json!({"rival": bob.id, "settings": {"mode": "duel"}, "message": "Hello"}),
        json!({"rival": bob.id, "settings": {"mode": "timed"}}),
        json!({"rival": bob.id, "settings": {"mode": "duel", "seats": 3}}),
        json!({"settings": {"mode": "duel"}}),
        json!({"game_id": daily}),
        json!({"game_id": casual}),
        json!({"game_id": run_of(&server, &bob).await}),
    ] {
        server.post(&ada, "/challenges", body).await.problem(400, "bad_request");
    }

    let answers = join_all((0..8).map(|_| server.challenge(&ada, &bob))).await;
    assert_eq!(answers.iter().filter(|answer| answer.status == 201).count(), 5);
    assert!(server.challenge(&ada, &bob).await.headers.contains_key("retry-after"));
    server.post(&ada, "/challenges", json!({"game_id": run})).await.expect(201);
}

#[tokio::test]
async fn a_run_waits_through_a_restart_and_the_first_game_on_its_deal_answers_it() {
    let mut server = Server::start().await;
    let (ada, bob) = server.rivals().await;
    let run = run_of(&server, &ada).await;
    let send = json!({"rival": bob.id, "game_id": run});
    let sent = server.post(&ada, "/challenges", send.clone()).await.expect(201);
    assert_eq!(server.post(&ada, "/challenges", send).await.expect(201)["id"], sent["id"]);
    server.restart("TERM").await;

    let mut bobs = take_up(&server, &bob, &sent).await;
    let original = server.get(&format!("/games/{}", run.as_str().unwrap())).await.ok();
    assert_eq!(json!(bobs.board()), original["events"][0]["boards"][0]);
    server.step(&ada, &sent, "withdraw").await.problem(409, "conflict");
    let mut adas_visit = server.visit(&ada).await;
    bobs.say("resign").await;
    let first = bobs.until("finished").await["game_id"].take();
    assert_eq!(adas_visit.next().await["type"], "challenges_changed");
    bobs.say("rematch").await;
    bobs.until("started").await;
    bobs.clear().await;

    for guest in [&ada, &bob] {
        let answered = server.challenges(guest).await[0].take();
        let seen = json!([answered["state"], answered["result"], answered["answer"], answered["seen"]]);
        assert_eq!(seen, json!(["answered", "won", {"game_id": first, "time_ms": null}, false]));
    }
    assert_eq!(server.step(&ada, &sent, "seen").await.ok()["seen"], true);
    assert_eq!(server.rival(&bob, &ada).await["record"]["lost"], 2);
}

#[tokio::test]
async fn each_stranger_who_takes_up_a_link_has_one_try_and_becomes_a_rival() {
    let server = Server::start().await;
    let (ada, bob, cy) = (server.guest("Ada").await, server.guest("Bob").await, server.guest("Cy").await);
    let link = server.post(&ada, "/challenges", json!({"game_id": run_of(&server, &ada).await})).await.expect(201);
    let path = link["url"].as_str().unwrap();
    server.database.execute("UPDATE challenges SET run_ms = 600000").await;
    assert_eq!(server.get(path).await.ok()["challenger"]["name"], "Ada");
    server.step(&bob, &link, "decline").await.problem(403, "forbidden");

    take_up(&server, &bob, &link).await.clear().await;
    let bobs = server.get_as(&bob, path).await.ok();
    assert_eq!(json!([bobs["rival"]["name"], bobs["result"]]), json!(["Bob", "lost"]));
    server.step(&bob, &link, "accept").await.problem(409, "conflict");
    assert_eq!(server.rival(&bob, &ada).await["record"]["won"], 1);
    server.challenge(&bob, &ada).await.expect(201);

    assert_eq!(server.get_as(&cy, path).await.ok()["state"], "open");
    server.step(&ada, &link, "withdraw").await.ok();
    server.step(&cy, &link, "accept").await.problem(409, "conflict");
}

#[tokio::test]
async fn a_run_whose_room_has_closed_unplayed_gets_another() {
    let server = Server::start().await;
    let (ada, bob) = server.rivals().await;
    let send = json!({"rival": bob.id, "game_id": run_of(&server, &ada).await});
    let sent = server.post(&ada, "/challenges", send).await.expect(201);
    let code = server.step(&bob, &sent, "accept").await.ok()["room_code"].take();
    server.database.execute(&format!("DELETE FROM rooms WHERE code = '{}'", code.as_str().unwrap())).await;
    take_up(&server, &bob, &sent).await.clear().await;
    assert_eq!(server.challenges(&ada).await[0]["state"], "answered");
}
