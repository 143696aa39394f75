use futures_util::future::join_all;
use reqwest::Method;
use serde_json::json;

use crate::support::{Answer, Client, Guest, Server};

/// Repeats a request until it is rate-limited. Returns how many got through, and the `detail`.
async fn until_limited(mut request: impl AsyncFnMut(usize) -> Answer) -> (usize, String) {
    for allowed in 0..5_000 {
        let answer = request(allowed).await;
        if answer.status == 429 {
            assert!(answer.headers.contains_key("retry-after"));
            return (allowed, answer.problem(429, "rate_limited"));
        }
    }
    panic!("there is no limit");
}

async fn new_player_for(server: &Server, forwarded_for: &str) -> Answer {
    Answer::to(server.request(Method::POST, "/api/v1/players").header("x-forwarded-for", forwarded_for)).await
}

#[tokio::test]
async fn a_class_of_sixty_behind_one_address_plays_at_full_speed() {
    // The first pupils answer no pings while the rest sit down, which on a busy machine takes long.
    let server = Server::with_flags(&["--heartbeat-ms=3600000"]).await;
    let mut class = Vec::new();
    for _ in 0..60 {
        class.push(server.guest("Pupil").await);
    }
    for _ in 0..3 {
        let mut clients = Vec::new();
        for pupil in &class {
            server.call(Method::PATCH, "/players/me", Some(pupil), Some(json!({"name": "Ada"}))).await.ok();
            clients.extend(server.play([pupil], json!({"mode": "timed", "size": "small"})).await.1);
        }
        join_all(clients.iter_mut().map(Client::clear)).await;
    }
    assert_eq!(server.get("/leaderboards/timed-small").await.ok()["total"], 60);
}

#[tokio::test]
async fn new_players_are_limited_by_address_whatever_a_stranger_forwards() {
    let server = Server::start().await;
    let (allowed, detail) = until_limited(async |n| new_player_for(&server, &format!("2001:db8:{n}::1")).await).await;
    assert!(allowed >= 2_500 && detail.contains("new players"), "{allowed}: {detail}");
}

#[tokio::test]
async fn behind_a_trusted_proxy_one_network_cannot_use_up_anothers_share() {
    let server = Server::with_flags(&["--trusted-proxy=127.0.0.1"]).await;
    until_limited(async |n| new_player_for(&server, &format!("2001:db8:{n}::1, 2001:db8::{n}")).await).await;
    new_player_for(&server, "2001:db8:1::1").await.expect(201);
}

#[tokio::test]
async fn new_rooms_are_limited_by_address_and_a_refused_layout_counts() {
    let server = Server::start().await;
    let (ada, odd) = (server.guest("Ada").await, json!({"mode": "casual", "layout": "a"}));
    let (allowed, detail) = until_limited(async |_| server.post(&ada, "/rooms", odd.clone()).await).await;
    assert!(allowed >= 600 && detail.contains("new rooms"), "{allowed}: {detail}");
}

#[tokio::test]
async fn renames_are_limited_by_player() {
    let server = Server::start().await;
    let (ada, bob) = (server.guest("Ada").await, server.guest("Bob").await);
    let rename = async |guest| server.call(Method::PATCH, "/players/me", Some(guest), Some(json!({"name": "X"}))).await;
    assert!(until_limited(async |_| rename(&ada).await).await.0 >= 30);
    rename(&bob).await.ok();
}

#[tokio::test]
async fn only_unfinished_rooms_count_against_a_player_and_the_refusal_names_one_to_free() {
    let server = Server::start().await;
    let (ada, casual) = (server.guest("Ada").await, json!({"mode": "casual", "layout": "aa"}));
    for _ in 0..5 {
        server.clear(&ada, casual.clone()).await;
    }
    for _ in 0..100 {
        server.room(&ada, casual.clone()).await;
    }
    let refusal = server.post(&ada, "/rooms", casual.clone()).await;
    let url = refusal.body["room_url"].as_str().unwrap().to_owned();
    assert!(refusal.problem(429, "rate_limited").ends_with(&format!("leave one, such as {url}")));
    server.room(&server.guest("Bob").await, casual.clone()).await;

    let mut oldest = server.join(url.strip_prefix("/r/").unwrap(), &ada).await;
    oldest.say("leave").await;
    oldest.socket.closed().await;
    server.room(&ada, casual).await;
}

#[tokio::test]
async fn no_rate_limit_lifts_every_rate_and_count() {
    let server = Server::with_flags(&["--no-rate-limit"]).await;
    let ada = server.guest("Ada").await;
    let limited = Server::start().await;
    let bob = limited.guest("Bob").await;
    // The server with the flag gets two requests for each that it takes to be refused without the flag.
    for (method, path, body) in [
        (Method::POST, "/players", json!({})),
        (Method::POST, "/rooms", json!({"mode": "casual"})),
        (Method::POST, "/rooms", json!({"mode": "casual", "layout": "a"})),
        (Method::PATCH, "/players/me", json!({"name": "X"})),
    ] {
        let call =
            async |server: &Server, guest| server.call(method.clone(), path, Some(guest), Some(body.clone())).await;
        let mut is_limited = false;
        while !is_limited {
            is_limited = call(&limited, &bob).await.status == 429;
            for _ in 0..2 {
                assert_ne!(call(&server, &ada).await.status, 429, "{path} {body}");
            }
        }
    }
}

#[tokio::test]
async fn one_guest_cannot_use_up_the_requests_of_their_address() {
    let server = Server::start().await;
    let (greedy, classmate) = (server.guest("Eve").await, server.guest("Ada").await);
    let ask = |guest: &Guest| Answer::to(server.request(Method::GET, "/healthz").bearer_auth(&guest.token));
    let refusal = loop {
        let answers = join_all((0..8).map(|_| ask(&greedy))).await;
        if let Some(refusal) = answers.into_iter().find(|answer| answer.status == 429) {
            break refusal;
        }
    };
    assert!(refusal.problem(429, "rate_limited").contains("with this token"));
    server.get_as(&classmate, "/players/me").await.ok();
    server.guest("Newcomer").await;
}
