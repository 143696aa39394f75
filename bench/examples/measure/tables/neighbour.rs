//! What the worst legal client does to the games of others at its own address, under the default limits.

use std::convert::Infallible;
use std::time::Duration;

use anyhow::{Result, anyhow};
use futures_util::SinkExt;
use serde_json::json;
use tokio::sync::mpsc::{UnboundedSender, unbounded_channel};
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep, timeout};
use tokio_tungstenite::tungstenite::Message;

use crate::Plan;
use crate::database::Database;
use crate::figures::{chosen, compare, milliseconds, quantile};
use crate::greed::{Greed, indulge};
use crate::load::keep_playing;
use crate::process::give_way;
use crate::protocol::game::{Room, command, json_move, until};
use crate::protocol::{Socket, http};
use crate::server::Server;

const COLUMNS: [&str; 5] =
    ["Moves' p99, ms", "Hints' p99, ms", "Slowest, ms", "Slowest result, ms", "Memory added, MB"];
const DUELS: usize = 8;
const HINTED_GAMES: usize = 16;
const PAUSE: Duration = Duration::from_millis(70);
const EVERYTHING: &[Greed] = &[
    Greed::Files,
    Greed::QrCodes,
    Greed::Layouts,
    Greed::Replays,
    Greed::Checks,
    Greed::Rematches,
    Greed::Spectators,
    Greed::Sockets,
];
const CASES: [(&str, &[Greed]); 23] = [
    ("Nothing", &[]),
    ("Files", &[Greed::Files]),
    ("QR codes", &[Greed::QrCodes]),
    ("Layouts", &[Greed::Layouts]),
    ("Lists", &[Greed::Lists]),
    ("Replays", &[Greed::Replays]),
    ("Reviews", &[Greed::Reviews]),
    ("Coaching", &[Greed::Coaching]),
    ("Histories", &[Greed::Histories]),
    ("Feed", &[Greed::Feed]),
    ("Challenges", &[Greed::Challenges]),
    ("Checks", &[Greed::Checks]),
    ("Undos", &[Greed::Undos]),
    ("Rematches", &[Greed::Rematches]),
    ("Bots", &[Greed::Bots]),
    ("Spectators", &[Greed::Spectators]),
    ("Sockets", &[Greed::Sockets]),
    ("Pictures", &[Greed::Pictures]),
    ("Word lists", &[Greed::WordLists]),
    ("Sets", &[Greed::Sets]),
    ("Homework", &[Greed::Homework]),
    ("Classic runs", &[Greed::ClassicRuns]),
    ("Eight at once", EVERYTHING),
];

/// With no `rows`, all of them.
pub(crate) async fn print(plan: Plan, rows: &[String]) -> Result<()> {
    compare(COLUMNS, &chosen(CASES, rows), plan.rounds, async |&greeds| measure(plan, greeds).await).await
}

async fn measure(plan: Plan, greeds: &'static [Greed]) -> Result<[f64; 5]> {
    let database = Database::sqlite()?;
    let server = Server::with_limits(&database, &[]).await?;
    let (http, address, mut games) = (http()?, server.address.clone(), JoinSet::new());
    let [(moves, move_times), (hints, hint_times), (results, result_times)] = [(); 3].map(|()| unbounded_channel());
    for _ in 0..DUELS {
        let duel = Room::duel(&http, &address).await?.seat_two(&http, &address).await?;
        games.spawn(keep_playing(duel.into(), PAUSE, moves.clone()));
    }
    for _ in 0..HINTED_GAMES {
        let room = Room::create(&http, &address, json!({"mode": "casual", "size": "small"})).await?;
        games.spawn(keep_hinting(room.seat_host(&address).await?.0, hints.clone()));
    }
    let room = Room::create(&http, &address, json!({"mode": "casual", "layout": "aa"})).await?;
    games.spawn(keep_finishing(room.seat_host(&address).await?.0, results));

    let (before_kib, time) = (server.process.resident_kib()?, Duration::from_secs(plan.seconds));
    let greedy =
        tokio::task::spawn_blocking(move || std::thread::spawn(move || be_greedy(greeds, &address, time)).join());
    greedy.await?.map_err(|_| anyhow!("the greedy thread panicked"))??;
    if let Some(ended) = games.try_join_next() {
        ended??;
    }
    let [mut moves, mut hints, mut results] = [move_times, hint_times, result_times]
        .map(|mut times| std::iter::from_fn(|| times.try_recv().ok()).map(milliseconds).collect::<Vec<_>>());
    Ok([
        quantile(&mut moves, 0.99),
        quantile(&mut hints, 0.99),
        quantile(&mut moves, 1.0).max(quantile(&mut hints, 1.0)),
        quantile(&mut results, 1.0),
        (server.process.peak_resident_kib()? - before_kib) * 1024.0 / 1e6,
    ])
}

#[tokio::main(flavor = "current_thread")]
async fn be_greedy(greeds: &[Greed], address: &str, time: Duration) -> Result<()> {
    give_way()?;
    let for_ever = async {
        indulge(greeds, address, Duration::ZERO).await?;
        std::future::pending().await
    };
    timeout(time, for_ever).await.unwrap_or(Ok(()))
}

async fn keep_hinting(mut socket: Socket, report: UnboundedSender<Duration>) -> Result<Infallible> {
    until(&mut socket, "started").await?;
    loop {
        sleep((6 * PAUSE).mul_f64(rand::random())).await;
        report.send(time(&mut socket, command("hint"), "hint").await?)?;
    }
}

async fn keep_finishing(mut socket: Socket, report: UnboundedSender<Duration>) -> Result<Infallible> {
    loop {
        until(&mut socket, "started").await?;
        sleep(4 * PAUSE).await;
        report.send(time(&mut socket, json_move(0, 1).link, "finished").await?)?;
        socket.send(command("rematch")).await?;
    }
}

async fn time(socket: &mut Socket, request: Message, answer: &str) -> Result<Duration> {
    let start = Instant::now();
    socket.send(request).await?;
    until(socket, answer).await?;
    Ok(start.elapsed())
}
