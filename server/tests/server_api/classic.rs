use serde_json::{Value, json};

use crate::support::{Client, Feed, Guest, Server, eventually};

async fn next_board(client: &mut Client) {
    client.say("ready").await;
    client.until("started").await;
}

/// Clears some boards, and returns the room's code and the last `finished`.
async fn clear_boards(server: &Server, guest: &Guest, boards: u32) -> (String, Client, Value) {
    let (code, [mut client]) = server.play([guest], json!({"mode": "classic"})).await;
    let mut finished = client.clear().await;
    for _ in 1..boards {
        next_board(&mut client).await;
        finished = client.clear().await;
    }
    (code, client, finished)
}

async fn resign(client: &mut Client) -> Value {
    client.say("resign").await;
    client.until("finished").await
}

async fn entries(server: &Server, query: &str) -> Vec<Value> {
    let page = server.get(&format!("/leaderboards/classic{query}")).await.ok();
    let entry = |entry: &Value| json!([entry["rank"], entry["player"]["name"], entry["score"], entry["boards"]]);
    page["entries"].as_array().unwrap().iter().map(entry).collect()
}

#[tokio::test]
async fn runs_are_ranked_by_score_when_they_end_and_their_boards_can_be_replayed() {
    let server = Server::start().await;
    let (ada, bob, mut feed) = (server.guest("Ada").await, server.guest("Bob").await, Feed::open(&server).await);
    let (_, mut client, second) = clear_boards(&server, &ada, 2).await;
    assert_eq!((&second["run"]["board"], &second["run"]["over"]), (&json!(2), &json!(false)));
    assert!(entries(&server, "").await.is_empty());
    next_board(&mut client).await;
    client.link().await;
    let last = resign(&mut client).await;
    let score = second["run"]["score"].as_u64().unwrap() + 10;
    assert_eq!(last["run"], json!({"board": 3, "score": score, "lives": second["run"]["lives"], "over": true}));
    assert_eq!(feed.next().await["game_id"], last["game_id"]);
    let record = feed.next().await;
    assert_eq!(
        json!([record["board"], record["period"], record["score"], record["boards"]]),
        json!(["classic", "all", score, 2])
    );

    // Bob stops between two boards.
    let (_, mut client, cleared) = clear_boards(&server, &bob, 1).await;
    let given_up = resign(&mut client).await;
    assert_eq!((&given_up["game_id"], &given_up["run"]["over"]), (&cleared["game_id"], &json!(true)));
    let ranking = [json!([1, "Ada", score, 2]), json!([2, "Bob", cleared["run"]["score"], 1])];
    for period in ["all", "month", "week", "day"] {
        assert_eq!(entries(&server, &format!("?period={period}")).await, ranking);
    }
    let cursor = server.get("/leaderboards/classic?limit=1").await.ok()["next_cursor"].take();
    assert_eq!(entries(&server, &format!("?cursor={}", cursor.as_str().unwrap())).await, ranking[1..]);
    assert_eq!(entries(&server, &format!("?around={}&limit=1", bob.id)).await, ranking[1..]);
    assert_eq!(server.get(&format!("/players/{}", ada.id)).await.ok()["bests"][0]["score"], score);
    assert_eq!(server.get(&format!("/players/{}/progress", ada.id)).await.ok()["bests"][0]["boards"], 2);

    let game = last["game_id"].as_str().unwrap();
    let boards = server.get(&format!("/games/{game}/boards")).await.ok()["boards"].take();
    assert_eq!(json!([boards[1], boards[2]["game_id"]]), json!([{"board": 2, "game_id": second["game_id"]}, game]));
    let first = format!("/games/{}", boards[0]["game_id"].as_str().unwrap());
    assert_eq!(server.get(&first).await.ok()["events"][0]["type"], "started");
    server.subcommand(&["audit"]).await;

    server.subcommand(&["remove-run", game]).await;
    assert_eq!(entries(&server, "").await, [json!([1, "Bob", cleared["run"]["score"], 1])]);
    server.get(&first).await.problem(404, "not_found");
    server.subcommand(&["audit"]).await;
}

#[tokio::test]
async fn the_audit_checks_the_earlier_boards_of_a_run() {
    let server = Server::start().await;
    let (_, mut client, _) = clear_boards(&server, &server.guest("Ada").await, 2).await;
    resign(&mut client).await;
    let forge = r#"UPDATE games SET settings = replace(settings, '"hints":3', '"hints":9')"#;
    server.database.execute(forge).await;
    let output = Server::command(&server.database).arg("audit").output().await.unwrap();
    let report = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    assert!(!output.status.success() && report.contains("board 1: the board's settings do not follow"), "{report}");
}

#[tokio::test]
async fn a_run_sleeps_between_boards_outlives_a_crash_in_one_and_is_ranked_when_its_seat_is_given_up() {
    let mut server = Server::with_flags(&["--seat-hold-ms=20"]).await;
    let ada = server.guest("Ada").await;
    let (code, client, first) = clear_boards(&server, &ada, 1).await;
    drop(client);
    let asleep = "SELECT COUNT(*) FROM rooms WHERE node_id IS NULL AND keep_ms > 86400000";
    eventually("the room to sleep", async || server.database.number(asleep).await == 1).await;
    assert_eq!(server.seats(&ada).await[0]["run"], first["run"]);

    let mut client = server.rejoin(&code, &ada).await;
    next_board(&mut client).await;
    let removed = client.link().await;
    server.database.journaled(&code, &removed).await;
    let (position, run) = (client.board().clone(), client.view.room.run);
    server.restart("KILL").await;
    let mut client = server.rejoin(&code, &ada).await;
    assert!(client.view.boards.is_empty() && client.view.room.run == run);
    client.say("resume").await;
    client.until("resumed").await;
    assert_eq!(*client.board(), position);
    let score = client.clear().await["run"]["score"].take();

    server.delete(&ada, &format!("/players/me/seats/{code}")).await.expect(204);
    eventually("its entry", async || entries(&server, "").await == [json!([1, "Ada", score, 2])]).await;
    server.subcommand(&["audit"]).await;
}

#[tokio::test]
async fn a_run_with_a_scripted_board_waits_for_an_admin() {
    let server = Server::with_flags(&["--min-pair-ms=1"]).await;
    let (code, [mut client]) = server.play([&server.guest("Ada").await], json!({"mode": "classic"})).await;
    eventually("a millisecond a pair", async || server.watch(&code).await.view.elapsed_ms >= 42).await;
    client.clear().await;
    next_board(&mut client).await;
    let last = resign(&mut client).await;
    assert_eq!(last["standings"][0]["flagged"], true);
    assert!(entries(&server, "").await.is_empty());
    server.subcommand(&["clear-run", last["game_id"].as_str().unwrap()]).await;
    assert_eq!(entries(&server, "").await, [json!([1, "Ada", last["run"]["score"], 1])]);
    server.subcommand(&["audit"]).await;
}
