//! Seeded, arbitrary input. The server must answer it by its contract, and stay up.

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use futures_util::SinkExt;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;
use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::Message;

use crate::support::Server;

fn samples<S: Strategy>(count: usize, strategy: S) -> Vec<S::Value> {
    let mut runner = TestRunner::deterministic();
    (0..count).map(|_| strategy.new_tree(&mut runner).unwrap().current()).collect()
}

fn integer() -> impl Strategy<Value = i64> {
    prop_oneof![4 => 0..8_i64, 1 => any::<i64>(), 1 => select(vec![i64::MIN, -1, 255, 65_535, i64::MAX])]
}

/// Noise, and cursors that are well formed but were never issued.
fn cursor() -> impl Strategy<Value = Vec<u8>> {
    let ranking = select(vec!["timed-small", "timed-small", "daily", "\0"]);
    let forged = (ranking, integer(), integer(), any::<u128>())
        .prop_map(|(ranking, score, at, player)| format!("{ranking} {score} {at} {player:032x}").into_bytes());
    let encoded = prop_oneof![forged, any::<Vec<u8>>()].prop_map(|bytes| BASE64_URL_SAFE_NO_PAD.encode(bytes).into());
    prop_oneof![3 => encoded, 1 => any::<Vec<u8>>()]
}

fn value() -> impl Strategy<Value = Value> {
    let leaf = prop_oneof![
        Just(Value::Null),
        any::<bool>().prop_map(Value::from),
        any::<f64>().prop_map(Value::from),
        any::<String>().prop_map(Value::from),
        integer().prop_map(Value::from),
    ];
    leaf.prop_recursive(2, 8, 3, |inner| prop::collection::vec(inner, 0..3).prop_map(Value::from))
}

/// Every command but those that end the test's own game or are its marker, with fields that are mostly plausible.
fn command() -> impl Strategy<Value = Value> {
    let words = |words: &'static str| select(words.split(' ').collect::<Vec<_>>());
    let kind = words(
        "join ready unready rematch emote start configure kick add_bot link link link select hint shuffle undo check \
         rewind use_item pause resume resume",
    );
    let number = || prop_oneof![9 => integer().prop_map(Value::from), 1 => value()];
    let word = |choices| prop_oneof![9 => words(choices).prop_map(Value::from), 1 => value()];
    let settings = (word("duel race coop casual"), number(), prop::option::of("[?.#ab\n]{0,12}"))
        .prop_map(|(mode, seats, layout)| json!({"mode": mode, "seats": seats, "layout": layout}));
    (kind, [number(), number(), number()], word("wow easy hard hint shuffle freeze"), settings).prop_map(
        |(kind, [a, b, reference], word, settings)| {
            json!({
                "type": kind, "ref": reference, "a": a, "b": b, "seat": a, "tile": a, "target": b,
                "emote": word, "strength": word, "item": word, "settings": settings,
            })
        },
    )
}

fn frame() -> impl Strategy<Value = Message> {
    prop_oneof![
        8 => command().prop_map(|command| Message::text(command.to_string())),
        1 => value().prop_map(|value| Message::text(value.to_string())),
        1 => any::<String>().prop_map(Message::text),
        1 => any::<Vec<u8>>().prop_map(Message::binary),
    ]
}

#[tokio::test]
async fn any_cursor_gives_a_page_or_is_called_bad() {
    let server = Server::start().await;
    server.clear(&server.guest("Ada").await, json!({"mode": "timed", "size": "small"})).await;
    let mut pages = 0;
    for cursor in samples(400, cursor()) {
        let escaped: String = cursor.iter().map(|byte| format!("%{byte:02x}")).collect();
        let answer = server.get(&format!("/leaderboards/timed-small?cursor={escaped}")).await;
        if answer.status == 200 {
            assert!(answer.body["entries"].as_array().unwrap().iter().all(|entry| entry["rank"] == 1), "{escaped}");
            pages += 1;
        } else {
            answer.problem(400, "bad_cursor");
        }
    }
    assert!(pages > 20, "the forged cursors no longer reach the database");
}

#[tokio::test]
async fn any_frames_leave_the_socket_open_and_its_view_true() {
    // Sockets that wait their turn answer no pings, and on a busy machine they wait long.
    let server = Server::with_flags(&["--no-rate-limit", "--heartbeat-ms=3600000"]).await;
    let (ada, bob) = (server.guest("Ada").await, server.guest("Bob").await);
    let lobby = server.room(&ada, json!({"mode": "race", "seats": 6})).await;
    // Bob is never ready, so this one stays a lobby for longer.
    let (in_lobby, _bobs) = (server.join(&lobby, &ada).await, server.join(&lobby, &bob).await);
    let (casual, [alone]) = server.play([&ada], json!({"mode": "casual", "size": "small", "gravity": "down"})).await;
    let (race, [racing, _rival]) = server.play([&ada, &bob], json!({"mode": "race", "items": true})).await;
    for (code, mut client) in [(lobby, in_lobby), (casual, alone), (race, racing)] {
        for frame in samples(600, frame()) {
            client.socket.0.send(frame.clone()).await.unwrap();
            client.say("ping").await;
            while client.try_next().await.unwrap_or_else(|code| panic!("{code} after {frame}"))["type"] != "pong" {}
        }
        // A bot may be moving, so compare the two at the same event.
        let fresh = server.watch(&code).await.view;
        client.until_view(|view| view.room.seq >= fresh.room.seq).await;
        assert_eq!((client.view.room, client.view.boards), (fresh.room, fresh.boards));
    }
}
