use std::time::{Duration, Instant};

use lianliankan_shared::board::Board;
use serde_json::json;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;

use crate::support::{Client, Server, eventually};

fn position(client: &Client) -> (Vec<Board>, Vec<(String, u32)>) {
    let seats = client.view.room.seats.iter().map(|seat| (seat.player.name.clone(), seat.progress.score));
    (client.view.boards.clone(), seats.collect())
}

#[tokio::test]
async fn after_sigterm_nothing_is_lost() {
    let mut server = Server::start().await;
    let (ada, bob) = (server.guest("Ada").await, server.guest("Bob").await);
    let lobby = server.room(&bob, json!({"mode": "coop", "seats": 3})).await;
    let _waiting = server.join(&lobby, &ada).await;
    let (code, [mut adas, _bobs]) = server.play([&ada, &bob], json!({"mode": "race", "gravity": "up"})).await;
    for _ in 0..5 {
        adas.link().await;
    }
    server.restart("TERM").await;
    assert_eq!(adas.socket.closed().await, 1012);
    assert_eq!(position(&server.join(&code, &ada).await), position(&adas));
    assert_eq!(server.watch(&lobby).await.view.room.seats.len(), 2);
}

#[tokio::test]
async fn a_game_outlives_one_kill_after_another_and_is_counted_once() {
    let mut server = Server::start().await;
    let (ada, bob) = (server.guest("Ada").await, server.guest("Bob").await);
    let (code, [mut adas, _]) = server.play([&ada, &bob], json!({"mode": "duel", "gravity": "down"})).await;
    for unwritten_moves in 0..6 {
        server.database.journaled(&code, &adas.link().await).await;
        let mut positions = vec![position(&adas)];
        for _ in 0..unwritten_moves {
            adas.link().await;
            positions.push(position(&adas));
        }
        server.restart("KILL").await;
        adas = server.join(&code, &ada).await;
        assert!(positions.contains(&position(&adas)));
        assert_eq!(server.join(&code, &bob).await.view.you, Some(1));
    }
    let finished = adas.clear().await;
    for _ in 0..2 {
        server.restart("KILL").await;
        let mut adas = server.join(&code, &ada).await;
        adas.until_view(|view| view.room.seats[0].wins > 0).await;
        assert_eq!((json!(adas.view.room.standings), adas.view.room.seats[0].wins), (finished["standings"].clone(), 1));
    }
    assert_eq!(server.database.number("SELECT COUNT(*) FROM results").await, 2);
}

#[tokio::test]
async fn a_rematch_is_resumed_without_the_game_before_it_whose_events_are_deleted_in_time() {
    let mut server = Server::start().await;
    let ada = server.guest("Ada").await;
    let (code, [mut client]) = server.play([&ada], json!({"mode": "timed", "size": "small"})).await;
    for _ in 0..2 {
        client.clear().await;
        client.say("rematch").await;
        client.until("started").await;
        client.link().await;
        let before = position(&client);
        server.restart("TERM").await;
        client = server.join(&code, &ada).await;
        assert_eq!(position(&client), before);
    }
    let games_journaled = "SELECT COUNT(*) FROM journal WHERE events LIKE '%started%'";
    eventually("the old events to be deleted", async || server.database.number(games_journaled).await == 1).await;
    server.restart("KILL").await;
    assert_eq!(position(&server.join(&code, &ada).await), position(&client));
    server.join(&code, &ada).await.clear().await;
    assert!(Server::command(&server.database).arg("audit").output().await.unwrap().status.success());
}

#[tokio::test]
async fn a_clock_keeps_the_time_played_and_is_not_charged_the_downtime() {
    const DOWNTIME: Duration = Duration::from_millis(1_500);
    let mut server = Server::start().await;
    let ada = server.guest("Ada").await;
    let before_the_game = Instant::now();
    let (code, [mut client]) = server.play([&ada], json!({"mode": "timed", "size": "small"})).await;
    server.database.journaled(&code, &client.link().await).await;
    // A second goes by with no move, so only the node's own heartbeat can account for it.
    let uptime = async || server.database.number("SELECT uptime_ms FROM nodes").await;
    let after_the_move = uptime().await;
    eventually("a second to pass", async || uptime().await > after_the_move + 1_000).await;
    server.stop("KILL").await;
    tokio::time::sleep(DOWNTIME).await;
    let server = Server::on(server.database.clone(), &[]).await;

    let mut client = server.join(&code, &ada).await;
    let elapsed = Duration::from_millis(client.view.elapsed_ms);
    assert!(Duration::from_secs(1) <= elapsed && elapsed <= before_the_game.elapsed() - DOWNTIME, "{elapsed:?}");
    assert_eq!(client.clear().await["standings"][0]["unranked_reason"], "interrupted");
}

#[tokio::test]
async fn a_running_clock_resumes_with_nobody_there() {
    let mut server = Server::start().await;
    let (_, [mut client]) =
        server.play([&server.guest("Ada").await], json!({"mode": "timed", "time_limit_ms": 3_000})).await;
    let game = format!("/games/{}", client.view.room.game_id.unwrap());
    server.restart("TERM").await;
    client.socket.closed().await;
    eventually("time to run out", async || server.get(&game).await.status == 200).await;
}

#[tokio::test]
async fn a_request_under_way_at_shutdown_is_answered() {
    let server = Server::start().await;
    let mut request = TcpStream::connect(server.origin.strip_prefix("http://").unwrap()).await.unwrap();
    let head = "POST /api/v1/players HTTP/1.1\r\nhost: game\r\nexpect: 100-continue\r\ncontent-length: 2\r\n\r\n";
    request.write_all(head.as_bytes()).await.unwrap();
    request.readable().await.unwrap();
    server.signal("TERM").await;
    eventually("the rooms to stop", async || server.database.number("SELECT COUNT(*) FROM nodes").await == 0).await;

    request.write_all(b"{}").await.unwrap();
    let mut response = String::new();
    request.read_to_string(&mut response).await.unwrap();
    assert!(response.contains("201 Created"), "{response}");
}
