use std::cell::{Cell, RefCell};
use std::time::Duration;

use futures_util::future::join_all;
use lianliankan_shared::wire::Phase;
use serde_json::{Value, json};
use tokio::sync::Notify;

use super::Cluster;
use crate::support::{Client, Guest, Socket, in_time};

const ROOMS: usize = 12;
const MOVES_BETWEEN_RESTARTS: usize = 150;
const PACE: Duration = Duration::from_millis(100);

/// A round-robin balancer, and what the players behind it have been told.
#[derive(Default)]
struct Load {
    origins: RefCell<Vec<String>>,
    /// Each `removed`, with its game's id.
    announced: RefCell<Vec<(String, Value)>>,
    progress: Notify,
    winding_down: Cell<bool>,
}

impl Load {
    /// Plays game after game through any number of disconnections.
    async fn player(&self, code: &str, guest: &Guest) {
        let mut retries = tokio::time::interval(PACE);
        while self.session(code, guest).await.is_none() {
            retries.tick().await;
        }
    }

    async fn session(&self, code: &str, guest: &Guest) -> Option<()> {
        self.origins.borrow_mut().rotate_left(1);
        let origin = self.origins.borrow()[0].replacen("http", "ws", 1);
        let mut socket =
            Socket(tokio_tungstenite::connect_async(format!("{origin}/api/v1/rooms/{code}/socket")).await.ok()?.0);
        socket.send(json!({"type": "join", "token": guest.token})).await;
        let mut client = Client::try_new(socket).await.ok()?;
        assert!(client.view.you.is_some());
        let mut turns = tokio::time::interval(PACE);
        loop {
            tokio::select! {
                message = client.try_next() => {
                    let message = message.ok()?;
                    if message["type"] == "removed" {
                        self.announced.borrow_mut().push((client.view.room.game_id?.to_string(), message));
                        self.progress.notify_one();
                    }
                }
                _ = turns.tick() => match (client.view.room.phase, client.any_link()) {
                    (Phase::Finished, _) if self.winding_down.get() => {
                        client.say("unready").await;
                        return Some(());
                    }
                    (Phase::Lobby | Phase::Finished, _) => client.say("ready").await,
                    (_, Some([a, b])) => client.send(json!({"type": "link", "a": a, "b": b})).await,
                    (_, None) => {}
                },
            }
        }
    }

    async fn more_moves(&self) {
        let enough = self.announced.borrow().len() + MOVES_BETWEEN_RESTARTS;
        while self.announced.borrow().len() < enough {
            in_time("a move", self.progress.notified()).await;
        }
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL and NATS"]
async fn a_rolling_restart_under_load_loses_no_announced_move() {
    let mut cluster = Cluster::start().await;
    let load = Load {
        origins: RefCell::new(cluster.nodes.iter().map(|node| node.origin.clone()).collect()),
        ..Load::default()
    };
    let mut seats = Vec::new();
    for node in cluster.nodes.iter().cycle().take(ROOMS) {
        let guests = [node.guest("Ada").await, node.guest("Bob").await];
        let code = node.room(&guests[0], json!({"mode": "duel", "size": "small"})).await;
        seats.extend(guests.map(|guest| (code.clone(), guest)));
    }
    let restarts = async {
        for node in &mut cluster.nodes {
            load.more_moves().await;
            // The balancer stops sending new sockets to a node that is going down.
            load.origins.borrow_mut().retain(|origin| *origin != node.origin);
            node.restart("TERM").await;
            load.origins.borrow_mut().push(node.origin.clone());
        }
        load.more_moves().await;
        load.winding_down.set(true);
    };
    tokio::join!(restarts, join_all(seats.iter().map(|(code, guest)| load.player(code, guest))));

    let mut announced = load.announced.take();
    announced.sort_by(|a, b| a.0.cmp(&b.0));
    let mut interrupted = 0;
    for moves in announced.chunk_by_mut(|a, b| a.0 == b.0) {
        let stored = cluster.nodes[0].get(&format!("/games/{}", moves[0].0)).await.ok();
        let events = stored["events"].as_array().unwrap();
        interrupted += events.iter().filter(|event| event["type"] == "interrupted").count();
        for (_, removed) in moves {
            removed.as_object_mut().unwrap().remove("seq");
            assert!(events.contains(removed), "{removed} was lost");
        }
    }
    assert!(interrupted > 0, "no game was handed over");
}
