//! Declared bots.

use lianliankan_shared::wire::Phase;
use reqwest::Method;
use serde_json::{Value, json};

use super::quick_match::{seek, take_seat, waiting};
use crate::support::{Answer, Guest, Server, Socket};

async fn declare(server: &Server, guest: &Guest, bot: bool) -> Answer {
    server.call(Method::PATCH, "/players/me", Some(guest), Some(json!({"bot": bot}))).await
}

async fn ranked_ids(server: &Server, path: &str) -> Vec<Value> {
    let page = server.get(path).await.ok();
    page["entries"].as_array().unwrap().iter().map(|entry| entry["player"]["id"].clone()).collect()
}

/// The first of the two clears the board. Returns the standings.
async fn play_match(server: &Server, (one, ones): (&Guest, Socket), (two, twos): (&Guest, Socket)) -> Value {
    let (mut winner, _loser) = (take_seat(server, one, ones).await, take_seat(server, two, twos).await);
    winner.until_view(|view| view.room.phase == Phase::Playing).await;
    winner.clear().await["standings"].take()
}

#[tokio::test]
async fn a_player_can_become_a_bot_until_it_has_played_and_never_a_person_again() {
    let server = Server::start().await;
    let [fresh, played, seated] = [server.guest("A").await, server.guest("B").await, server.guest("C").await];
    assert_eq!(declare(&server, &fresh, false).await.ok(), json!({"id": fresh.id, "name": "A"}));
    assert_eq!(declare(&server, &fresh, true).await.ok()["declared_bot"], true);
    declare(&server, &fresh, false).await.problem(409, "conflict");
    server.clear(&fresh, json!({"mode": "casual", "layout": "aa"})).await;
    assert_eq!(declare(&server, &fresh, true).await.ok(), server.get_as(&fresh, "/players/me").await.ok());

    server.clear(&played, json!({"mode": "casual", "layout": "aa"})).await;
    server.room(&seated, json!({"mode": "duel"})).await;
    for guest in [&played, &seated] {
        declare(&server, guest, true).await.problem(409, "conflict");
        assert_eq!(server.get_as(guest, "/players/me").await.ok()["declared_bot"], json!(null));
    }
    server.call(Method::PATCH, "/players/me", Some(&fresh), Some(json!({}))).await.problem(400, "bad_request");
}

#[tokio::test]
async fn a_bot_is_labelled_and_ranked_among_bots_at_a_pace_that_unranks_a_person() {
    let server = Server::with_flags(&["--min-pair-ms=60000"]).await;
    let (ada, bot) = (server.guest("Ada").await, server.declared_bot("Deep").await);
    let run = json!({"mode": "timed", "size": "small"});
    assert_eq!(server.clear(&ada, run.clone()).await["standings"][0]["unranked_reason"], "too_fast");
    let finished = server.clear(&bot, run).await;
    assert_eq!(finished["standings"][0]["ranked"], true);
    assert_eq!(server.clear(&bot, json!({"mode": "daily"})).await["standings"][0]["ranked"], true);

    for board in ["timed-small?period=all", "timed-small?period=week", "daily?period=day"] {
        assert_eq!(server.get(&format!("/leaderboards/{board}")).await.ok()["total"], 0);
        assert_eq!(ranked_ids(&server, &format!("/leaderboards/{board}&bots=%20TRUE")).await, [json!(bot.id)]);
    }
    server.get("/leaderboards/daily?bots=maybe").await.problem(400, "bad_request");
    let labelled = json!({"id": bot.id, "name": "Deep", "declared_bot": true});
    let game = server.get(&format!("/games/{}", finished["game_id"].as_str().unwrap())).await.ok();
    let entry = server.get("/leaderboards/timed-small?bots=true").await.ok()["entries"][0].take();
    assert_eq!(
        [&finished["standings"][0]["player"], &game["standings"][0]["player"], &entry["player"]],
        [&labelled; 3]
    );
    let profile = server.get(&format!("/players/{}", bot.id)).await.ok();
    assert_eq!(json!([profile["declared_bot"], profile["bests"][0]["rank"]]), json!([true, 1]));
    let audit = Server::command(&server.database).arg("audit").output().await.unwrap();
    assert!(audit.status.success(), "{audit:?}");
}

#[tokio::test]
async fn quick_match_rates_bots_among_bots_and_gives_one_only_to_a_person_who_asks() {
    let server = Server::start().await;
    let (ada, one, two) = (server.guest("Ada").await, server.declared_bot("1").await, server.declared_bot("2").await);
    // She has waited longest, and would be paired first.
    let adas = seek(&server, &ada, "duel").await;
    waiting(&server, 1).await;
    let ones = seek(&server, &one, "duel").await;
    waiting(&server, 2).await;
    let standings = play_match(&server, (&one, ones), (&two, seek(&server, &two, "duel").await)).await;
    assert!(standings[0]["rating"].is_object() && standings[1]["rating"].is_object());
    assert_eq!(ranked_ids(&server, "/ladders/duel?bots=true").await, [json!(one.id), json!(two.id)]);
    waiting(&server, 1).await;

    drop(adas);
    let mut adas =
        Socket::connect(&format!("{}/api/v1/quick-match/duel/socket?bots=true", server.origin.replace("http", "ws")))
            .await;
    adas.send(json!({"type": "join", "token": ada.token})).await;
    let three = server.declared_bot("3").await;
    let standings = play_match(&server, (&ada, adas), (&three, seek(&server, &three, "duel").await)).await;
    assert!(standings[0]["rating"].is_null() && standings[1]["rating"].is_null());
    assert_eq!(server.get("/ladders/duel").await.ok()["total"], 0);
    let audit = Server::command(&server.database).arg("audit").output().await.unwrap();
    assert!(audit.status.success(), "{audit:?}");
}

#[tokio::test]
async fn a_bot_only_watches_a_public_room_of_people_unless_it_asks_for_bots() {
    let server = Server::start().await;
    let (ada, bot, other) = (server.guest("Ada").await, server.declared_bot("1").await, server.declared_bot("2").await);
    for (host, settings, seat) in [
        (&ada, json!({"mode": "duel", "public": true}), None),
        (&ada, json!({"mode": "duel", "public": true, "bots": true}), Some(1)),
        (&ada, json!({"mode": "duel"}), Some(1)),
        (&other, json!({"mode": "duel", "public": true}), Some(1)),
    ] {
        let view = server.join(&server.room(host, settings.clone()).await, &bot).await.view;
        assert_eq!((view.you, view.room.waiting.len()), (seat, 0), "{settings}");
        assert!(seat.is_none() || view.room.seats[1].player.declared_bot);
    }
}

#[tokio::test]
async fn a_contest_is_for_people_or_for_bots() {
    let server = Server::start().await;
    let (ada, bot) = (server.guest("Ada").await, server.declared_bot("Deep").await);
    for (bots, welcome, refused, reason) in [(false, &ada, &bot, "people_only"), (true, &bot, &ada, "bots_only")] {
        let created = server.post(&bot, "/contests", json!({"name": "Cup", "format": "rounds", "bots": bots})).await;
        let path = format!("/contests/{}", created.expect(201)["code"].as_str().unwrap());
        assert_eq!(server.post(refused, &format!("{path}/players"), json!({})).await.expect(403)["reason"], reason);
        let page = server.post(welcome, &format!("{path}/players"), json!({})).await.ok();
        assert_eq!(page["standings"][0]["player"]["declared_bot"] == true, bots);
        assert_eq!(page["organiser"]["declared_bot"], true);
        server.post(&bot, &format!("{path}/start"), json!({})).await.ok();
        let room = server.get_as(welcome, &path).await.ok()["you"]["room"].take();
        let room = server.get_as(welcome, &format!("/rooms/{}", room.as_str().unwrap())).await.ok();
        assert_eq!(room["seats"][0]["player"]["declared_bot"] == true, bots);
    }
}
