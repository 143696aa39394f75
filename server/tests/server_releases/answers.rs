//! Checks this version against what an earlier one answered and left unfinished. `upgrade/moment.rs` writes that down.

use std::collections::HashMap;

use lianliankan_shared::wire::Phase;
use reqwest::Method;
use serde_json::{Value, json};

use crate::support::{Database, Guest, Server, eventually};

/// Starts this version on `database`, which must answer as it did `then`, and plays its games to their ends.
pub(crate) async fn check(then: &Value, database: Database) {
    let guest = |of: &Value| Guest { id: String::new(), token: of["token"].as_str().unwrap().into() };
    let server = Server::on(database, &["--seat-hold-ms=600000"]).await;
    let (reads, mut players) = (then["reads"].as_array().unwrap(), HashMap::new());
    for reader in reads.iter().map(guest) {
        players.insert(server.get_as(&reader, "/players/me").await.ok()["id"].as_str().unwrap().to_owned(), reader);
    }
    for read in reads {
        let path = read["path"].as_str().unwrap();
        // Only a profile's own player finds all of its games there.
        let owner = path.strip_prefix("/players/").and_then(|id| players.get(id)).cloned();
        assert_keeps(&server.get_as(&owner.unwrap_or(guest(read)), path).await.ok(), &read["answer"], path);
        if let Some(events) = read["answer"]["events"].as_array() {
            assert_covers(&server.get_as(&guest(read), &format!("{path}/review")).await.ok(), events);
            assert_is_in_histories(&server, &read["answer"], &players).await;
        }
    }
    for game in then["live_games"].as_array().unwrap() {
        let code = game["code"].as_str().unwrap();
        let seats = server.seats(&guest(game)).await;
        assert!(seats.as_array().unwrap().iter().any(|seat| seat["code"] == code), "{seats}");
        let mut client = server.join(code, &guest(game)).await;
        if client.view.room.phase == Phase::Paused {
            client.say("resume").await;
            client.until_view(|view| !view.boards.is_empty()).await;
        }
        assert_keeps(&json!(client.view), &game["snapshot"], code);
        assert_eq!(client.clear().await["standings"][0]["cleared"], true);
    }
    // The first two releases' fixtures have neither of these lists.
    for contest in then["live_contests"].as_array().into_iter().flatten() {
        let read = async || server.get_as(&guest(contest), contest["path"].as_str().unwrap()).await.ok();
        eventually("the contest to end", async || read().await["phase"] == "finished").await;
        assert!(read().await["standings"][0]["points"].as_u64() > Some(0));
    }
    for request in then["requests"].as_array().into_iter().flatten() {
        let (path, sender) = (request["path"].as_str().unwrap(), request["token"].is_string().then(|| guest(request)));
        let answer = server.call(Method::POST, path, sender.as_ref(), Some(request["body"].clone())).await;
        assert!(answer.status < 300, "{path}: {answer:?}");
        assert_keeps(&answer.body, &request["answer"], path);
    }
    let audit = Server::command(&server.database).arg("audit").output().await.unwrap();
    assert!(audit.status.success(), "{audit:?}");
}

/// Each of its players finds it by its mode, and by any other of them. A stranger finds it only if it was public.
async fn assert_is_in_histories(server: &Server, game: &Value, with_tokens: &HashMap<String, Guest>) {
    let (settings, standings) = (&game["settings"], game["standings"].as_array().unwrap());
    let players = standings.iter().map(|standing| &standing["player"]);
    let people: Vec<_> =
        players.filter(|player| player["bot"].is_null()).filter_map(|player| player["id"].as_str()).collect();
    // The fixtures' contests are public.
    let is_public = settings["contest"].is_object()
        || [&settings["public"], &settings["quick_match"], &standings[0]["ranked"]].contains(&&json!(true));
    for &player in &people {
        let rival = people.iter().find(|&&other| other != player).unwrap_or(&"");
        let path = format!("/players/{player}/games?mode={}&rival={rival}", settings["mode"].as_str().unwrap());
        let has_game =
            |history: Value| history["games"].as_array().unwrap().iter().any(|it| it["game_id"] == game["id"]);
        assert_eq!(has_game(server.get(&path).await.ok()), is_public, "{path}");
        for viewer in people.iter().filter_map(|&viewer| with_tokens.get(viewer)) {
            assert!(has_game(server.get_as(viewer, &path).await.ok()), "{path}");
        }
    }
}

/// A review has an entry for each of the game's links.
fn assert_covers(review: &Value, events: &[Value]) {
    let links = review["seats"].as_array().unwrap().iter().flat_map(|seat| seat["links"].as_array().unwrap());
    let mut reviewed: Vec<_> = links.map(|link| link["event"].as_u64().unwrap() as usize).collect();
    reviewed.sort_unstable();
    assert_eq!(reviewed, Vec::from_iter((0..events.len()).filter(|&index| events[index]["type"] == "removed")));
}

/// An answer may have gained fields, and entries at the end of a list.
fn assert_keeps(now: &Value, then: &Value, place: &str) {
    match (now, then) {
        (Value::Object(now), Value::Object(then)) => {
            for (key, then) in then {
                let place = format!("{place} {key}");
                assert_keeps(now.get(key).unwrap_or_else(|| panic!("{place} is missing")), then, &place);
            }
        }
        (Value::Array(now), Value::Array(then)) if now.len() >= then.len() => {
            now.iter().zip(then).for_each(|(now, then)| assert_keeps(now, then, place));
        }
        _ => assert_eq!(now, then, "{place}"),
    }
}
