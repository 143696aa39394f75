use lianliankan_shared::wire::Phase;
use serde_json::{Value, json};

use crate::support::{Client, Guest, Server, Socket, eventually};

/// Returns the socket, and its `queued`.
async fn queue(server: &Server, guest: &Guest, mode: &str) -> (Socket, Value) {
    let mut socket = server.socket(&format!("/quick-match/{mode}")).await;
    socket.send(json!({"type": "join", "token": guest.token})).await;
    let queued = socket.next().await;
    assert_eq!(queued["type"], "queued");
    (socket, queued)
}

async fn seek(server: &Server, guest: &Guest, mode: &str) -> Socket {
    queue(server, guest, mode).await.0
}

async fn take_seat(server: &Server, guest: &Guest, mut seeking: Socket) -> Client {
    loop {
        if let Some(code) = seeking.next().await["code"].as_str() {
            return server.join(code, guest).await;
        }
    }
}

async fn waiting(server: &Server, count: i64) {
    eventually("the queue to settle", async || server.database.number("SELECT COUNT(*) FROM seekers").await == count)
        .await;
}

#[tokio::test]
async fn two_seekers_play_a_rated_game_and_an_unrated_rematch() {
    let server = Server::start().await;
    let (ada, bob) = (server.guest("Ada").await, server.guest("Bob").await);
    let (adas, bobs) = (seek(&server, &ada, "duel").await, seek(&server, &bob, "duel").await);
    let (mut adas, mut bobs) = (take_seat(&server, &ada, adas).await, take_seat(&server, &bob, bobs).await);
    let seat = usize::from(adas.view.you.unwrap());
    adas.until_view(|view| view.room.phase == Phase::Playing).await;
    assert_eq!(adas.view.room.host, None);
    let standings = adas.clear().await["standings"].take();
    assert_eq!(standings[seat]["rating"], json!({"before": 1500, "after": 1662}));
    assert_eq!(standings[1 - seat]["rating"], json!({"before": 1500, "after": 1338}));

    adas.say("rematch").await;
    bobs.say("rematch").await;
    adas.until("started").await;
    adas.say("resign").await;
    assert_eq!(adas.until("finished").await["standings"][seat]["rating"], json!(null));

    let ladder = server.get("/ladders/duel").await.ok();
    assert_eq!(
        json!([ladder["total"], ladder["entries"][0]["rating"], ladder["entries"][1]["player"]["id"]]),
        json!([2, 1662, bob.id])
    );
    assert_eq!(server.get("/ladders/race").await.ok()["total"], 0);
    let profile = server.get(&format!("/players/{}", bob.id)).await.ok();
    assert_eq!(profile["ratings"], json!([{"mode": "duel", "rank": 2, "total": 2, "rating": 1338}]));
}

#[tokio::test]
async fn nobody_is_matched_with_themselves_or_with_someone_who_left() {
    let server = Server::start().await;
    let (ada, bob, cy) = (server.guest("Ada").await, server.guest("Bob").await, server.guest("Cy").await);
    let mut first_tab = seek(&server, &ada, "race").await;
    waiting(&server, 1).await;
    let second_tab = seek(&server, &ada, "race").await;
    assert_eq!(first_tab.closed().await, 4009);
    drop(second_tab);
    waiting(&server, 0).await;

    let (bobs, _cys) = (seek(&server, &bob, "race").await, seek(&server, &cy, "race").await);
    let seats = take_seat(&server, &bob, bobs).await.view.room.seats;
    let mut names: Vec<_> = seats.iter().map(|seat| seat.player.name.as_str()).collect();
    names.sort_unstable();
    assert_eq!(names, ["Bob", "Cy"]);
}

#[tokio::test]
async fn a_lone_seeker_is_offered_a_bot_which_plays_and_is_unrated() {
    let server = Server::start().await;
    let ada = server.guest("Ada").await;
    let mut seeking = seek(&server, &ada, "duel").await;
    assert_eq!(seeking.next().await["type"], "bot_offered");
    seeking.send(json!({"type": "add_bot", "strength": "hard"})).await;
    let mut client = take_seat(&server, &ada, seeking).await;
    assert_eq!(client.until("removed").await["seat"], 1);
    client.say("resign").await;
    let finished = client.until("finished").await;
    let game = server.get(&format!("/games/{}", finished["game_id"].as_str().unwrap())).await.ok();
    assert_eq!(json!([game["standings"][1]["player"]["bot"], game["standings"][0]["rating"]]), json!(["hard", null]));
}

#[tokio::test]
async fn queueing_again_leads_back_to_the_same_match_unless_it_was_left() {
    let server = Server::with_flags(&["--countdown-ms=600000"]).await;
    let (ada, bob, cy) = (server.guest("Ada").await, server.guest("Bob").await, server.guest("Cy").await);
    let (mut adas, bobs) = (seek(&server, &ada, "duel").await, seek(&server, &bob, "duel").await);
    let _bobs = take_seat(&server, &bob, bobs).await;
    let first = adas.next().await["code"].take();
    let mut cys = seek(&server, &cy, "duel").await;
    let (mut again, queued) = queue(&server, &ada, "duel").await;
    assert_eq!((&again.next().await["code"], queued.get("wait_ms")), (&first, None));

    let mut adas = server.join(first.as_str().unwrap(), &ada).await;
    adas.say("leave").await;
    let second = seek(&server, &ada, "duel").await.next().await["code"].take();
    assert_ne!(second, first);
    while cys.next().await["code"] != second {}
}

#[tokio::test]
async fn a_no_show_has_to_wait_and_whoever_came_is_paired_first() {
    let server = Server::start().await;
    let (ada, bob, cy) = (server.guest("Ada").await, server.guest("Bob").await, server.guest("Cy").await);
    let (adas, mut bobs) = (seek(&server, &ada, "duel").await, seek(&server, &bob, "duel").await);
    let code = bobs.next().await["code"].take();
    let _adas = take_seat(&server, &ada, adas).await;
    server.delete(&bob, &format!("/players/me/seats/{}", code.as_str().unwrap())).await.expect(204);

    let (_bobs, queued) = queue(&server, &bob, "duel").await;
    assert!((1..=60_000).contains(&queued["wait_ms"].as_u64().unwrap()));
    let _cys = seek(&server, &cy, "duel").await;
    waiting(&server, 2).await;
    let seats = take_seat(&server, &ada, seek(&server, &ada, "duel").await).await.view.room.seats;
    assert_eq!([&seats[0].player.name, &seats[1].player.name], ["Ada", "Cy"]);
}

#[tokio::test]
async fn a_player_is_not_matched_with_one_whom_they_have_blocked() {
    let server = Server::start().await;
    let (ada, bob, cy) = (server.guest("Ada").await, server.guest("Bob").await, server.guest("Cy").await);
    server.block(&bob, &ada, true).await.expect(204);
    let adas = seek(&server, &ada, "duel").await;
    waiting(&server, 1).await;
    let _bobs = seek(&server, &bob, "duel").await;
    // The round that stores him is one in which they would have met.
    waiting(&server, 2).await;
    let _cys = seek(&server, &cy, "duel").await;
    let seats = take_seat(&server, &ada, adas).await.view.room.seats;
    assert_eq!([&seats[0].player.name, &seats[1].player.name], ["Ada", "Cy"]);
}
