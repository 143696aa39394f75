//! What a move costs in a cluster, with and without a hop through NATS.

use anyhow::Result;

use crate::Plan;
use crate::database::Postgres;
use crate::figures::compare;
use crate::load::Load;
use crate::protocol::game::Room;
use crate::server::Server;

const COLUMNS: [&str; 9] = [
    "Room's node, µs",
    "Other node, µs",
    "NATS, µs",
    "PostgreSQL, µs",
    "p50, ms",
    "p99, ms",
    "Moves a second",
    "WAL a move, bytes",
    "Stored game, bytes",
];
const WAL_BYTES: &str = "SELECT CAST(pg_current_wal_lsn() - '0/0' AS BIGINT)";
const BYTES_A_GAME: &str =
    "SELECT (pg_total_relation_size('games') + pg_total_relation_size('results')) / COUNT(*) FROM games";

pub(crate) async fn print(plan: Plan) -> Result<()> {
    let postgres = Postgres::find()?;
    let cases = [("On the room's node", false), ("On the other node", true)];
    compare(COLUMNS, &cases, plan.rounds, async |&forwarded| measure(plan, &postgres, forwarded).await).await
}

async fn measure(plan: Plan, postgres: &Postgres, forwarded: bool) -> Result<[f64; 9]> {
    let (database, nats) = (postgres.database().await?, Server::nats().await?);
    let flags = ["--nats-url", &format!("nats://{}", nats.address)];
    let (owner, other) = (Server::lianliankan(&database, &flags).await?, Server::lianliankan(&database, &flags).await?);
    let entrance = if forwarded { &other.address } else { &owner.address };
    let mut load = Load::start(plan, async |http| {
        let room = Room::duel(http, entrance).await?;
        // A room lives on the node that its first socket reaches.
        let _first = room.join(&owner.address, None).await?;
        Ok(room.seat_two(http, entrance).await?.into())
    })
    .await?;

    let (start, wal_before) = (std::time::Instant::now(), database.number(WAL_BYTES).await?);
    let window = load.measure([owner.process, other.process, nats.process, postgres.process]).await?;
    let wal_a_second = (database.number(WAL_BYTES).await? - wal_before) / start.elapsed().as_secs_f64();
    load.stop().await;
    let [owner, other, nats, postgres] = window.cpu_a_move.map(|cpu| cpu.total);
    let (pace, game_bytes) = (window.moves_a_second, database.number(BYTES_A_GAME).await?);
    Ok([owner, other, nats, postgres, window.p50_ms, window.p99_ms, pace, wal_a_second / pace, game_bytes])
}
