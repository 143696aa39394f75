//! How many ranked results a cluster stores in a second.

use std::cell::Cell;
use std::time::Duration;

use anyhow::Result;
use futures_util::SinkExt;
use futures_util::future::try_join_all;
use serde_json::json;
use tokio::time::sleep;

use crate::Plan;
use crate::database::Postgres;
use crate::figures::compare;
use crate::protocol::game::{Game, Room};
use crate::protocol::{Heard, Script, Socket, http, receive};
use crate::server::Server;

const PLAYERS_A_NODE: usize = 60;
const WARM_UP: Duration = Duration::from_secs(4);
/// Timers round it up, to about 1.5 ms.
const DISTANCE: Duration = Duration::from_micros(500);

pub(crate) async fn print(plan: Plan) -> Result<()> {
    let postgres = Postgres::find()?;
    let cases = [
        ("1 node, near", (1, false, PLAYERS_A_NODE)),
        ("4 nodes, near", (4, false, PLAYERS_A_NODE)),
        ("1 node, far", (1, true, PLAYERS_A_NODE)),
        ("4 nodes, far", (4, true, PLAYERS_A_NODE)),
        // Each player waits for their result, so with few players the wait is the limit, and not the node.
        ("1 node, far, four times the players", (1, true, 4 * PLAYERS_A_NODE)),
    ];
    let run = async |&case: &_| measure(plan, &postgres, case).await;
    compare(["Results a second"], &cases, plan.rounds, run).await
}

async fn measure(
    plan: Plan,
    postgres: &Postgres,
    (nodes, is_far, players_a_node): (usize, bool, usize),
) -> Result<[f64; 1]> {
    let database = if is_far { postgres.database_at(DISTANCE).await? } else { postgres.database().await? };
    let nats = Server::nats().await?;
    let (flags, http, finished) = (["--nats-url", &format!("nats://{}", nats.address)], http()?, Cell::new(0_u32));
    let (mut servers, mut players) = (Vec::new(), Vec::new());
    for _ in 0..nodes {
        let server = Server::lianliankan(&database, &flags).await?;
        let sit_down = async |_| {
            let room = Room::create(&http, &server.address, json!({"mode": "timed", "size": "small"})).await?;
            room.seat_host(&server.address).await
        };
        players.extend(try_join_all((0..players_a_node).map(sit_down)).await?);
        servers.push(server);
    }
    let count = async {
        sleep(WARM_UP).await;
        finished.set(0);
        sleep(Duration::from_secs(plan.seconds)).await;
        [f64::from(finished.get()) / plan.seconds as f64]
    };
    tokio::select! {
        figures = count => Ok(figures),
        Err(error) = try_join_all(players.into_iter().map(|(socket, game)| keep_running(socket, game, &finished))) => Err(error),
    }
}

async fn keep_running(mut socket: Socket, mut game: Game, finished: &Cell<u32>) -> Result<()> {
    loop {
        if let Heard::Question(rematch) = game.read(0, receive(&mut socket).await?)? {
            finished.set(finished.get() + 1);
            socket.send(rematch).await?;
        } else if let Some(next) = game.next_move() {
            socket.send(next.link).await?;
        }
    }
}
