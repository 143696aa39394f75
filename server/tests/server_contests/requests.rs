use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use serde_json::{Value, json};

use super::Contest;
use crate::support::Server;

fn names(list: Value) -> Vec<Value> {
    list["contests"].as_array().unwrap().iter().map(|contest| contest["name"].clone()).collect()
}

#[tokio::test]
async fn a_bad_request_is_refused_with_the_field_at_fault() {
    let server = Server::start().await;
    let ada = server.guest("Ada").await;
    let cases = [
        ("name", json!({"name": " \u{200B}"})),
        ("name", json!({"name": "连".repeat(61)})),
        ("name", json!({"name": "a\u{0}b"})),
        ("format", json!({"format": "league"})),
        ("rounds", json!({"rounds": 0})),
        ("rounds", json!({"rounds": 21})),
        ("seats", json!({"seats": 2})),
        ("layout", json!({"layout": "abab"})),
        ("time_limit_ms", json!({"time_limit_ms": u64::MAX})),
        ("duration_ms", json!({"duration_ms": 60_000})),
        ("duration_ms", json!({"format": "arena", "duration_ms": u64::MAX})),
        ("starts_at", json!({"starts_at": "2020-01-01T00:00:00Z"})),
        ("starts_at", json!({"format": "arena", "starts_at": "9999-01-01T00:00:00Z"})),
    ];
    for (field, change) in cases {
        let mut request = json!({"name": "Friday", "format": "rounds"});
        request.as_object_mut().unwrap().extend(change.as_object().unwrap().clone());
        let detail = server.post(&ada, "/contests", request).await.problem(400, "bad_request");
        assert!(detail.contains(field), "{detail}");
    }
    let walled_in = json!({"name": "Friday", "format": "rounds", "layout": "?#?", "edge_paths": false});
    server.post(&ada, "/contests", walled_in).await.problem(400, "bad_layout");
    for code in ["CCCCCC", "nonsense"] {
        server.get(&format!("/contests/{code}")).await.problem(404, "not_found");
        let mut socket = server.socket(&format!("/contests/{code}")).await;
        socket.send(json!({"type": "join"})).await;
        assert_eq!(socket.closed().await, 4004);
    }
}

#[tokio::test]
async fn names_and_codes_are_taken_as_people_type_them() {
    let server = Server::start().await;
    let request = json!({"name": "　三年级（２）班  决赛 ", "format": "rounds", "size": "small"});
    let created = server.post(&server.guest("Ada").await, "/contests", request).await.expect(201);
    assert_eq!(created["name"], "三年级（２）班 决赛");
    let code = created["code"].as_str().unwrap().to_lowercase();
    let wide: String = code[3..].chars().filter_map(|symbol| char::from_u32(u32::from(symbol) + 0xFEE0)).collect();
    assert_eq!(server.get(&format!("/contests/{} {wide}", &code[..3])).await.ok()["id"], created["id"]);
    for page in ["/contests/new", created["url"].as_str().unwrap(), &format!("/c/{code}/screen")] {
        assert_eq!(server.request(reqwest::Method::GET, page).send().await.unwrap().status(), 200);
    }
}

#[tokio::test]
async fn standings_are_paged() {
    let server = Server::start().await;
    let contest = Contest::of_rounds(&server, 1).await;
    contest.admit(&server, ["Ada", "Bob", "Cy"]).await;
    let page = async |query: &str| server.get(&format!("{}?{query}", contest.path)).await;
    let first = page("limit=2").await.ok();
    let second = page(&format!("limit=2&cursor={}", first["next_cursor"].as_str().unwrap())).await.ok();
    assert_eq!((&first["total"], &first["you"]), (&json!(3), &json!(null)));
    assert_eq!((super::lines(&second), &second["next_cursor"]), (json!([["Cy", 1, 0]]), &json!(null)));
    assert_eq!(
        page(&format!("cursor={}", BASE64_URL_SAFE_NO_PAD.encode("contest 500"))).await.ok()["standings"],
        json!([])
    );
    page("cursor=-1").await.problem(400, "bad_cursor");
    page("limit=101").await.problem(400, "bad_request");
}

#[tokio::test]
async fn public_contests_are_listed_while_open_and_players_find_their_own() {
    let server = Server::start().await;
    let (ada, bob) = (server.guest("Ada").await, server.guest("Bob").await);
    let mut contests = Vec::new();
    for (name, public) in [("Empty", true), ("Popular", true), ("Private", false), ("Over", true)] {
        let request = json!({"name": name, "format": "arena", "public": public});
        let code = server.post(&ada, "/contests", request).await.expect(201)["code"].take();
        contests.push(Contest { path: format!("/contests/{}", code.as_str().unwrap()), organiser: ada.clone() });
    }
    contests[1].join(&server, &bob).await.ok();
    contests[3].join(&server, &bob).await.ok();
    contests[3].order(&server, "end").await.ok();
    assert_eq!(names(server.get("/contests").await.ok()), ["Popular", "Empty"]);
    assert_eq!(names(server.get_as(&bob, "/players/me/contests").await.ok()), ["Popular", "Over"]);
    assert_eq!(names(server.get_as(&ada, "/players/me/contests").await.ok()).len(), 4);
}

#[tokio::test]
async fn an_organiser_has_twenty_unfinished_contests_at_most() {
    let server = Server::start().await;
    let first = Contest::of_rounds(&server, 1).await;
    let create = async || server.post(&first.organiser, "/contests", json!({"name": "x", "format": "arena"})).await;
    for _ in 1..20 {
        create().await.expect(201);
    }
    assert!(create().await.problem(429, "rate_limited").contains(first.path.trim_start_matches("/contests")));
    first.order(&server, "end").await.ok();
    create().await.expect(201);
}
