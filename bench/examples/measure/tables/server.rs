//! CPU, memory and latency of one server under a steady load.

use std::time::Duration;

use anyhow::Result;

use crate::Plan;
use crate::database::Database;
use crate::figures::compare;
use crate::load::Load;
use crate::process::Process;
use crate::protocol::references;
use crate::server::Server;

const COLUMNS: [&str; 8] = [
    "CPU a move, µs",
    "In the kernel, µs",
    "Memory a socket, KiB",
    "Idle memory, MiB",
    "p50, ms",
    "p99, ms",
    "Moves a second",
    "Generator's core, %",
];

#[derive(Clone, Copy)]
enum Side {
    Floor,
    Colyseus(&'static [&'static str]),
    Lianliankan,
}

pub(crate) async fn beside_references(plan: Plan) -> Result<()> {
    let cases = [
        ("Floor", Side::Floor),
        ("Colyseus", Side::Colyseus(&[])),
        ("Colyseus, patch timer slowed", Side::Colyseus(&["--rare-patches"])),
        ("Lianliankan", Side::Lianliankan),
    ];
    compare(COLUMNS, &cases, plan.rounds, async |&side| measure(side, plan).await).await
}

pub(crate) async fn at_scale(plan: Plan) -> Result<()> {
    let sides = [("Floor", Side::Floor), ("Lianliankan", Side::Lianliankan)];
    let at_both = |(name, side)| plan.at_two_sizes().map(|(size, plan)| (format!("{name}, {size}"), (side, plan)));
    let cases: Vec<_> = sides.into_iter().flat_map(at_both).collect();
    compare(COLUMNS, &cases, plan.rounds, async |&(side, plan)| measure(side, plan).await).await
}

async fn measure(side: Side, plan: Plan) -> Result<[f64; 8]> {
    let database = Database::sqlite()?;
    let server = match side {
        Side::Floor => Server::relay().await?,
        Side::Colyseus(flags) => Server::colyseus(flags).await?,
        Side::Lianliankan => Server::lianliankan(&database, &[]).await?,
    };
    tokio::time::sleep(Duration::from_secs(1)).await;
    let (address, idle_kib) = (&server.address, server.process.resident_kib()?);
    let mut load = match side {
        Side::Floor => Load::start(plan, async |_| Ok(references::relay(address).await?.into())).await?,
        Side::Colyseus(_) => {
            Load::start(plan, async |http| Ok(references::colyseus(http, address).await?.into())).await?
        }
        Side::Lianliankan => Load::of_games(plan, address).await?,
    };
    let window = load.measure([server.process, Process(std::process::id())]).await?;
    let [cpu, with_generator] = window.cpu_a_move;
    let figures = [
        cpu.total,
        cpu.kernel,
        (server.process.resident_kib()? - idle_kib) / f64::from(plan.sockets),
        idle_kib / 1024.0,
        window.p50_ms,
        window.p99_ms,
        window.moves_a_second,
        // The server is the generator's child, and so is counted with it.
        (with_generator.total - cpu.total) * window.moves_a_second / 1e4,
    ];
    load.stop().await;
    Ok(figures)
}
