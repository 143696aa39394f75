//! How far the journal is behind, by the server's own metric.

use std::net::TcpListener;
use std::time::Duration;

use anyhow::{Context, Result};
use tokio::time::sleep;

use crate::Plan;
use crate::database::Database;
use crate::figures::{compare, quantile};
use crate::load::{Load, WARM_UP};
use crate::protocol::http;
use crate::server::Server;

/// Often enough to see every batch.
const READING_INTERVAL: Duration = Duration::from_millis(50);

pub(crate) async fn print(plan: Plan) -> Result<()> {
    compare(["Median, ms", "Worst, ms"], &plan.at_two_sizes(), plan.rounds, async |&plan| measure(plan).await).await
}

async fn measure(plan: Plan) -> Result<[f64; 2]> {
    let (database, metrics) = (Database::sqlite()?, TcpListener::bind("127.0.0.1:0")?.local_addr()?.to_string());
    let server = Server::lianliankan(&database, &["--metrics-listen", &metrics]).await?;
    let (mut load, http, mut readings) = (Load::of_games(plan, &server.address).await?, http()?, Vec::new());
    let keep_reading = async {
        // Until then it shows the opening of thousands of rooms, each a commit of its own.
        sleep(WARM_UP).await;
        loop {
            sleep(READING_INTERVAL).await;
            let page = http.get(format!("http://{metrics}/metrics")).send().await?.text().await?;
            let lag = page.lines().find_map(|line| line.strip_prefix("lianliankan_journal_lag_seconds "));
            readings.push(1e3 * lag.context("the metric is missing")?.parse::<f64>()?);
        }
    };
    tokio::select! {
        window = load.measure([]) => window.map(drop),
        failure = keep_reading => failure,
    }?;
    load.stop().await;
    Ok([quantile(&mut readings, 0.5), quantile(&mut readings, 1.0)])
}
