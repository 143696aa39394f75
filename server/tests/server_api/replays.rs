//! What is kept of a finished game.

use futures_util::{StreamExt, stream};
use serde_json::{Value, json};

use crate::support::{Database, Server, eventually};

fn path_of(finished: &Value) -> String {
    format!("/games/{}", finished["game_id"].as_str().unwrap())
}

#[tokio::test]
async fn a_replay_is_the_events_that_the_room_was_sent() {
    let server = Server::start().await;
    let (code, [mut client]) =
        server.play([&server.guest("Ada").await], json!({"mode": "timed", "gravity": "down"})).await;
    let mut watcher = server.watch(&code).await;
    let path = path_of(&client.clear().await);
    let mut sent = Vec::new();
    while sent.last().is_none_or(|event: &Value| event["type"] != "ended") {
        let mut event = watcher.next().await;
        event.as_object_mut().unwrap().remove("seq");
        sent.push(event);
    }
    assert_eq!(server.get(&path).await.ok()["events"].as_array().unwrap()[1..], sent);
}

#[tokio::test]
async fn a_medium_duel_takes_under_3000_bytes_with_its_results_and_indexes() {
    const DUELS: i64 = 60;
    let server = Server::on(Database::sqlite(), &["--heartbeat-ms=3600000"]).await;
    let duel = async |_| {
        let (ada, bob) = (server.guest("Ada").await, server.guest("Bob").await);
        let (_, mut clients) = server.play([&ada, &bob], json!({"mode": "duel"})).await;
        for mover in (0..2).cycle().take(42) {
            clients[mover].link().await;
            clients[1 - mover].catch_up().await;
        }
        clients[0].until_view(|view| !view.room.standings.is_empty()).await;
    };
    let bytes = "SELECT SUM(pgsize) FROM dbstat JOIN sqlite_schema USING (name) WHERE tbl_name IN ('games', 'results')";
    let empty = server.database.number(bytes).await;
    stream::iter(0..DUELS).for_each_concurrent(6, duel).await;
    let bytes_a_duel = (server.database.number(bytes).await - empty) / DUELS;
    assert!(bytes_a_duel <= 3_000, "{bytes_a_duel}");
}

#[tokio::test]
async fn a_game_in_which_no_person_linked_keeps_its_result_and_no_replay() {
    let server = Server::start().await;
    let ada = server.guest("Ada").await;
    let mut client = server.join(&server.room(&ada, json!({"mode": "race", "size": "small"})).await, &ada).await;
    client.send(json!({"type": "add_bot", "strength": "hard"})).await;
    client.say("ready").await;
    client.until("removed").await;
    client.say("resign").await;
    let finished = client.until("finished").await;
    let game = server.get(&path_of(&finished)).await.ok();
    assert_eq!((&game["events"], &game["standings"]), (&json!([]), &finished["standings"]));
    let again = server.post(&ada, "/rooms", json!({"mode": "casual", "deal_of": finished["game_id"]})).await;
    assert!(again.problem(404, "not_found").contains("no person made a link"));
}

#[tokio::test]
async fn a_solo_deal_that_was_given_up_at_once_can_be_played_again() {
    let server = Server::start().await;
    let ada = server.guest("Ada").await;
    let (_, [mut first]) = server.play([&ada], json!({"mode": "casual"})).await;
    let dealt = first.board().clone();
    first.say("shuffle").await;
    first.say("resign").await;
    let finished = first.until("finished").await;
    assert_eq!(server.get(&path_of(&finished)).await.ok()["events"].as_array().unwrap().len(), 1);
    let (_, [again]) = server.play([&ada], json!({"mode": "casual", "deal_of": finished["game_id"]})).await;
    assert_eq!(again.board(), &dealt);
}

#[tokio::test]
async fn the_journal_loses_games_that_are_put_away_and_keeps_the_one_that_is_on() {
    let mut server = Server::start().await;
    let ada = server.guest("Ada").await;
    let (code, [mut client]) = server.play([&ada], json!({"mode": "timed", "size": "small"})).await;
    client.clear().await;
    client.say("rematch").await;
    client.until("started").await;
    server.database.journaled(&code, &client.link().await).await;
    let deals = "SELECT COUNT(*) FROM journal WHERE events LIKE '%started%' OR events LIKE '%ended%'";
    eventually("the first game to go", async || server.database.number(deals).await == 1).await;
    server.restart("TERM").await;
    assert_eq!(server.join(&code, &ada).await.board(), client.board());
}

#[tokio::test]
async fn erasing_a_player_of_many_games_deletes_them_all_and_none_that_is_shared() {
    let server = Server::start().await;
    let (ada, bob) = (server.guest("Ada").await, server.guest("Bob").await);
    let (_, [mut adas, _bobs]) = server.play([&ada, &bob], json!({"mode": "duel", "layout": "aa"})).await;
    let shared = path_of(&adas.clear().await);
    let many = "WITH RECURSIVE many (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM many WHERE n < 1700)
        INSERT INTO games (id, format, finished_at, settings, events) SELECT 'game ' || n, 1, n, '{}', '[]' FROM many;
        INSERT INTO results (game_id, seat, player_id, finished_at, outcome)
        SELECT id, 0, 'ADA', 0, '{}' FROM games WHERE id LIKE 'game %'";
    server.database.execute(&many.replace("ADA", &ada.id)).await;
    server.delete(&ada, "/players/me").await.expect(204);
    assert_eq!(server.database.number("SELECT COUNT(*) FROM games").await, 1);
    server.get(&shared).await.ok();
}
