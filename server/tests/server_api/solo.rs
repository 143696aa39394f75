use chrono::{Days, Utc};
use serde_json::json;

use crate::support::{Server, eventually};

#[tokio::test]
async fn a_casual_game_sleeps_waits_on_the_home_page_and_can_be_undone_after_a_restart() {
    let mut server = Server::with_flags(&["--seat-hold-ms=20"]).await;
    let ada = server.guest("Ada").await;
    let (code, [mut client]) = server.play([&ada], json!({"mode": "casual", "gravity": "left"})).await;
    let deal = client.board().clone();
    client.link().await;
    let position = client.board().clone();
    drop(client);
    let awake = "SELECT COUNT(*) FROM rooms WHERE node_id IS NOT NULL";
    eventually("the room to leave memory", async || server.database.number(awake).await == 0).await;

    server.restart("TERM").await;
    assert_eq!(server.get_as(&ada, "/players/me/rooms").await.ok()["rooms"][0]["code"], code);
    assert_eq!(server.database.number(awake).await, 0);
    let mut client = server.rejoin(&code, &ada).await;
    assert_eq!(*client.board(), position);
    client.say("undo").await;
    client.until("rearranged").await;
    assert_eq!(*client.board(), deal);
    client.clear().await;
    assert_eq!(server.get_as(&ada, "/players/me/rooms").await.ok()["rooms"], json!([]));
    let lobby = server.room(&ada, json!({"mode": "duel"})).await;
    assert_eq!(server.get_as(&ada, "/players/me/rooms").await.ok()["rooms"][0]["code"], lobby);
}

#[tokio::test]
async fn a_stored_deal_can_be_played_again_but_not_ranked() {
    let server = Server::start().await;
    let (ada, bob) = (server.guest("Ada").await, server.guest("Bob").await);
    let (_, [mut original]) = server.play([&ada], json!({"mode": "timed", "size": "small"})).await;
    let deal = original.board().clone();
    let game_id = original.clear().await["game_id"].take();
    let (_, [mut ghost_race]) = server.play([&bob], json!({"mode": "timed", "deal_of": game_id})).await;
    assert_eq!(*ghost_race.board(), deal);
    assert_eq!(ghost_race.clear().await["standings"][0]["unranked_reason"], "known_deal");
    server.post(&bob, "/rooms", json!({"mode": "timed", "deal_of": ada.id})).await.problem(404, "not_found");
}

#[tokio::test]
async fn winning_a_level_opens_the_next_and_nothing_else_does() {
    let server = Server::start().await;
    let ada = server.guest("Ada").await;
    let level = |level: u16| json!({"mode": "levels", "level": level});
    let (_, [mut lost]) = server.play([&ada], level(1)).await;
    lost.say("resign").await;
    lost.until("finished").await;
    assert!(server.post(&ada, "/rooms", level(2)).await.problem(403, "forbidden").contains("win level 1"));

    let stars = server.clear(&ada, level(1)).await["standings"][0]["stars"].take();
    server.room(&ada, level(2)).await;
    server.post(&ada, "/rooms", level(3)).await.problem(403, "forbidden");
    let levels = server.get_as(&ada, "/levels").await.ok()["levels"].take();
    assert_eq!(json!([levels[0]["stars"], levels[1]["open"], levels[2]["open"]]), json!([stars, true, false]));
    assert_eq!(levels[0]["name"], json!({"en": "First Links", "zh": "初次连线"}));
    for level in levels.as_array().unwrap() {
        assert_ne!(level["name"]["en"], "", "client/locales/en.ftl has no name for level {}", level["level"]);
    }
    assert_eq!(server.get("/levels").await.ok()["levels"][1]["open"], false);
}

#[tokio::test]
async fn the_daily_deal_is_the_same_for_everyone_across_restarts_but_differs_between_servers() {
    let deal = async |server: &Server| {
        server.play([&server.guest("Ada").await], json!({"mode": "daily"})).await.1[0].board().clone()
    };
    let mut server = Server::start().await;
    let first = deal(&server).await;
    server.restart("KILL").await;
    assert_eq!(deal(&server).await, first);
    assert_ne!(deal(&Server::start().await).await, first);
}

#[tokio::test]
async fn the_daily_attempt_counts_from_when_the_board_is_shown() {
    let server = Server::start().await;
    let ada = server.guest("Ada").await;
    server.join(&server.room(&ada, json!({"mode": "daily"})).await, &ada).await;
    assert_eq!(server.get_as(&ada, "/players/me/daily").await.ok()["attempted"], false);

    let (_, [mut first]) = server.play([&ada], json!({"mode": "daily"})).await;
    let second = server.clear(&ada, json!({"mode": "daily"})).await;
    assert_eq!(second["standings"][0]["unranked_reason"], "known_deal");
    let game_id = first.clear().await["game_id"].take();
    assert_eq!(server.get("/leaderboards/daily").await.ok()["entries"][0]["game_id"], game_id);
    assert_eq!(server.get_as(&ada, "/players/me/daily").await.ok()["game"]["game_id"], game_id);
}

#[tokio::test]
async fn todays_daily_deal_is_closed_to_those_who_have_not_played_it() {
    let server = Server::start().await;
    let (ada, bob) = (server.guest("Ada").await, server.guest("Bob").await);
    let (code, [mut client]) = server.play([&ada], json!({"mode": "daily"})).await;
    let game_id = client.clear().await["game_id"].take();
    let practice = server.clear(&ada, json!({"mode": "casual", "deal_of": game_id})).await["game_id"].take();
    let paths = [&game_id, &practice].map(|id| format!("/games/{}", id.as_str().unwrap()));
    let paths = [&paths[0], &paths[1], &format!("/rooms/{code}")];
    for path in paths {
        server.get_as(&ada, path).await.ok();
        server.get(path).await.problem(403, "forbidden");
        server.get_as(&bob, path).await.problem(403, "forbidden");
    }
    server.post(&bob, "/rooms", json!({"mode": "casual", "deal_of": game_id})).await.problem(403, "forbidden");
    for join in [json!({}), json!({"token": bob.token, "watch": true})] {
        assert_eq!(server.knock(&code, join).await.try_next().await, Err(4003));
    }

    server.play([&bob], json!({"mode": "daily"})).await;
    server.get_as(&bob, paths[0]).await.ok();
    assert_eq!(server.join(&code, &bob).await.view.you, None);
    server
        .database
        .execute(&format!("UPDATE games SET settings = REPLACE(settings, '{}', '2020-01-01')", Utc::now().date_naive()))
        .await;
    server.get(paths[0]).await.ok();
}

#[tokio::test]
async fn a_streak_counts_days_in_a_row_and_today_is_still_open() {
    let server = Server::start().await;
    let ada = server.guest("Ada").await;
    for days_ago in [1, 2, 4] {
        let date = Utc::now().date_naive() - Days::new(days_ago);
        server.database.execute(&format!("INSERT INTO daily_attempts VALUES ('{0}', '{date}', '{0}')", ada.id)).await;
    }
    assert_eq!(server.get_as(&ada, "/players/me/daily").await.ok()["streak"], 2);
    server.play([&ada], json!({"mode": "daily"})).await;
    assert_eq!(server.get_as(&ada, "/players/me/daily").await.ok()["streak"], 3);
}

#[tokio::test]
async fn a_relaxed_win_opens_the_next_level_and_never_replaces_a_win_with_more_stars() {
    let server = Server::start().await;
    let ada = server.guest("Ada").await;
    let stars = async || server.get(&format!("/players/{}", ada.id)).await.ok()["stars"].take();
    let relaxed = json!({"mode": "levels", "level": 1, "relaxed": true});
    server.clear(&ada, relaxed.clone()).await;
    assert_eq!(stars().await, 1);
    server.room(&ada, json!({"mode": "levels", "level": 2})).await;
    server.database.execute("UPDATE level_wins SET stars = 3, time_ms = 9000").await;
    server.clear(&ada, relaxed).await;
    assert_eq!(stars().await, 3);
}
