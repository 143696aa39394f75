use reqwest::Method;
use serde_json::json;

use crate::support::Server;

#[tokio::test]
async fn a_rename_or_an_erasure_meant_for_another_player_is_refused() {
    let server = Server::start().await;
    let (ada, bob) = (server.guest("Ada").await, server.guest("Bob").await);
    let adas_page = format!("/players/me?id={}", ada.id);
    server.call(Method::PATCH, &adas_page, Some(&bob), Some(json!({"name": "Grace"}))).await.problem(409, "stale");
    server.delete(&bob, &adas_page).await.problem(409, "stale");
    assert_eq!(server.get_as(&bob, "/players/me").await.ok()["name"], "Bob");
    server.delete(&ada, &adas_page).await.expect(204);
}

#[tokio::test]
async fn a_daily_meant_for_another_day_is_refused() {
    let server = Server::start().await;
    let ada = server.guest("Ada").await;
    let today = server.post(&ada, "/players/me/presence", json!({})).await.ok()["date"].take();
    server.post(&ada, "/rooms", json!({"mode": "daily", "date": "2020-01-01"})).await.problem(409, "stale");
    server.post(&ada, "/rooms", json!({"mode": "timed", "date": today})).await.problem(400, "bad_request");
    server.room(&ada, json!({"mode": "daily", "date": today})).await;
}

#[tokio::test]
async fn a_daily_room_of_an_earlier_day_does_not_spend_todays_attempt() {
    let server = Server::start().await;
    let ada = server.guest("Ada").await;
    let room = server.post(&ada, "/rooms", json!({"mode": "daily"})).await.expect(201);
    let today = room["settings"]["date"].as_str().unwrap();
    server.database.execute(&format!("UPDATE rooms SET state = REPLACE(state, '{today}', '2020-01-01')")).await;
    let mut client = server.join(room["code"].as_str().unwrap(), &ada).await;
    client.say("ready").await;
    assert_eq!(client.until("phase_changed").await["stakes"]["reason"], "known_deal");
    client.until("started").await;
    assert_eq!(server.get_as(&ada, "/players/me/daily").await.ok()["attempted"], false);
}

#[tokio::test]
async fn a_leave_that_was_sent_from_the_lobby_does_not_resign_the_game() {
    let server = Server::start().await;
    let (ada, bob) = (server.guest("Ada").await, server.guest("Bob").await);
    let (_, [mut adas, _bobs]) = server.play([&ada, &bob], json!({"mode": "duel"})).await;
    assert_eq!(adas.refusal_of(json!({"type": "leave", "seen": 1})).await, "stale");
    adas.link().await;
}
