//! One client's excess is not felt by the others.

use futures_util::SinkExt;
use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::Message;

use crate::support::{Client, Server, in_time};

/// Nothing but the mechanism under test can end a flood or a silence.
const UNLIMITED: [&str; 2] = ["--no-rate-limit", "--heartbeat-ms=600000"];

async fn send_many(client: &mut Client, times: usize, command: Value) {
    for _ in 0..times {
        client.socket.0.feed(Message::text(command.to_string())).await.unwrap();
    }
    client.socket.0.flush().await.unwrap();
}

#[tokio::test]
async fn a_socket_that_never_reads_is_dropped_while_its_room_goes_on() {
    let server = Server::with_flags(&UNLIMITED).await;
    let (ada, bob) = (server.guest("Ada").await, server.guest("Bob").await);
    let (_, [mut adas, _never_read]) = server.play([&ada, &bob], json!({"mode": "duel"})).await;
    // The kernel takes a few megabytes first. A room that waited for Bob would stop answering Ada here.
    in_time("Bob to be dropped", async {
        while adas.view.room.seats[1].connected {
            send_many(&mut adas, 500, json!({"type": "emote", "emote": "well_played"})).await;
            adas.catch_up().await;
        }
    })
    .await;
    adas.link().await;
}
