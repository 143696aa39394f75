//! Memory while rooms come and go. Each has new players, who play one game.

use std::convert::Infallible;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Duration;

use anyhow::Result;
use reqwest::Client;
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep};

use crate::Plan;
use crate::database::Database;
use crate::duel::{Duel, MOVES_A_GAME};
use crate::figures::{heading, row};
use crate::protocol::game::{Room, command};
use crate::protocol::http;
use crate::server::Server;

const SAMPLES: u64 = 10;

pub(crate) async fn print(plan: Plan) -> Result<()> {
    let database = Database::sqlite()?;
    let server = Server::lianliankan(&database, &[]).await?;
    let (http, rooms_played) = (http()?, Arc::new(AtomicU32::new(0)));
    let mut visitors = JoinSet::new();
    for _ in 0..plan.rooms() {
        visitors.spawn(come_and_go(http.clone(), server.address.clone(), plan.pause(), rooms_played.clone()));
    }
    println!("{}", heading(&["Rooms so far", "Memory, MiB"]));
    let interval = 60 * plan.seconds / SAMPLES;
    for sample in 1..=SAMPLES {
        tokio::select! {
            Some(ended) = visitors.join_next() => match ended?? {},
            () = sleep(Duration::from_secs(interval)) => {}
        }
        let figures = [rooms_played.load(Ordering::Relaxed).into(), server.process.resident_kib()? / 1024.0];
        println!("{}", row(&format!("{} s", sample * interval), &figures));
    }
    Ok(())
}

async fn come_and_go(http: Client, address: String, pause: Duration, played: Arc<AtomicU32>) -> Result<Infallible> {
    sleep((pause * MOVES_A_GAME).mul_f64(rand::random())).await;
    loop {
        let mut duel = Duel::from(Room::duel(&http, &address).await?.seat_two(&http, &address).await?);
        let start = Instant::now();
        for turn in 1..=MOVES_A_GAME {
            duel.move_at(start + pause * turn).await?;
        }
        // Half give up their seats, which deletes the room. The others vanish, and theirs falls asleep.
        if played.fetch_add(1, Ordering::Relaxed).is_multiple_of(2) {
            duel.both_send(command("leave")).await?;
        }
    }
}
