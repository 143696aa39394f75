use chrono::{TimeDelta, Utc};
use serde_json::{Value, json};

use super::{Contest, Page, TINY, lines};
use crate::support::{Guest, Server};

async fn arena(server: &Server) -> Contest {
    Contest::create(server, json!({"format": "arena", "layout": TINY})).await
}

/// The winner clears their next duel alone. Returns the winner's standing after it.
async fn beat(server: &Server, (winner, page): (&Guest, &mut Page), loser: &Guest) -> Value {
    let room = page.until_room().await;
    let (mut winners, _losers) = (server.sit_in(&room, winner).await, server.sit_in(&room, loser).await);
    let game = winners.clear().await["game_id"].take();
    page.until(|view| view["you"]["standing"]["last"]["game_id"] == game).await["you"]["standing"].clone()
}

#[tokio::test]
async fn a_third_win_in_a_row_is_doubled_and_the_end_stops_a_duel_as_it_stands() {
    let server = Server::start().await;
    let contest = arena(&server).await;
    let [ada, bob] = contest.admit(&server, ["Ada", "Bob"]).await;
    let (mut page, _bobs) =
        (contest.open(&server, Some(&ada), false).await, contest.open(&server, Some(&bob), false).await);
    contest.order(&server, "start").await.ok();
    for (streak, points) in [(1, 2), (2, 4), (3, 8)] {
        let standing = beat(&server, (&ada, &mut page), &bob).await;
        assert_eq!([&standing["streak"], &standing["points"]], [streak, points]);
    }
    assert_eq!(server.get("/ladders/duel").await.ok()["total"], 0);

    let room = page.until_room().await;
    let (mut adas, mut bobs) = (server.sit_in(&room, &ada).await, server.sit_in(&room, &bob).await);
    adas.link().await;
    bobs.catch_up().await;
    bobs.link().await;
    server.watch(&room).await;
    contest.order(&server, "end").await.ok();
    assert_eq!(lines(page.until_phase("finished").await), json!([["Ada", 1, 10], ["Bob", 2, 1]]));
    assert_eq!(server.seats(&ada).await, json!([]));
}

#[tokio::test]
async fn a_latecomer_is_paired_before_last_rivals_meet_again_and_a_break_is_respected() {
    let server = Server::start().await;
    let contest = arena(&server).await;
    let [ada, bob] = contest.admit(&server, ["Ada", "Bob"]).await;
    let mut page = contest.open(&server, Some(&ada), false).await;
    contest.order(&server, "start").await.ok();
    let [cy] = contest.admit(&server, ["Cy"]).await;
    let _cys = contest.open(&server, Some(&cy), false).await;
    let resting = contest.patch(&server, &bob, "/players/me", json!({"on_break": true})).await.ok();
    assert_eq!((&resting["you"]["attendance"], resting["you"]["room"].is_string()), (&json!("on_break"), true));
    beat(&server, (&ada, &mut page), &bob).await;

    let room = page.until_room().await;
    assert_eq!(page.view["you"]["rival"]["name"], "Cy");
    assert_eq!(contest.you(&server, &bob).await["room"], json!(null));
    let _seated = (server.sit_in(&room, &ada).await, server.sit_in(&room, &cy).await);
    contest.patch(&server, &bob, "/players/me", json!({"on_break": false})).await.ok();
    server.delete(&ada, &format!("{}/players/me", contest.path)).await.ok();

    let mut page = contest.open(&server, Some(&bob), false).await;
    page.until_room().await;
    assert_eq!(page.view["you"]["rival"]["name"], "Cy");
    assert_eq!(lines(&page.view), json!([["Ada", 1, 2], ["Cy", 1, 2], ["Bob", 3, 0]]));
}

#[tokio::test]
async fn whoever_does_not_come_loses_and_is_not_paired_until_they_are_back() {
    let server = Server::with_flags(&["--seat-hold-ms", "500"]).await;
    let contest = arena(&server).await;
    let [ada, _bob] = contest.admit(&server, ["Ada", "Bob"]).await;
    let mut page = contest.open(&server, Some(&ada), false).await;
    contest.order(&server, "start").await.ok();
    page.until(|view| view["standings"][0]["losses"] == 1).await;
    for standing in page.view["standings"].as_array().unwrap() {
        assert_eq!((&standing["attendance"], &standing["points"]), (&json!("missed_duel"), &json!(0)));
    }
    assert_eq!(contest.join(&server, &ada).await.ok()["you"]["attendance"], "in");
}

#[tokio::test]
async fn an_arena_starts_and_ends_by_itself_though_the_server_was_restarted_and_nobody_looks() {
    let mut server = Server::start().await;
    let starts_at = Utc::now() + TimeDelta::seconds(2);
    let contest =
        Contest::create(&server, json!({"format": "arena", "starts_at": starts_at, "duration_ms": 1_000})).await;
    server.restart("KILL").await;
    let finished = "SELECT COUNT(*) FROM contests WHERE finished = 1";
    crate::support::eventually("the arena to end", async || server.database.number(finished).await == 1).await;
    assert!(Utc::now() > starts_at);
    assert_eq!(contest.read(&server).await["phase"], "finished");
}
