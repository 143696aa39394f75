use futures_util::{SinkExt, StreamExt};
use serde_json::json;
use tokio_tungstenite::tungstenite::protocol::CloseFrame;
use tokio_tungstenite::tungstenite::protocol::frame::Frame;
use tokio_tungstenite::tungstenite::protocol::frame::coding::{Data, OpCode};
use tokio_tungstenite::tungstenite::{Error, Message};

use crate::support::{Server, in_time};

#[tokio::test]
async fn an_oversized_frame_closes_the_socket() {
    let server = Server::start().await;
    let (_, [mut client]) = server.play([&server.guest("Ada").await], json!({"mode": "casual"})).await;
    assert_eq!(client.refusal_of(json!("x".repeat(16_000))).await, "bad_message");
    client.send(json!("x".repeat(17_000))).await;
    assert_eq!(client.socket.closed().await, 1009);
}

#[tokio::test]
async fn broken_and_endless_messages_close_the_socket_with_their_own_codes() {
    let server = Server::start().await;
    let code = server.room(&server.guest("Ada").await, json!({"mode": "duel"})).await;
    let part = |payload: &'static [u8], kind, is_last| Frame::message(payload, OpCode::Data(kind), is_last);
    let ping_in_parts = |empty_parts| {
        let middle = vec![part(b"", Data::Continue, false); empty_parts];
        [vec![part(br#"{"type":"#, Data::Text, false)], middle, vec![part(br#""ping"}"#, Data::Continue, true)]]
            .concat()
    };
    for (frames, answer) in [
        (ping_in_parts(100), Ok(json!({"type": "pong"}))),
        (ping_in_parts(10_000), Err(1009)),
        (vec![part(b"\xff", Data::Text, true)], Err(1007)),
        (vec![part(b"{}", Data::Continue, true)], Err(1002)),
    ] {
        let mut socket = server.watch(&code).await.socket;
        for frame in frames {
            socket.0.feed(Message::Frame(frame)).await.unwrap();
        }
        socket.0.flush().await.unwrap();
        assert_eq!(socket.try_next().await, answer);
    }
}

#[tokio::test]
async fn the_bound_on_what_is_read_is_for_each_message_and_not_for_the_socket() {
    let server = Server::start().await;
    let (_, [mut client]) = server.play([&server.guest("Ada").await], json!({"mode": "casual"})).await;
    for _ in 0..10 {
        assert_eq!(client.refusal_of(json!("x".repeat(16_000))).await, "bad_message");
    }
}

#[tokio::test]
async fn a_long_message_arrives_whole_wherever_its_fragments_cut_a_character() {
    let server = Server::start().await;
    let mut client = server.watch(&server.room(&server.guest("Ada").await, json!({"mode": "duel"})).await).await;
    for padding in 0..4 {
        // The refusal quotes it.
        let unknown = "x".repeat(padding) + &"🀄".repeat(300);
        client.say(&unknown).await;
        assert!(client.until("refused").await["detail"].as_str().unwrap().contains(&unknown));
    }
}

#[tokio::test]
async fn a_clients_ping_and_its_close_are_answered() {
    let server = Server::start().await;
    let code = server.room(&server.guest("Ada").await, json!({"mode": "duel"})).await;
    let mut socket = server.watch(&code).await.socket;
    socket.0.send(Message::Ping("there?".into())).await.unwrap();
    assert_eq!(in_time("a pong", socket.0.next()).await.unwrap().unwrap(), Message::Pong("there?".into()));
    socket.0.close(Some(CloseFrame { code: 4321.into(), reason: "".into() })).await.unwrap();
    assert_eq!(socket.closed().await, 4321);
}

#[tokio::test]
async fn a_socket_that_does_not_join_in_time_is_closed() {
    let server = Server::with_flags(&["--heartbeat-ms=300"]).await;
    let code = server.room(&server.guest("Ada").await, json!({"mode": "duel"})).await;
    assert_eq!(server.socket(&format!("/rooms/{code}")).await.closed().await, 1008);
}

#[tokio::test]
async fn a_flood_is_refused_then_cut_off_and_little_of_it_reaches_the_room() {
    let server = Server::start().await;
    let (ada, bob) = (server.guest("Ada").await, server.guest("Bob").await);
    let (_, [mut adas, mut bobs]) = server.play([&ada, &bob], json!({"mode": "duel"})).await;
    let emote = Message::text(json!({"type": "emote", "emote": "wow"}).to_string());
    for _ in 0..2_000 {
        adas.socket.0.feed(emote.clone()).await.unwrap();
    }
    adas.socket.0.flush().await.unwrap();
    assert_eq!(adas.until("refused").await["reason"], "rate_limited");
    assert_eq!(adas.socket.closed().await, 1008);

    let before = bobs.view.room.seq;
    bobs.link().await;
    assert!((60..200).contains(&(bobs.view.room.seq - before)));
}

#[tokio::test]
async fn hints_cost_more_than_moves_but_last_for_a_whole_large_board() {
    let server = Server::start().await;
    let settings = json!({"mode": "casual", "size": "large"});
    let (_, [mut client]) = server.play([&server.guest("Ada").await], settings).await;
    for _ in 0..400 {
        client.say("hint").await;
    }
    let mut hints = 0;
    while hints < 400 {
        match client.next().await["type"].as_str() {
            Some("hint") => hints += 1,
            Some("refused") => break,
            _ => {}
        }
    }
    assert!((100..400).contains(&hints), "{hints}");
}

#[tokio::test]
async fn a_flood_of_websocket_pings_is_cut_off_too() {
    let server = Server::start().await;
    let mut client = server.watch(&server.room(&server.guest("Ada").await, json!({"mode": "duel"})).await).await;
    for _ in 0..3_000 {
        client.socket.0.feed(Message::Ping(Default::default())).await.unwrap();
    }
    assert!(client.socket.0.flush().await.is_ok());
    assert_eq!(client.socket.closed().await, 1008);
}

#[tokio::test]
async fn reconnecting_does_not_renew_an_allowance_without_end() {
    let server = Server::start().await;
    let url = format!("{}/api/v1/quick-match/duel/socket", server.origin.replacen("http", "ws", 1));
    for allowed in 0..40_000 {
        if let Err(Error::Http(refusal)) = tokio_tungstenite::connect_async(&url).await {
            assert!(String::from_utf8_lossy(refusal.body().as_ref().unwrap()).contains("new sockets"));
            return assert!(allowed >= 10_000, "{allowed}");
        }
    }
    panic!("there is no limit");
}

#[tokio::test]
async fn every_ping_gets_its_pong_even_past_the_allowance() {
    let server = Server::start().await;
    let (_, [mut client]) = server.play([&server.guest("Ada").await], json!({"mode": "casual"})).await;
    for _ in 0..200 {
        client.send(json!({"type": "emote", "emote": "wow"})).await;
        client.say("ping").await;
    }
    for _ in 0..200 {
        assert_ne!(client.next().await["type"], "pong");
        assert_eq!(client.next().await["type"], "pong");
    }
}
