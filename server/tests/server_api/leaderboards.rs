use chrono::Utc;
use serde_json::{Value, json};

use crate::support::{Guest, Server};

/// A ranked run on `timed-small` that is slower by 10 s a hint and 15 s a shuffle. Returns its `time_ms`.
async fn run(server: &Server, guest: &Guest, aids: &[&str]) -> u64 {
    let (_, [mut client]) = server.play([guest], json!({"mode": "timed", "size": "small"})).await;
    for aid in aids {
        client.say(aid).await;
    }
    client.catch_up().await;
    client.clear().await["standings"][0]["time_ms"].as_u64().unwrap()
}

fn column(page: &Value, pointer: &str) -> Vec<Value> {
    page["entries"].as_array().unwrap().iter().map(|entry| entry.pointer(pointer).unwrap().clone()).collect()
}

#[tokio::test]
async fn a_board_holds_each_players_best_run_and_survives_a_restart() {
    let mut server = Server::start().await;
    let ada = server.guest("Ada").await;
    let times =
        [run(&server, &ada, &["shuffle"]).await, run(&server, &ada, &[]).await, run(&server, &ada, &["hint"]).await];
    assert!(times[0] >= 15_000 && times[2] >= 10_000);
    server.restart("KILL").await;
    for period in ["", "?period=month", "?period=week", "?period=day"] {
        let page = server.get(&format!("/leaderboards/timed-small{period}")).await.ok();
        assert_eq!((&page["total"], column(&page, "/time_ms")), (&json!(1), vec![json!(times.iter().min())]));
        assert_eq!(page["entries"][0]["player"], json!({"id": ada.id, "name": "Ada"}));
    }
    assert_eq!(server.get("/leaderboards/timed-medium").await.ok()["total"], 0);
}

#[tokio::test]
async fn an_unranked_run_is_stored_but_not_listed() {
    let server = Server::with_flags(&["--min-pair-ms=4000"]).await;
    let finished = server.clear(&server.guest("Ada").await, json!({"mode": "timed", "size": "small"})).await;
    assert_eq!(finished["standings"][0]["unranked_reason"], "too_fast");
    server.get(&format!("/games/{}", finished["game_id"].as_str().unwrap())).await.ok();
    assert_eq!(server.get("/leaderboards/timed-small").await.ok()["entries"], json!([]));
}

#[tokio::test]
async fn cursors_and_around_agree_with_the_whole_order() {
    let server = Server::start().await;
    let aids: [&[&str]; 3] = [&["hint", "shuffle"], &[], &["hint"]];
    let runs = (0..9).map(async |n| run(&server, &server.guest(&format!("P{n}")).await, aids[n % 3]).await);
    let mut times = futures_util::future::join_all(runs).await;
    times.sort_unstable();
    let page = async |query: String| server.get(&format!("/leaderboards/timed-small?{query}")).await.ok();
    let whole = page(String::new()).await;
    assert_eq!(json!([column(&whole, "/time_ms"), column(&whole, "/rank")]), json!([times, Vec::from_iter(1..=9)]));
    let all = whole["entries"].as_array().unwrap();

    let mut query = "limit=3".to_owned();
    for (index, expected) in all.chunks(3).enumerate() {
        let page = page(query).await;
        assert_eq!((&page["entries"], page["next_cursor"].is_null()), (&json!(expected), index == 2));
        query = format!("limit=3&cursor={}", page["next_cursor"].as_str().unwrap_or_default());
    }
    for (index, entry) in all.iter().enumerate() {
        let around = page(format!("limit=5&around={}", entry["player"]["id"].as_str().unwrap())).await;
        assert_eq!(around["entries"], json!(all[index.saturating_sub(2).min(4)..][..5]));
    }
}

#[tokio::test]
async fn of_equal_times_the_earlier_run_is_ahead() {
    let server = Server::start().await;
    let guests = [server.guest("First").await, server.guest("Second").await, server.guest("Third").await];
    for guest in &guests {
        run(&server, guest, &[]).await;
    }
    // No two real runs can be made to take the same millisecond.
    server.database.execute("UPDATE ranking_entries SET score = 0; UPDATE ranking_counts SET entries = 0").await;
    for (index, guest) in guests.iter().enumerate() {
        let page = server.get(&format!("/leaderboards/timed-small?limit=1&around={}", guest.id)).await.ok();
        assert_eq!(column(&page, "/rank"), [index + 1]);
    }
}

#[tokio::test]
async fn a_past_period_stays_readable_by_any_of_its_days() {
    let server = Server::start().await;
    run(&server, &server.guest("Ada").await, &[]).await;
    let this_week = Utc::now().format("%G-W%V");
    for table in ["ranking_entries", "ranking_counts"] {
        server
            .database
            .execute(&format!("UPDATE {table} SET ranking = REPLACE(ranking, '{this_week}', '2020-W53')"))
            .await;
    }
    for (date, total) in
        [("2020-12-27", 0), ("2020-12-28", 1), ("2021-01-03", 1), ("２０２１-1-3%20", 1), ("2021-01-04", 0)]
    {
        let page = server.get(&format!("/leaderboards/Timed-Small?period=WEEK&date={date}")).await.ok();
        assert_eq!((&page["total"], column(&page, "/rank").len()), (&json!(total), total), "{date}");
        assert_eq!(page["starts_on"] == "2020-12-28", total == 1);
    }
}

#[tokio::test]
async fn a_bad_query_names_its_fault() {
    let server = Server::start().await;
    let (ada, bob) = (server.guest("Ada").await, server.guest("Bob").await);
    tokio::join!(run(&server, &ada, &[]), run(&server, &bob, &[]));
    let get = async |query: &str| server.get(&format!("/leaderboards/{query}")).await;
    for query in ["limit=0", "limit=101", "limit=x", "period=year", "date=2026-02-30", "date=26-12-25", "around=me"] {
        let detail = get(&format!("timed-small?{query}")).await.problem(400, "bad_request");
        assert!(detail.contains(query.split('=').next().unwrap()), "{query}: {detail}");
    }
    get("daily?period=all").await.problem(400, "bad_request");
    get(&format!("timed-large?around={}", ada.id)).await.problem(404, "not_found");
    get("timed-small?cursor=nonsense").await.problem(400, "bad_cursor");
    let cursor = get("timed-small?limit=1").await.ok()["next_cursor"].as_str().unwrap().to_owned();
    get(&format!("timed-small?period=day&cursor={cursor}")).await.problem(400, "bad_cursor");
    get(&format!("timed-small?around={}&cursor={cursor}", ada.id)).await.problem(400, "bad_request");
    assert_eq!(server.get("/leaderboards").await.ok()["boards"][3], json!({"board": "daily", "periods": ["day"]}));
}

#[tokio::test]
async fn pages_can_be_walked_backwards() {
    let server = Server::start().await;
    for _ in 0..5 {
        run(&server, &server.guest("Ada").await, &[]).await;
    }
    let page = async |cursor: &Value| {
        server.get(&format!("/leaderboards/timed-small?limit=2&cursor={}", cursor.as_str().unwrap())).await.ok()
    };
    let first = page(&json!("")).await;
    let second = page(&first["next_cursor"]).await;
    let third = page(&second["next_cursor"]).await;
    assert_eq!(first["prev_cursor"], json!(null));
    assert_eq!([page(&second["prev_cursor"]).await, page(&third["prev_cursor"]).await], [first, second]);
}
