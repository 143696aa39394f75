use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::{photos, replayed_faces};
use crate::support::{Client, Server, eventually, words};

fn faces(client: &Client) -> Value {
    json!(client.view)["faces"].take()
}

fn first_sides(faces: &Value) -> BTreeSet<String> {
    faces.as_array().unwrap().iter().map(|face| face["a"]["text"].as_str().unwrap().into()).collect()
}

#[tokio::test]
async fn every_mode_plays_a_set_and_none_ranks_it() {
    let server = Server::start().await;
    let (ada, bob) = (server.guest("Ada").await, server.guest("Bob").await);
    let set = server.set(&ada, words(30)).await;
    for mode in ["timed", "casual"] {
        let finished = server.clear(&bob, json!({"mode": mode, "size": "small", "set": set})).await;
        assert_eq!(first_sides(&replayed_faces(&server, &finished).await).len(), 6);
    }
    for mode in ["duel", "race", "coop"] {
        let (code, [mut adas, _bobs]) = server.play([&ada, &bob], json!({"mode": mode, "set": set})).await;
        assert_eq!(faces(&server.watch(&code).await), faces(&adas));
        let finished = adas.clear().await;
        assert_eq!(replayed_faces(&server, &finished).await, faces(&adas));
    }
    assert_eq!(server.get("/leaderboards/timed-small").await.ok()["entries"], json!([]));
    assert_eq!(server.get("/ladders/duel").await.ok()["entries"], json!([]));
    for mode in ["daily", "levels"] {
        server.post(&ada, "/rooms", json!({"mode": mode, "set": set})).await.problem(400, "bad_request");
    }
}

#[tokio::test]
async fn a_wrong_match_is_refused_costs_three_seconds_and_is_in_the_replay() {
    let server = Server::start().await;
    let ada = server.guest("Ada").await;
    let set = server.set(&ada, words(6)).await;
    let (_, [mut client]) = server.play([&ada], json!({"mode": "timed", "size": "small", "set": set})).await;
    assert_eq!(client.confuse("word 1", "meaning 2").await["penalty_ms"], 3_000);
    let id = client.clear().await["game_id"].take();
    let game = server.get(&format!("/games/{}", id.as_str().unwrap())).await.ok();
    assert_eq!(game["events"][1]["type"], "mistake");
    server.get(&format!("/games/{}/review", id.as_str().unwrap())).await.ok();
    server.subcommand(&["audit"]).await;
}

#[tokio::test]
async fn rematches_work_through_the_list_and_a_restart_keeps_the_words() {
    let mut server = Server::start().await;
    let ada = server.guest("Ada").await;
    let set = server.set(&ada, words(18)).await;
    let (code, [mut client]) = server.play([&ada], json!({"mode": "casual", "size": "small", "set": set})).await;
    let mut dealt = BTreeSet::new();
    for _ in 0..3 {
        let before = faces(&client);
        server.database.journaled(&code, &client.link().await).await;
        server.restart("TERM").await;
        client = server.rejoin(&code, &ada).await;
        assert_eq!(faces(&client), before);
        dealt.extend(first_sides(&before));
        client.clear().await;
        client.say("ready").await;
        client.until("started").await;
    }
    assert_eq!(dealt.len(), 18);
}

#[tokio::test]
async fn the_host_chooses_a_set_in_the_lobby_and_its_photos_can_be_loaded_early() {
    let server = Server::start().await;
    let ada = server.guest("Ada").await;
    let (set, pictures) = photos(&server, &ada, 8).await;
    let code = server.room(&ada, json!({"mode": "race"})).await;
    let mut host = server.join(&code, &ada).await;
    host.send(json!({"type": "configure", "settings": {"mode": "race", "set": set}})).await;
    host.until("settings_changed").await;
    let mut early = Value::Null;
    eventually("the room's pictures", async || {
        early = server.get(&format!("/rooms/{code}/images")).await.ok()["images"].take();
        early != json!([])
    })
    .await;
    let early: BTreeSet<_> = early.as_array().unwrap().iter().map(|image| image["id"].as_str().unwrap()).collect();
    assert_eq!(early, pictures.iter().map(String::as_str).collect());

    host.send(json!({"type": "add_bot", "strength": "easy"})).await;
    host.say("ready").await;
    let started = host.until("started").await;
    assert_eq!((started["faces"].as_array().unwrap().len(), host.board().tile_count()), (8, 84));
    assert!(!started.to_string().contains("\"side\""), "{started}");
}

#[tokio::test]
async fn neither_an_edit_nor_deleting_changes_a_game_and_an_edit_changes_no_replay() {
    let server = Server::start().await;
    let (ada, bob) = server.rivals().await;
    let set = server.set(&ada, words(6)).await;
    let settings = json!({"mode": "timed", "size": "small", "set": set});
    let (code, [mut client]) = server.play([&ada], settings.clone()).await;
    let original = faces(&client);
    server.edit_set(&ada, &set, json!([{"a": {"text": "cat"}, "b": {"text": "猫"}}])).await.ok();
    assert_eq!(faces(&server.watch(&code).await), original);
    let finished = client.clear().await;
    assert_eq!(replayed_faces(&server, &finished).await, original);

    // A ghost race and a challenge have the words of the game that they repeat.
    let (_, [ghost_race]) = server.play([&bob], json!({"mode": "timed", "deal_of": finished["game_id"]})).await;
    assert_eq!(faces(&ghost_race), original);
    let challenge = server.post(&ada, "/challenges", json!({"rival": bob.id, "game_id": finished["game_id"]})).await;
    let room = server.step(&bob, &challenge.expect(201), "accept").await.ok()["room_code"].take();
    let mut answer = server.join(room.as_str().unwrap(), &bob).await;
    answer.say("ready").await;
    answer.until_view(|view| !view.boards.is_empty()).await;
    assert_eq!(faces(&answer), original);

    let (code, [mut client]) = server.play([&ada], settings).await;
    server.delete(&ada, &format!("/sets/{set}")).await.expect(204);
    assert_eq!(first_sides(&faces(&server.watch(&code).await)), ["cat".to_owned()].into());
    client.clear().await;
}

#[tokio::test]
async fn a_contests_rounds_work_through_the_list_with_the_same_words_for_all() {
    let server = Server::start().await;
    let (teacher, pupils) = (server.guest("Teacher").await, [server.guest("Ada").await, server.guest("Bob").await]);
    let set = server.set(&teacher, words(12)).await;
    let plan = json!({"name": "Quiz", "format": "rounds", "rounds": 2, "size": "small", "set": set});
    let path =
        format!("/contests/{}", server.post(&teacher, "/contests", plan).await.expect(201)["code"].as_str().unwrap());
    for pupil in &pupils {
        server.post(pupil, &format!("{path}/players"), json!({})).await.ok();
    }
    let mut dealt = Vec::new();
    for _ in 0..2 {
        eventually("a round to start", async || {
            server.post(&teacher, &format!("{path}/start"), json!({})).await.status == 200
        })
        .await;
        for pupil in &pupils {
            let room = server.get_as(pupil, &path).await.ok()["you"]["room"].take();
            let mut client = server.rejoin(room.as_str().unwrap(), pupil).await;
            client.until_view(|view| view.own_board().is_some()).await;
            dealt.push(first_sides(&faces(&client)));
            client.clear().await;
        }
    }
    assert!(dealt[0] == dealt[1] && dealt[2] == dealt[3] && dealt[0].is_disjoint(&dealt[2]), "{dealt:?}");
}

#[tokio::test]
async fn each_starter_set_can_be_played_in_public() {
    let server = Server::start().await;
    let ada = server.guest("Ada").await;
    let starters = server.get("/starter-sets").await.ok()["sets"].take();
    assert_eq!(starters.as_array().unwrap().len(), 3);
    for starter in starters.as_array().unwrap() {
        server.room(&ada, json!({"mode": "duel", "public": true, "set": starter["id"]})).await;
        server.clear(&ada, json!({"mode": "casual", "size": "large", "set": starter["id"]})).await;
        server.edit_set(&ada, starter["id"].as_str().unwrap(), words(1)).await.problem(403, "forbidden");
    }
}
