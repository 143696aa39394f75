//! Whatever else its address has used up, a player gets back to their seat.

use futures_util::future::join_all;
use reqwest::Method;
use serde_json::json;

use crate::support::{Answer, Client, Guest, Server, eventually};

const HELD: &str = "--seat-hold-ms=3600000";
const PATIENT: &str = "--heartbeat-ms=3600000";

/// A duel that both have dropped out of.
async fn abandoned_duel(server: &Server) -> (String, [Guest; 2]) {
    let guests = [server.guest("Ada").await, server.guest("Bob").await];
    let (code, _) = server.play(guests.each_ref(), json!({"mode": "duel", "size": "small"})).await;
    let room = format!("/rooms/{code}");
    eventually("both to be away", async || !server.get(&room).await.ok().to_string().contains(r#""connected":true"#))
        .await;
    (code, guests)
}

async fn try_join(server: &Server, code: &str, guest: &Guest) -> Result<Client, u16> {
    let mut socket = server.try_socket(&format!("/rooms/{code}")).await?;
    socket.send(json!({"type": "join", "token": guest.token})).await;
    Client::try_new(socket).await
}

#[tokio::test]
async fn twenty_players_return_beside_a_neighbour_who_reconnects_without_pause() {
    let server = Server::with_flags(&[HELD, PATIENT]).await;
    let mut duels = Vec::new();
    for _ in 0..10 {
        duels.push(abandoned_duel(&server).await);
    }
    let eve = server.guest("Eve").await;
    let own = server.room(&eve, json!({"mode": "duel"})).await;
    while server.try_socket("/quick-match/duel").await.is_ok() {}

    let neighbour = async {
        loop {
            let _ = try_join(&server, &own, &eve).await;
        }
    };
    let seats = duels.iter().flat_map(|(code, guests)| guests.iter().map(move |guest| (code, guest)));
    let returns = join_all(seats.map(|(code, guest)| try_join(&server, code, guest)));
    let returned = tokio::select! {
        () = neighbour => unreachable!(),
        returned = returns => returned,
    };
    let seated = returned.iter().flatten().filter(|client| client.view.you.is_some());
    assert_eq!(seated.count(), 20);
}

#[tokio::test]
async fn an_address_with_no_connections_left_gets_those_that_return_to_a_seat_and_no_others() {
    let server = Server::with_flags(&[HELD, PATIENT, "--max-connections-per-address=4"]).await;
    let (code, [ada, _]) = abandoned_duel(&server).await;
    let eve = server.guest("Eve").await;
    let mut held = Vec::new();
    while let Ok(socket) = server.try_socket("/quick-match/duel").await {
        held.push(socket);
    }
    assert_eq!(try_join(&server, &code, &eve).await.err(), Some(1013));
    try_join(&server, &code, &ada).await.unwrap().link().await;
}

#[tokio::test]
async fn a_page_that_is_refused_says_so_in_words() {
    for (limit, status) in [("--max-connections-per-address=1", 429), ("--max-connections=1", 503)] {
        let server = Server::with_flags(&[PATIENT, limit]).await;
        let _only = server.socket("/quick-match/duel").await;
        let page = Answer::to(server.request(Method::GET, "/r/CCCCCC").header("accept", "text/html")).await;
        assert_eq!(page.headers["content-type"], "text/html; charset=utf-8");
        let words = page.expect(status);
        assert!(["try again automatically", "自动重试"].iter().all(|part| words.as_str().unwrap().contains(part)));
        assert_eq!(server.get("/rooms").await.body["status"], status);
    }
}
