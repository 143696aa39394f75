use lianliankan_shared::wire::Phase;
use serde_json::json;

use crate::support::{Server, eventually};

#[tokio::test]
async fn a_guest_who_steps_out_of_a_duel_is_shown_the_way_back_until_they_give_it_up() {
    let server = Server::start().await;
    let (ada, bob) = (server.guest("Ada").await, server.guest("Bob").await);
    let (code, [mut adas, bobs]) = server.play([&ada, &bob], json!({"mode": "duel"})).await;
    adas.link().await;
    drop(bobs);
    eventually("the hold to show", async || server.seats(&bob).await[0]["hold_left_ms"].is_u64()).await;
    let seat = server.seats(&bob).await[0].take();
    assert_eq!(json!([seat["code"], seat["phase"], seat["tiles_left"]]), json!([code, "playing", 82]));

    let path = |game: &str| format!("/players/me/seats/{code}?game_id={game}");
    server.delete(&bob, &path(&ada.id)).await.problem(409, "stale");
    for _ in 0..2 {
        server.delete(&bob, &path(seat["game_id"].as_str().unwrap())).await.expect(204);
        assert_eq!(server.seats(&bob).await, json!([]));
    }
    adas.until("finished").await;
}

#[tokio::test]
async fn a_sleeping_game_is_listed_keeps_its_hint_and_can_be_dismissed() {
    let mut server = Server::start().await;
    let ada = server.guest("Ada").await;
    server.clear(&ada, json!({"mode": "casual", "layout": "aa"})).await;
    let (code, [mut client]) = server.play([&ada], json!({"mode": "casual", "size": "small"})).await;
    client.link().await;
    client.say("hint").await;
    let hint = client.until("hint").await;
    server.restart("TERM").await;

    let seats = server.seats(&ada).await;
    assert_eq!(json!([seats[0]["code"], seats[0]["tiles_left"], seats[1]]), json!([code, 46, null]));
    assert_eq!(json!(server.join(&code, &ada).await.view.hint), json!([hint["a"], hint["b"]]));
    server.delete(&ada, &format!("/players/me/seats/{code}")).await.expect(204);
    assert_eq!(server.seats(&ada).await, json!([]));
}

#[tokio::test]
async fn a_public_room_that_everybody_has_gone_from_is_not_listed_until_someone_returns() {
    let server = Server::with_flags(&["--seat-hold-ms=50"]).await;
    let ada = server.guest("Ada").await;
    let code = server.room(&ada, json!({"mode": "duel", "public": true})).await;
    let is_listed = async || server.get("/rooms").await.ok()["rooms"][0].is_object();
    eventually("the unvisited room to go", async || !is_listed().await).await;
    let adas = server.rejoin(&code, &ada).await;
    eventually("the room to show", is_listed).await;
    let _watcher = server.watch(&code).await;
    drop(adas);
    eventually("the watched room to go", async || !is_listed().await).await;
}

#[tokio::test]
async fn a_watcher_waits_for_as_long_as_they_are_connected() {
    let server = Server::start().await;
    let (ada, bob, cy) = (server.guest("Ada").await, server.guest("Bob").await, server.guest("Cy").await);
    let (code, [mut adas, _bobs]) = server.play([&ada, &bob], json!({"mode": "duel"})).await;
    let cys = server.join(&code, &cy).await;
    assert_eq!(adas.until("watchers_changed").await["waiting"], json!([{"id": cy.id, "name": "Cy"}]));
    drop(cys);
    assert_eq!(adas.until("watchers_changed").await["waiting"], json!([]));
}

#[tokio::test]
async fn a_daily_that_is_called_off_while_it_is_being_dealt_spends_nothing() {
    let server = Server::start().await;
    let ada = server.guest("Ada").await;
    let mut client = server.join(&server.room(&ada, json!({"mode": "daily"})).await, &ada).await;
    // The deal cannot claim the attempt until this is released.
    let mut lock = server.database.connect().await;
    let is_sqlite = server.database.url.starts_with("sqlite");
    let hold = if is_sqlite { "BEGIN IMMEDIATE" } else { "BEGIN; LOCK TABLE daily_attempts IN EXCLUSIVE MODE" };
    sqlx::raw_sql(hold).execute(&mut lock).await.unwrap();
    client.say("ready").await;
    client.until("phase_changed").await;
    client.say("unready").await;
    client.until_view(|view| view.room.phase == Phase::Lobby).await;
    sqlx::raw_sql("ROLLBACK").execute(&mut lock).await.unwrap();

    // Whether the first deal is shown after all or taken back, this game is the attempt.
    client.say("ready").await;
    assert_eq!(client.until("started").await["known_deal"], false);
}

#[tokio::test]
async fn a_second_daily_says_from_its_countdown_that_it_is_not_ranked() {
    let server = Server::start().await;
    let ada = server.guest("Ada").await;
    for stakes in [json!({"counts": "ranked", "reason": null}), json!({"counts": null, "reason": "known_deal"})] {
        let mut client = server.join(&server.room(&ada, json!({"mode": "daily"})).await, &ada).await;
        client.say("ready").await;
        assert_eq!(client.until("phase_changed").await["stakes"], stakes);
        client.until("started").await;
    }
}
