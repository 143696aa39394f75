//! How soon duellists behind one address are back after a crash, under the default limits.

use std::time::Duration;

use anyhow::Result;
use futures_util::future::join_all;
use futures_util::{SinkExt, StreamExt, TryStreamExt, stream};
use tokio::time::{Instant, sleep, timeout};

use crate::Plan;
use crate::database::Database;
use crate::figures::compare;
use crate::protocol::game::{Room, command, sign_up, until};
use crate::protocol::http;
use crate::server::Server;

/// Longer than the saver's batch, so that the games are stored.
const SAVER_REST: Duration = Duration::from_secs(1);
/// A browser's first wait.
const RETRY_INTERVAL: Duration = Duration::from_millis(400);

pub(crate) async fn print(plan: Plan) -> Result<()> {
    let cases = [("800 players", 400), ("3,000 players", 1_500)];
    compare(["Back in their seats", "The last after, s"], &cases, plan.rounds, async |&duels| {
        measure(plan, duels).await
    })
    .await
}

async fn measure(plan: Plan, duels: usize) -> Result<[f64; 2]> {
    let (database, http) = (Database::sqlite()?, http()?);
    let server = Server::lianliankan(&database, &["--heartbeat-ms", "600000"]).await?;
    let start_duel = async |_| {
        let (room, rival) = (Room::duel(&http, &server.address).await?, sign_up(&http, &server.address).await?);
        let mut sockets = Vec::new();
        for token in [&room.host, &rival] {
            let (mut socket, _) = room.join(&server.address, Some(token)).await?;
            socket.send(command("ready")).await?;
            sockets.push(socket);
        }
        until(&mut sockets[0], "started").await?;
        anyhow::Ok((room, rival, sockets))
    };
    let duels: Vec<_> = stream::iter(0..duels).map(start_duel).buffer_unordered(16).try_collect().await?;
    sleep(SAVER_REST).await;
    server.kill().await?;

    let (server, start) = (Server::with_limits(&database, &[]).await?, Instant::now());
    let come_back = async |room: &Room, token: &str| loop {
        match room.join(&server.address, Some(token)).await {
            Ok((socket, view)) if view.own_board().is_some() => return (socket, start.elapsed()),
            _ => sleep(RETRY_INTERVAL).await,
        }
    };
    let seats = duels.iter().flat_map(|(room, rival, _)| [(room, &room.host), (room, rival)]);
    let returns = seats.map(|(room, token)| timeout(Duration::from_secs(plan.seconds), come_back(room, token)));
    let times: Vec<_> = join_all(returns).await.into_iter().flatten().map(|(_, time)| time).collect();
    Ok([times.len() as f64, times.into_iter().max().unwrap_or_default().as_secs_f64()])
}
