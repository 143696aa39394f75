//! How long a game stands still when its node goes.

use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use futures_util::SinkExt;
use serde_json::json;
use tokio::process::Command;
use tokio::time::{sleep, timeout};

use crate::Plan;
use crate::database::Postgres;
use crate::figures::compare;
use crate::protocol::game::{Game, Room};
use crate::protocol::{Heard, Script, Socket, http, receive};
use crate::server::Server;

const REJOIN_INTERVAL: Duration = Duration::from_millis(100);
/// Longer than the saver's batch, so that the game is stored.
const SAVER_REST: Duration = Duration::from_millis(500);
const PATIENCE: Duration = Duration::from_secs(30);

pub(crate) async fn print(plan: Plan) -> Result<()> {
    let postgres = Postgres::find()?;
    let cases = [("SIGKILL", "KILL"), ("SIGTERM", "TERM")];
    let run = async |signal: &&str| timeout(PATIENCE, measure(&postgres, signal)).await.context("no node took over")?;
    compare(["From the signal to the next move, s"], &cases, plan.rounds, run).await?;
    compare(["Takeovers"], &[("Ten stalls of 2 s", ())], 1, async |()| stall(&postgres).await).await
}

/// Counts how often a room changes hands although its node is well.
async fn stall(postgres: &Postgres) -> Result<[f64; 1]> {
    let (database, nats) = (postgres.database().await?, Server::nats().await?);
    let flags = ["--nats-url", &format!("nats://{}", nats.address), "--heartbeat-ms", "600000"];
    let (owner, _other) =
        (Server::lianliankan(&database, &flags).await?, Server::lianliankan(&database, &flags).await?);
    let room = Room::create(&http()?, &owner.address, json!({"mode": "timed"})).await?;
    let _seated = room.seat_host(&owner.address).await?;
    for _ in 0..10 {
        sleep(SAVER_REST.mul_f64(1.0 + rand::random::<f64>())).await;
        database.execute("BEGIN; LOCK TABLE nodes, rooms; SELECT pg_sleep(2); COMMIT").await?;
    }
    sleep(SAVER_REST).await;
    Ok([database.number("SELECT epoch - 1 FROM rooms").await?])
}

async fn measure(postgres: &Postgres, signal: &str) -> Result<[f64; 1]> {
    let (database, nats) = (postgres.database().await?, Server::nats().await?);
    let flags = ["--nats-url", &format!("nats://{}", nats.address)];
    let (owner, other) = (Server::lianliankan(&database, &flags).await?, Server::lianliankan(&database, &flags).await?);
    let room = Room::create(&http()?, &owner.address, json!({"mode": "timed"})).await?;
    let (mut socket, game) = room.seat_host(&owner.address).await?;
    make_a_move(&mut socket, game).await?;
    sleep(SAVER_REST).await;

    let start = Instant::now();
    let kill = format!("kill -{signal} {}", owner.process.0);
    ensure!(Command::new("sh").args(["-c", &kill]).status().await?.success(), "{kill} failed");
    while receive(&mut socket).await.is_ok() {}
    let (mut socket, view) = loop {
        match room.join(&other.address, Some(&room.host)).await {
            Ok(joined) => break joined,
            Err(_) => sleep(REJOIN_INTERVAL).await,
        }
    };
    make_a_move(&mut socket, Game::solo(view)).await?;
    Ok([start.elapsed().as_secs_f64()])
}

async fn make_a_move(socket: &mut Socket, mut game: Game) -> Result<()> {
    let link = loop {
        match game.next_move() {
            Some(next) => break next.link,
            None => _ = game.read(0, receive(socket).await?)?,
        }
    };
    socket.send(link).await?;
    while !matches!(game.read(0, receive(socket).await?)?, Heard::Move) {}
    Ok(())
}
