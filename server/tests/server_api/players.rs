use reqwest::Method;
use serde_json::json;

use crate::support::{Answer, Guest, Server};

#[tokio::test]
async fn a_token_identifies_its_player_and_is_not_stored() {
    let server = Server::start().await;
    let ada = server.guest("Ada").await;
    assert_eq!(server.get_as(&ada, "/players/me").await.ok(), json!({"id": ada.id, "name": "Ada"}));
    let stored = format!("SELECT COUNT(*) FROM players WHERE token_hash = '{}'", ada.token);
    assert_eq!(server.database.number(&stored).await, 0);
    server.get("/players/me").await.problem(401, "unauthorized");
    server.get_as(&Guest { token: "wrong".into(), ..ada }, "/players/me").await.problem(401, "unauthorized");
}

#[tokio::test]
async fn a_name_is_made_up_in_the_players_language() {
    let server = Server::start().await;
    for (language, is_ascii) in [("en-GB,zh;q=0.5", true), ("zh-CN", false)] {
        let request = server.request(Method::POST, "/api/v1/players").header("accept-language", language);
        let name = Answer::to(request).await.expect(201)["name"].take();
        assert_eq!(name.as_str().unwrap().is_ascii(), is_ascii, "{name}");
    }
}

#[tokio::test]
async fn a_new_name_reaches_the_room_and_the_leaderboard() {
    let server = Server::start().await;
    let ada = server.guest("Ada").await;
    let (_, [mut client]) = server.play([&ada], json!({"mode": "timed", "size": "small"})).await;
    client.clear().await;
    server.call(Method::PATCH, "/players/me", Some(&ada), Some(json!({"name": "Grace"}))).await.ok();
    client.until_view(|view| view.room.seats[0].player.name == "Grace").await;
    assert_eq!(server.get("/leaderboards/timed-small").await.ok()["entries"][0]["player"]["name"], "Grace");
}

#[tokio::test]
async fn a_profile_has_bests_ranks_and_recent_games() {
    let server = Server::start().await;
    let ada = server.guest("Ada").await;
    let run = server.clear(&ada, json!({"mode": "timed", "size": "small"})).await;
    let casual = server.clear(&ada, json!({"mode": "casual", "layout": "??"})).await;
    let profile = server.get_as(&ada, &format!("/players/{}", ada.id.to_uppercase())).await.ok();
    let best = &profile["bests"][0];
    assert_eq!([&best["board"], &best["rank"], &best["game_id"]], [&json!("timed-small"), &json!(1), &run["game_id"]]);
    assert_eq!(profile["recent_games"][0]["game_id"], casual["game_id"]);
    assert_eq!(profile["runs"].as_array().unwrap().len(), 1);
}

#[tokio::test]
async fn erasing_a_player_takes_their_entries_and_seat_but_leaves_their_rivals_games() {
    let server = Server::start().await;
    let (ada, bob) = (server.guest("Ada").await, server.guest("Bob").await);
    let run = server.clear(&ada, json!({"mode": "timed", "size": "small"})).await;
    server.clear(&bob, json!({"mode": "timed", "size": "small"})).await;
    let (_, [mut adas, mut bobs]) = server.play([&ada, &bob], json!({"mode": "duel"})).await;

    server.call(Method::DELETE, "/players/me", Some(&ada), None).await.expect(204);
    assert_eq!(adas.socket.closed().await, 4001);
    let duel = bobs.until("finished").await;
    let game = server.get(&format!("/games/{}", duel["game_id"].as_str().unwrap())).await.ok();
    assert_eq!(game["standings"], duel["standings"]);
    assert_eq!([&game["standings"][0]["player"], &game["standings"][1]["place"]], [&json!(null), &json!(1)]);

    let board = server.get("/leaderboards/timed-small?period=week").await.ok();
    assert_eq!([&board["total"], &board["entries"][0]["rank"]], [1, 1]);
    server.get(&format!("/games/{}", run["game_id"].as_str().unwrap())).await.problem(404, "not_found");
    server.get(&format!("/players/{}", ada.id)).await.problem(404, "not_found");
    server.get_as(&ada, "/players/me").await.problem(401, "unauthorized");
}

#[tokio::test]
async fn erasing_a_player_deletes_their_sleeping_rooms_unless_someone_else_has_a_seat() {
    let mut server = Server::start().await;
    let (ada, bob) = (server.guest("Ada").await, server.guest("Bob").await);
    let alone = server.room(&ada, json!({"mode": "casual"})).await;
    let shared = server.room(&ada, json!({"mode": "duel"})).await;
    server.join(&shared, &bob).await;
    server.restart("TERM").await;

    server.call(Method::DELETE, "/players/me", Some(&ada), None).await.expect(204);
    server.get(&format!("/rooms/{alone}")).await.problem(404, "not_found");
    assert_eq!(server.join(&shared, &bob).await.view.you, Some(1));
}

#[tokio::test]
async fn a_qr_code_is_drawn_for_a_link() {
    let server = Server::start().await;
    let ada = server.guest("Ada").await;
    let drawn = server.post(&ada, "/qr-codes", json!({"text": "http://192.0.2.1:8080/r/CCCCCC"})).await;
    assert_eq!(drawn.headers["content-type"], "image/svg+xml");
    assert!(drawn.ok().as_str().unwrap().contains("<svg"));
    server.post(&ada, "/qr-codes", json!({"text": "x".repeat(401)})).await.problem(400, "bad_request");
}

#[tokio::test]
async fn an_erased_name_leaves_the_result_of_a_room_that_is_asleep() {
    let mut server = Server::start().await;
    let (ada, bob) = (server.guest("Ada").await, server.guest("Bob").await);
    let (code, [mut adas, mut bobs]) = server.play([&ada, &bob], json!({"mode": "duel"})).await;
    bobs.say("leave").await;
    adas.until("finished").await;
    server.restart("TERM").await;

    server.delete(&bob, "/players/me").await.expect(204);
    assert_eq!(server.database.number("SELECT COUNT(*) FROM rooms WHERE state LIKE '%Bob%'").await, 0);
    assert_eq!(server.join(&code, &ada).await.view.room.standings[1].player, None);
}

#[tokio::test]
async fn a_profile_tells_a_win_a_draw_and_a_loss_apart() {
    let server = Server::start().await;
    let (ada, bob) = (server.guest("Ada").await, server.guest("Bob").await);
    let latest = async |guest: &Guest| {
        server.get_as(guest, &format!("/players/{}", guest.id)).await.ok()["recent_games"][0]["result"].take()
    };
    server.clear(&ada, json!({"mode": "casual", "layout": "aa"})).await;
    assert_eq!(latest(&ada).await, json!(null));
    let (_, [mut adas, _bobs]) = server.play([&ada, &bob], json!({"mode": "duel", "layout": "aa"})).await;
    adas.clear().await;
    assert_eq!([latest(&ada).await, latest(&bob).await], ["won", "lost"]);
    let (_, [mut adas, _bobs]) = server.play([&ada, &bob], json!({"mode": "duel", "time_limit_ms": 1})).await;
    adas.until("finished").await;
    assert_eq!([latest(&ada).await, latest(&bob).await], ["drawn", "drawn"]);
}
