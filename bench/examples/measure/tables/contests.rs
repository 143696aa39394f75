//! The costliest contests that one address can hold under the default limits. Their guests never open a room.

use std::time::Duration;

use anyhow::Result;
use futures_util::future::try_join_all;
use futures_util::{StreamExt, TryStreamExt, stream};
use serde_json::{Value, json};
use tokio::time::{Instant, sleep};

use crate::Plan;
use crate::database::Database;
use crate::figures::{chosen, compare, milliseconds};
use crate::protocol::game::sign_up;
use crate::protocol::{fetch, http, text};
use crate::server::Server;

const COLUMNS: [&str; 5] = ["Contests started", "Memory added, MB", "Threads", "Cores", "Slowest QR code, ms"];
const AT_A_TIME: usize = 32;
const PAUSE: Duration = Duration::from_millis(250);

struct Case {
    guests: usize,
    contests: usize,
    plan: Value,
}

pub(crate) async fn print(plan: Plan, rows: &[String]) -> Result<()> {
    let full = |side| vec!["?".repeat(side); side].join("\n");
    let case = |guests, contests, plan| Case { guests, contests, plan };
    let hard = json!({"format": "arena", "layout": full(32), "gravity": "inward", "edge_paths": false, "specials": true, "time_limit_ms": 1000});
    let cases = [
        ("Largest rounds", case(200, 20, json!({"format": "rounds", "layout": full(32)}))),
        ("Small rounds", case(600, 20, json!({"format": "rounds", "size": "small"}))),
        ("Hard arenas", case(60, 20, hard)),
        ("Small arena", case(300, 1, json!({"format": "arena", "size": "small", "time_limit_ms": 1000}))),
        ("Custom arena", case(300, 1, json!({"format": "arena", "layout": full(6), "time_limit_ms": 1000}))),
    ];
    compare(COLUMNS, &chosen(cases, rows), plan.rounds, async |case| measure(plan, case).await).await
}

async fn measure(Plan { seconds, .. }: Plan, case: &Case) -> Result<[f64; 5]> {
    let database = Database::sqlite()?;
    let server = Server::with_limits(&database, &[]).await?;
    let (http, address, before_kib) = (http()?, &server.address, server.process.resident_kib()?);
    let post = |path: &str, token: &str| http.post(format!("http://{address}/api/v1/{path}")).bearer_auth(token);
    let (organiser, stranger) = (sign_up(&http, address).await?, sign_up(&http, address).await?);
    let guests: Vec<_> = stream::iter(0..case.guests).then(|_| sign_up(&http, address)).try_collect().await?;
    let (mut plan, mut paths) = (case.plan.clone(), Vec::new());
    plan["name"] = "Costly".into();
    for _ in 0..case.contests {
        paths.push(format!("contests/{}", text(&fetch(post("contests", &organiser).json(&plan)).await?, "code")?));
    }
    let join_all = async || {
        let entries = paths.iter().flat_map(|path| guests.iter().map(move |guest| Ok((path, guest))));
        let join =
            async |(path, guest): (&String, &String)| fetch(post(&format!("{path}/players"), guest)).await.map(drop);
        stream::iter(entries).try_for_each_concurrent(AT_A_TIME, join).await
    };
    join_all().await?;

    let answers = try_join_all(paths.iter().map(|path| post(&format!("{path}/start"), &organiser).send())).await?;
    // A guest who has missed a duel is put on a break, and ends it by joining again.
    let keep_coming_back = async {
        loop {
            sleep(8 * PAUSE).await;
            if plan["format"] == "arena" {
                join_all().await?;
            }
        }
    };
    let (mut threads, mut slowest) = (0.0, Duration::ZERO);
    let watch = async {
        // The first seconds of work are an allowance of their own, so only the second half is counted.
        let mut cpu = Vec::new();
        for _ in 0..4 * seconds {
            cpu.push((Instant::now(), server.process.cpu()?.total));
            let asked = Instant::now();
            post("qr-codes", &stranger).json(&json!({"text": address})).send().await?.bytes().await?;
            (threads, slowest) = (server.process.threads()?.max(threads), slowest.max(asked.elapsed()));
            sleep(PAUSE).await;
        }
        let (halfway, cpu_before) = cpu[cpu.len() / 2];
        anyhow::Ok((server.process.cpu()?.total - cpu_before) / halfway.elapsed().as_micros() as f64)
    };
    let cores = tokio::select! {
        ended = watch => ended,
        ended = keep_coming_back => ended,
    }?;
    Ok([
        answers.iter().filter(|answer| answer.status().is_success()).count() as f64,
        (server.process.peak_resident_kib()? - before_kib) * 1024.0 / 1e6,
        threads,
        cores,
        milliseconds(slowest),
    ])
}
