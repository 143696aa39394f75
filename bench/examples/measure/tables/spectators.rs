//! What a crowd in one room does to the players of the others.

use std::convert::Infallible;

use anyhow::{Result, anyhow};
use tokio::sync::{mpsc, oneshot};
use tokio::task::JoinSet;

use crate::Plan;
use crate::database::Database;
use crate::figures::compare;
use crate::load::{Load, keep_playing};
use crate::process::give_way;
use crate::protocol::game::{Envelope, Room};
use crate::protocol::{Socket, http, receive};
use crate::server::Server;

const COLUMNS: [&str; 4] = ["Others' p50, ms", "Others' p99, ms", "Server's core, %", "Moves a second"];

pub(crate) async fn print(plan: Plan) -> Result<()> {
    let cases = [0, plan.sockets].map(|spectators| (format!("{spectators} spectators"), spectators));
    compare(COLUMNS, &cases, plan.rounds, async |&spectators| measure(plan, spectators).await).await
}

async fn measure(plan: Plan, spectators: u32) -> Result<[f64; 4]> {
    let database = Database::sqlite()?;
    let server = Server::lianliankan(&database, &[]).await?;
    let (http, address) = (http()?, server.address.clone());
    let room = Room::duel(&http, &address).await?;
    let (report, _latencies) = mpsc::unbounded_channel();
    let mut watched = JoinSet::new();
    watched.spawn(keep_playing(room.seat_two(&http, &address).await?.into(), plan.pause(), report));

    let ((seated, all_seated), (go_home, told_to_go)) = (oneshot::channel(), oneshot::channel());
    let crowd = std::thread::spawn(move || watch(room, address, spectators, seated, told_to_go));
    // If the crowd has failed, it says why below.
    let _ = all_seated.await;
    let mut load = Load::of_games(plan, &server.address).await?;
    let window = load.measure([server.process]).await?;
    let _ = go_home.send(());
    load.stop().await;
    if let Some(ended) = watched.try_join_next() {
        ended??;
    }
    crowd.join().map_err(|_| anyhow!("the spectators' thread panicked"))??;
    let busy = window.cpu_a_move[0].total * window.moves_a_second / 1e4;
    Ok([window.p50_ms, window.p99_ms, busy, window.moves_a_second])
}

#[tokio::main(flavor = "current_thread")]
async fn watch(
    room: Room,
    address: String,
    spectators: u32,
    seated: oneshot::Sender<()>,
    told_to_go: oneshot::Receiver<()>,
) -> Result<()> {
    give_way()?;
    let mut crowd = JoinSet::new();
    for _ in 0..spectators {
        let (socket, snapshot) = room.join(&address, None).await?;
        crowd.spawn(follow(socket, snapshot.room.seq));
    }
    let _ = seated.send(());
    tokio::select! {
        Some(ended) = crowd.join_next() => match ended?? {},
        _ = told_to_go => Ok(()),
    }
}

async fn follow(mut socket: Socket, mut last_seq: u64) -> Result<Infallible> {
    loop {
        Envelope::open(receive(&mut socket).await?.to_text()?, &mut last_seq)?;
    }
}
