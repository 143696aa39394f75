use futures_util::{SinkExt, StreamExt};
use lianliankan_shared::wire::Snapshot;
use serde_json::json;
use tokio_tungstenite::tungstenite::Message;

use crate::support::{Client, Server, in_time};

fn timeless(view: &Snapshot) -> Snapshot {
    let mut view = view.clone();
    view.elapsed_ms = 0;
    view
}

#[tokio::test]
async fn a_socket_that_cannot_join_is_told_why() {
    let server = Server::start().await;
    let code = server.room(&server.guest("Ada").await, json!({"mode": "duel"})).await;
    assert_eq!(server.knock("CCCCCC", json!({})).await.closed().await, 4004);
    assert_eq!(server.knock("nonsense", json!({})).await.closed().await, 4004);
    assert_eq!(server.knock(&code, json!({"token": "wr\0ng"})).await.closed().await, 4001);
}

#[tokio::test]
async fn a_returning_player_takes_over_their_seat_and_a_snapshot_equals_the_fold() {
    let server = Server::start().await;
    let (ada, bob) = (server.guest("Ada").await, server.guest("Bob").await);
    let (code, [mut adas, mut bobs]) = server.play([&ada, &bob], json!({"mode": "race", "gravity": "down"})).await;
    let mut spectator = server.watch(&code).await;
    for _ in 0..5 {
        adas.link().await;
    }
    let mut again = server.join(&code, &ada).await;
    assert_eq!(adas.socket.closed().await, 4009);
    assert_eq!(timeless(&again.view), timeless(&adas.view));
    again.link().await;

    bobs.catch_up().await;
    assert!(bobs.view.room.seats[0].connected, "the old socket's end must not vacate the seat");
    spectator.catch_up().await;
    assert_eq!(timeless(&spectator.view), timeless(&server.watch(&code).await.view));
}

#[tokio::test]
async fn spectators_cannot_move_and_take_no_seat() {
    let server = Server::start().await;
    let (ada, bob, cy) = (server.guest("Ada").await, server.guest("Bob").await, server.guest("Cy").await);
    let lobby = server.room(&ada, json!({"mode": "duel"})).await;
    assert_eq!(Client::new(server.knock(&lobby, json!({"token": cy.token, "watch": true})).await).await.view.you, None);
    assert_eq!(server.join(&lobby, &bob).await.view.you, Some(1), "the creator's seat is reserved");

    let (code, [adas, _bobs]) = server.play([&ada, &bob], json!({"mode": "duel"})).await;
    let mut latecomer = server.join(&code, &cy).await;
    let [a, b] = adas.any_link().unwrap();
    assert_eq!(latecomer.refusal_of(json!({"type": "link", "a": a, "b": b})).await, "not_seated");
    assert_eq!(server.watch(&code).await.view.boards, adas.view.boards);
}

#[tokio::test]
async fn frames_sent_without_waiting_are_answered_in_order_and_bad_ones_leave_the_socket_open() {
    let server = Server::start().await;
    let (_, [mut client]) =
        server.play([&server.guest("Ada").await], json!({"mode": "timed", "layout": "aabbcc"})).await;
    client.send(json!({"type": "link", "a": 0, "b": 1, "ref": 1})).await;
    client.send(json!({"type": "link", "a": 0, "b": 1, "ref": 2})).await;
    client.send(json!({"type": "dance", "ref": -3})).await;
    client.socket.0.send(Message::text("{")).await.unwrap();
    client.socket.0.send(Message::binary(vec![1])).await.unwrap();
    client.send(json!({"type": "join", "ref": 6})).await;
    client.send(json!({"type": "link", "a": 2, "b": 3, "unknown": true})).await;
    client.say("hint").await;
    let mut answers = Vec::new();
    for _ in 0..9 {
        let message = client.next().await;
        answers.push(format!(
            "{} {}",
            message["reason"].as_str().or(message["type"].as_str()).unwrap(),
            message["ref"]
        ));
    }
    let expected = "removed null, gone 2, bad_message -3, bad_message null, bad_message null, bad_message 6, \
                    removed null, hint_used null, hint null";
    assert_eq!(answers.join(", "), expected);
}

#[tokio::test]
async fn a_command_before_join_is_refused_and_joining_still_works() {
    let server = Server::start().await;
    let code = server.room(&server.guest("Ada").await, json!({"mode": "duel"})).await;
    let mut socket = server.socket(&format!("/rooms/{code}")).await;
    socket.send(json!({"type": "ready"})).await;
    assert_eq!(socket.next().await["reason"], "bad_message");
    socket.send(json!({"type": "join"})).await;
    assert_eq!(socket.next().await["type"], "snapshot");
}

#[tokio::test]
async fn a_hint_goes_to_the_asker_alone() {
    let server = Server::start().await;
    let (ada, bob) = (server.guest("Ada").await, server.guest("Bob").await);
    let (_, [mut adas, mut bobs]) = server.play([&ada, &bob], json!({"mode": "duel"})).await;
    adas.say("hint").await;
    let hint = adas.until("hint").await;
    adas.send(json!({"type": "link", "a": hint["a"], "b": hint["b"]})).await;
    assert_eq!([bobs.next().await["type"].take(), bobs.next().await["type"].take()], ["hint_used", "removed"]);
}

#[tokio::test]
async fn a_paused_board_is_sent_to_nobody() {
    let server = Server::start().await;
    let ada = server.guest("Ada").await;
    let (code, [mut client]) = server.play([&ada], json!({"mode": "timed"})).await;
    let board = client.board().clone();
    client.say("pause").await;
    client.until("paused").await;
    assert_eq!(server.watch(&code).await.view.boards, []);
    let mut client = server.join(&code, &ada).await;
    assert_eq!(client.view.boards, []);
    client.say("resume").await;
    assert_eq!(client.until("resumed").await["boards"], json!([board]));
}

#[tokio::test]
async fn a_socket_that_stops_answering_pings_loses_its_connection() {
    let server = Server::with_flags(&["--heartbeat-ms=1500"]).await;
    let ada = server.guest("Ada").await;
    let code = server.room(&ada, json!({"mode": "duel"})).await;
    // Pings are answered only while a client reads, and this one never does again.
    let _silent = server.join(&code, &ada).await;
    server.watch(&code).await.until_view(|view| !view.room.seats[0].connected).await;
}

#[tokio::test]
async fn pings_and_close_frames_from_a_client_are_answered() {
    let server = Server::start().await;
    let code = server.room(&server.guest("Ada").await, json!({"mode": "duel"})).await;
    let mut socket = server.watch(&code).await.socket.0;
    let mut answer_to = async |frame| {
        socket.send(frame).await.unwrap();
        in_time("an answer", socket.next()).await.unwrap().unwrap()
    };
    assert_eq!(answer_to(Message::Ping("hello".into())).await, Message::Pong("hello".into()));
    assert_eq!(answer_to(Message::Close(None)).await, Message::Close(None));
}
