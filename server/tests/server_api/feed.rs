use reqwest::Method;
use serde_json::{Value, json};

use crate::support::{Answer, Feed, Guest, Server};

async fn public_room(server: &Server, host: &Guest) -> String {
    server.room(host, json!({"mode": "duel", "public": true})).await
}

fn summary(event: &Value, fields: &[&str]) -> Value {
    fields.iter().map(|&field| event[field].clone()).collect()
}

#[tokio::test]
async fn it_tells_of_public_rooms_results_records_and_contests() {
    let server = Server::start().await;
    let (ada, bob, mut feed) = (server.guest("Ada").await, server.guest("Bob").await, Feed::open(&server).await);
    let (code, [mut adas, _bobs]) =
        server.play([&ada, &bob], json!({"mode": "duel", "layout": "aa", "public": true})).await;
    assert_eq!(summary(&feed.next().await, &["type", "code"]), json!(["room", code]));
    let (finished, result) = (adas.clear().await, feed.next().await);
    assert_eq!(result["type"], "result");
    assert_eq!(summary(&result, &["game_id", "standings"]), summary(&finished, &["game_id", "standings"]));

    let run = json!({"mode": "timed", "size": "small"});
    let best = server.clear(&ada, run.clone()).await;
    assert_eq!(summary(&feed.next().await, &["type", "game_id"]), json!(["result", best["game_id"]]));
    assert_eq!(
        summary(&feed.next().await, &["type", "board", "period", "time_ms", "player"]),
        json!(["record", "timed-small", "all", best["standings"][0]["time_ms"], {"id": ada.id, "name": "Ada"}])
    );
    // No run beats hers of all time now, and none is left of this month.
    let unbeatable = "UPDATE ranking_entries SET score = 0; DELETE FROM ranking_entries WHERE ranking LIKE '%/%'";
    server.database.execute(unbeatable).await;
    server.clear(&bob, run.clone()).await;
    assert_eq!([feed.next().await["type"].take(), feed.next().await["period"].take()], ["result", "month"]);
    server.database.execute("UPDATE ranking_entries SET score = 0").await;
    server.clear(&ada, run).await;
    assert_eq!(feed.next().await["type"], "result");

    let contest = server.post(&ada, "/contests", json!({"name": "Cup", "format": "arena", "public": true})).await;
    let code = contest.expect(201)["code"].take();
    for (step, phase) in [("", "lobby"), ("start", "playing"), ("end", "finished")] {
        if !step.is_empty() {
            server.post(&ada, &format!("/contests/{}/{step}", code.as_str().unwrap()), json!({})).await.ok();
        }
        assert_eq!(summary(&feed.next().await, &["type", "code", "phase"]), json!(["contest", code, phase]));
    }
}

#[tokio::test]
async fn it_shows_nothing_private_nor_what_has_since_been_hidden_or_erased() {
    let server = Server::start().await;
    let (ada, bob, mut feed) = (server.guest("Ada").await, server.guest("Bob").await, Feed::open(&server).await);
    let (private, [mut adas, _bobs]) = server.play([&ada, &bob], json!({"mode": "duel", "layout": "aa"})).await;
    adas.clear().await;
    server.clear(&ada, json!({"mode": "timed", "layout": "aa"})).await;
    server.room(&ada, json!({"mode": "daily", "public": true})).await;
    let contest = server.post(&ada, "/contests", json!({"name": "Class", "format": "rounds"})).await.expect(201);
    server.post(&ada, &format!("/contests/{}/end", contest["code"].as_str().unwrap()), json!({})).await.ok();
    let configure = |public| json!({"type": "configure", "settings": {"mode": "coop", "public": public}});
    adas.send(configure(true)).await;
    assert_eq!(summary(&feed.next().await, &["type", "code"]), json!(["room", private]));
    assert_eq!(feed.last_id, "1");

    server.clear(&bob, json!({"mode": "daily"})).await;
    for kind in ["result", "record"] {
        let event = feed.next().await;
        assert!(event["type"] == kind && !event.to_string().contains("face"), "{event}");
    }
    adas.send(configure(false)).await;
    server.delete(&bob, "/players/me").await.expect(204);
    // A result is stored no sooner than what its node's rooms did before it.
    server.clear(&ada, json!({"mode": "casual", "layout": "aa"})).await;
    let mut later = [Feed::resume(&server, "0").await, Feed::resume(&server, "1").await];
    let last = public_room(&server, &ada).await;
    for feed in &mut later {
        assert_eq!(feed.next().await["code"], last);
    }
}

#[tokio::test]
async fn it_resumes_after_a_restart_and_says_when_it_cannot() {
    let mut server = Server::start().await;
    let ada = server.guest("Ada").await;
    public_room(&server, &ada).await;
    let mut feed = Feed::open(&server).await;
    server.restart("TERM").await;
    assert_eq!(feed.try_next().await, None);
    let missed = [public_room(&server, &ada).await, public_room(&server, &ada).await];
    let mut feed = Feed::resume(&server, &feed.last_id).await;
    for code in missed {
        assert_eq!(feed.next().await["code"], code);
    }
    let live = public_room(&server, &ada).await;
    assert_eq!(json!([feed.next().await["code"], feed.last_id]), json!([live, "4"]));

    server.database.execute(r#"INSERT INTO feed (position, item) VALUES (10002, '{"room": {"code": "GONE"}}')"#).await;
    public_room(&server, &ada).await;
    assert_eq!(server.database.number("SELECT MIN(position) FROM feed").await, 4);
    let mut feed = Feed::resume(&server, "1").await;
    assert_eq!([feed.next().await["type"].take(), feed.next().await["code"].take()], ["gap", &live]);
    let mut feed = Feed::resume(&server, "99999").await;
    assert_eq!(json!([feed.next().await["type"], feed.last_id]), json!(["gap", "10003"]));

    let asking = |id| server.request(Method::GET, "/api/v1/feed?after=0").header("last-event-id", id);
    for id in ["x", "-1", "99999999999999999999"] {
        Answer::to(asking(id)).await.problem(400, "bad_request");
    }
}

#[tokio::test]
async fn a_quiet_feed_keeps_speaking_and_asks_proxies_not_to_hold_it_back() {
    let server = Server::start().await;
    assert_eq!(Feed::open(&server).await.next_block().await, Some(None));
    let response = server.request(Method::GET, "/api/v1/feed").send().await.unwrap();
    assert_eq!(response.headers()["x-accel-buffering"], "no");
}
