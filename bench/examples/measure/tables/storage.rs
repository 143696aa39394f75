//! What a duel takes on disk, and how much one guest can add.

use std::time::Duration;

use anyhow::Result;
use futures_util::SinkExt;
use futures_util::future::try_join_all;
use serde_json::json;
use tokio::time::{sleep, timeout};

use crate::Plan;
use crate::database::Database;
use crate::duel::{Duel, MOVES_A_GAME};
use crate::figures::{heading, row};
use crate::greed::{Greed, indulge};
use crate::protocol::game::{Room, command, json_move, sign_up, until};
use crate::protocol::http;
use crate::server::Server;

const ROOMS: u32 = 20;
const GAMES_A_ROOM: u32 = 50;
/// After a refusal. Asking more often would get no more.
const REST: Duration = Duration::from_secs(5);

pub(crate) async fn print(plan: Plan) -> Result<()> {
    println!("{}", heading(&["Bytes"]));
    println!("{}", row("A medium duel", &[bytes_a_duel().await?]));
    let time = Duration::from_secs(plan.seconds);
    let megabytes = tokio::try_join!(
        growth(time, async |address| indulge(&[Greed::Rematches], address, REST).await),
        growth(time, async |address| indulge(&[Greed::Undos], address, REST).await),
        growth(time, tiny_games),
    )?;
    println!("{}", heading(&[&format!("MB in {} s", plan.seconds)]));
    for (name, megabytes) in ["Rematches", "Undos", "Games of two tiles"].into_iter().zip(<[_; 3]>::from(megabytes)) {
        println!("{}", row(name, &[megabytes]));
    }
    Ok(())
}

/// All that is left of them once their rooms have gone, free space in its pages included.
async fn bytes_a_duel() -> Result<f64> {
    let database = Database::sqlite()?;
    let (server, http) = (Server::lianliankan(&database, &[]).await?, http()?);
    let play = async |_| {
        let mut duel = Duel::from(Room::duel(&http, &server.address).await?.seat_two(&http, &server.address).await?);
        for _ in 0..GAMES_A_ROOM * MOVES_A_GAME {
            duel.move_now().await?;
        }
        anyhow::Ok(())
    };
    try_join_all((0..ROOMS).map(play)).await?;
    server.kill().await?;
    let kept = "SELECT SUM(pgsize) / (SELECT COUNT(*) FROM games) FROM dbstat JOIN sqlite_schema USING (name)
        WHERE tbl_name IN ('games', 'results')";
    database.number(kept).await
}

async fn growth(time: Duration, act: impl AsyncFn(&str) -> Result<()>) -> Result<f64> {
    let database = Database::sqlite()?;
    let server = Server::with_limits(&database, &[]).await?;
    let before = database.bytes().await?;
    timeout(time, act(&server.address)).await.unwrap_or(Ok(()))?;
    Ok((database.bytes().await? - before) / 1e6)
}

/// These have the most rows for their events.
async fn tiny_games(address: &str) -> Result<()> {
    let http = http()?;
    let token = sign_up(&http, address).await?;
    let play = async |_| {
        let room = Room::create_as(token.clone(), &http, address, json!({"mode": "casual", "layout": "aa"})).await?;
        let (mut socket, _) = room.seat_host(address).await?;
        loop {
            if until(&mut socket, "started").await.is_ok() {
                socket.send(json_move(0, 1).link).await?;
                until(&mut socket, "finished").await?;
            } else {
                sleep(REST).await;
            }
            socket.send(command("ready")).await?;
        }
    };
    try_join_all((0..100).map(play)).await.map(|_: Vec<()>| ())
}
