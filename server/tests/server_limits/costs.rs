//! What a client asks for is counted by its cost. Every neighbour here is at the same address as the greedy one.

use reqwest::Method;
use serde_json::{Value, json};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;

use crate::support::{Client, Guest, Server, largest_layout};

/// Sockets that wait for the rest of a test answer no pings.
const PATIENT: [&str; 1] = ["--heartbeat-ms=3600000"];

/// Starts a game on the largest board, and links and undoes until an undo is refused. Returns the reason too, and the
/// bytes that the undos came to.
async fn undo_until_refused(server: &Server, guest: &Guest) -> (Client, Value, usize) {
    let (code, _) = server.play([guest], json!({"mode": "casual", "layout": largest_layout()})).await;
    let mut bytes = 0;
    loop {
        // A new socket has a new allowance of messages.
        let mut client = server.join(&code, guest).await;
        for _ in 0..250 {
            client.link().await;
            client.say("undo").await;
            let mut answer = client.next().await;
            if answer["type"] == "refused" {
                return (client, answer["reason"].take(), bytes);
            }
            bytes += answer.to_string().len();
        }
    }
}

/// The path of the longest replay that one game can have.
async fn longest_replay(server: &Server, guest: &Guest) -> String {
    let (mut client, reason, _) = undo_until_refused(server, guest).await;
    assert_eq!(reason, "game_too_long");
    client.say("resign").await;
    format!("/games/{}", client.until("finished").await["game_id"].as_str().unwrap())
}

#[tokio::test]
async fn costly_requests_are_refused_once_they_have_had_their_share_and_only_for_their_sender() {
    let server = Server::with_flags(&PATIENT).await;
    let (ada, bob) = (server.guest("Ada").await, server.guest("Bob").await);
    let review = longest_replay(&server, &ada).await + "/review";
    assert_eq!(server.get_as(&ada, "/players/me/blind-spots").await.ok()["games"], 0, "the game is too long to study");
    for (method, path, body) in [
        (Method::GET, review.as_str(), None),
        (Method::POST, "/qr-codes", Some(json!({"text": "x"}))),
        (Method::POST, "/rooms", Some(json!({"mode": "casual", "layout": "aa"}))),
    ] {
        // Each review takes more of Bob's allowance. How many it takes to use that up depends on the machine.
        let mut refusal = server.call(method.clone(), path, Some(&bob), body.clone()).await;
        for _ in 0..500 {
            if refusal.status != 429 {
                server.get_as(&bob, &review).await;
                refusal = server.call(method.clone(), path, Some(&bob), body.clone()).await;
            }
        }
        assert!(refusal.headers.contains_key("retry-after"), "{path}");
        assert!(refusal.problem(429, "rate_limited").contains("costly"), "{path}");
        assert!(server.call(method, path, Some(&ada), body).await.status < 300, "{path}");
    }
}

#[tokio::test]
async fn a_players_games_together_have_an_allowance_of_bytes_and_can_still_be_finished() {
    let server = Server::with_flags(&PATIENT).await;
    let (ada, bob) = (server.guest("Ada").await, server.guest("Bob").await);
    let (_, [mut small]) = server.play([&ada], json!({"mode": "casual", "size": "small"})).await;
    longest_replay(&server, &ada).await;
    let (_, reason, bytes) = undo_until_refused(&server, &ada).await;
    assert!(reason == "rate_limited" && bytes < 12_000_000, "{reason} after {bytes} bytes");

    assert_eq!(small.clear().await["standings"][0]["cleared"], true);
    assert_eq!(server.clear(&bob, json!({"mode": "timed"})).await["standings"][0]["ranked"], true);
}

#[tokio::test]
async fn idle_rematches_come_to_an_end() {
    let server = Server::with_flags(&PATIENT).await;
    let ada = server.guest("Ada").await;
    let race = json!({"mode": "race", "seats": 6, "layout": largest_layout(), "time_limit_ms": 1});
    let mut client = server.join(&server.room(&ada, race).await, &ada).await;
    for _ in 0..5 {
        client.send(json!({"type": "add_bot", "strength": "hard"})).await;
    }
    for _ in 0..130 {
        client.say("ready").await;
        // Not parsed, which would take this test far longer than the server.
        let mut text = client.socket.next_text().await;
        while !text.contains(r#""type":"finished""#) {
            if text.contains("rate_limited") {
                return;
            }
            text = client.socket.next_text().await;
        }
    }
    panic!("there is no limit");
}

#[tokio::test]
async fn outsize_rooms_have_an_allowance_of_memory_and_ordinary_rooms_need_none() {
    let server = Server::with_flags(&PATIENT).await;
    // With only two tiles, the largest board is quick to check.
    let layout = format!("?{}?", &largest_layout().replace('?', ".")[1..32 * 33 - 2]);
    let race = json!({"mode": "race", "seats": 6, "layout": layout});
    let (mut held, mut counts) = (Vec::new(), Vec::new());
    while counts.last().is_none_or(|&count| count == 20) {
        assert!(counts.len() < 10, "the address has no limit");
        let (guest, before) = (server.guest("Guest").await, held.len());
        let close_code = loop {
            let code = server.room(&guest, race.clone()).await;
            match Client::try_new(server.knock(&code, json!({"token": guest.token})).await).await {
                Ok(client) => held.push(client),
                Err(close_code) => break close_code,
            }
        };
        assert_eq!(close_code, 1013);
        counts.push(held.len() - before);
    }
    assert_eq!((counts.len(), held.len()), (10, 193));

    let ada = server.guest("Ada").await;
    assert_eq!(server.clear(&ada, json!({"mode": "timed", "size": "large"})).await["standings"][0]["cleared"], true);
    let mut lobby = server.join(&server.room(&ada, json!({"mode": "race"})).await, &ada).await;
    lobby.send(json!({"type": "configure", "settings": race})).await;
    lobby.say("ready").await;
    assert_eq!(lobby.until("refused").await["reason"], "rate_limited");

    held[0].say("leave").await;
    server.rejoin(&server.room(&ada, race).await, &ada).await;
}

#[tokio::test]
async fn long_replies_that_are_not_read_do_not_pile_up() {
    let server = Server::with_flags(&PATIENT).await;
    let ada = server.guest("Ada").await;
    let replay = longest_replay(&server, &ada).await;
    let mut unread = Vec::new();
    for expected in ["HTTP/1.1 200", "HTTP/1.1 429", "HTTP/1.1 429"] {
        let mut stream = TcpStream::connect(server.origin.strip_prefix("http://").unwrap()).await.unwrap();
        stream.write_all(format!("GET /api/v1{replay} HTTP/1.1\r\nhost: game\r\n\r\n").as_bytes()).await.unwrap();
        let mut status = [0; 12];
        stream.read_exact(&mut status).await.unwrap();
        assert_eq!(String::from_utf8_lossy(&status), expected);
        unread.push(stream);
    }
    let whole = server.request(Method::GET, &format!("/api/v1{replay}")).bearer_auth(&ada.token).send().await.unwrap();
    assert!(whole.bytes().await.unwrap().len() > 15_000_000);
}

#[tokio::test]
async fn a_file_is_compressed_whole_and_ahead_rather_than_as_it_is_sent() {
    let server = Server::start().await;
    let fetch = async |encoding| {
        let request = server.request(Method::GET, "/api/docs/swagger-ui-bundle.js").header("accept-encoding", encoding);
        let response = request.send().await.unwrap();
        (response.headers().contains_key("content-encoding"), response.content_length().unwrap())
    };
    let (compressed, plain) = (fetch("gzip").await, fetch("gzip;q=0").await);
    assert!(compressed.0 && !plain.0 && compressed.1 < plain.1 / 3, "{compressed:?} {plain:?}");
    assert_eq!(fetch("br, gzip").await, compressed);
}

#[tokio::test]
async fn the_public_list_has_only_rooms_with_someone_in_them_and_few_of_one_hosts() {
    let server = Server::with_flags(&PATIENT).await;
    let (ada, bob) = (server.guest("Ada").await, server.guest("Bob").await);
    let (duel, solo) =
        (json!({"mode": "duel", "public": true}), json!({"mode": "casual", "layout": "aa", "public": true}));
    let waiting = server.room(&bob, duel.clone()).await;
    let mut sockets = vec![server.join(&waiting, &bob).await];
    let listed = async || server.get("/rooms").await.ok()["rooms"].as_array().unwrap().clone();
    server.room(&ada, duel.clone()).await;
    let (_, [mut finished]) = server.play([&ada], solo).await;
    finished.clear().await;
    assert_eq!(listed().await.iter().map(|room| &room["code"]).collect::<Vec<_>>(), [&waiting]);

    for _ in 0..10 {
        sockets.push(server.join(&server.room(&ada, duel.clone()).await, &ada).await);
    }
    let rooms = listed().await;
    assert!(rooms.len() == 4 && rooms.iter().any(|room| room["code"] == waiting), "{rooms:?}");
}
