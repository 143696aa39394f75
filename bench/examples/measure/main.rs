//! Prints the tables of `docs/performance.md`. Start it with `bench/run`, which builds and pins what it needs.

mod database;
mod distance;
mod duel;
mod figures;
mod greed;
mod load;
mod process;
mod protocol;
mod server;
mod tables;

use std::time::Duration;

use clap::{Parser, ValueEnum, value_parser};

/// Measures the server under load on loopback. LIANLIANKAN_BIN names another build of it to measure.
#[derive(Parser)]
#[command(bin_name = "bench/run")]
struct Cli {
    table: Table,
    /// For `neighbour`, `door` and `contests`: only the rows of these names.
    rows: Vec<String>,
    #[command(flatten)]
    plan: Plan,
}

#[derive(Clone, Copy, ValueEnum)]
enum Table {
    /// The server beside a bare relay and Colyseus.
    Server,
    /// Five times the sockets at the same total rate.
    Scale,
    /// How far the journal is behind, at those two sizes.
    Lag,
    /// Ordinary games beside the worst legal client.
    Neighbour,
    /// The bytes that a duel takes, and those that one guest can add in --seconds.
    Storage,
    /// How soon players behind one address are back after a crash.
    Restart,
    /// The same load with and without a crowd of spectators in one more room.
    Spectators,
    /// A round of a contest, with a quarter, half and all of --sockets as its players.
    Hall,
    /// --sockets newcomers at one address join a contest, under the default limits.
    Door,
    /// What the costliest contests of one address take.
    Contests,
    /// Homework that nobody plays, and the report of --sockets pupils.
    Homework,
    /// Memory while rooms come and go, for sixty times --seconds.
    Churn,
    /// Two nodes, with the players on their room's node and on the other.
    Cluster,
    /// How long a game stands still when its node is killed or stopped.
    Failover,
    /// Ranked results a second, on one node and on four.
    Results,
    /// The sweep of unused guests, among --players.
    Sweep,
    /// Reading and writing a leaderboard of two sizes, on both databases.
    Leaderboard,
    /// The first and the last page of one player's 10,000 games, on both databases.
    History,
    /// The slowest deal and shuffle under each gravity.
    Deals,
}

#[derive(Clone, Copy, clap::Args)]
struct Plan {
    /// Two to a duel.
    #[arg(long, default_value_t = 2_000, value_parser = value_parser!(u32).range(2..))]
    sockets: u32,
    /// Moves a second, in all rooms together.
    #[arg(long, default_value_t = 4_000, value_parser = value_parser!(u32).range(1..))]
    rate: u32,
    /// How long one measurement lasts. The default is one round of heartbeats.
    #[arg(long, default_value_t = 10, value_parser = value_parser!(u64).range(1..))]
    seconds: u64,
    /// How often each row is measured. The rows take turns, and the medians are printed.
    #[arg(long, default_value_t = 3, value_parser = value_parser!(u32).range(1..))]
    rounds: u32,
    /// The players on the larger leaderboard. The smaller has a tenth.
    #[arg(long, default_value_t = 1_000_000, value_parser = value_parser!(i64).range(10_000..=10_000_000))]
    players: i64,
}

impl Plan {
    fn rooms(self) -> u32 {
        self.sockets / 2
    }

    fn at_two_sizes(self) -> [(String, Self); 2] {
        [self.sockets, 5 * self.sockets].map(|sockets| (format!("{sockets} sockets"), Self { sockets, ..self }))
    }

    /// Between two moves in one room.
    fn pause(self) -> Duration {
        Duration::from_secs(self.rooms().into()) / self.rate
    }
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> anyhow::Result<()> {
    let Cli { table, rows, plan } = Cli::parse();
    match table {
        Table::Server => tables::server::beside_references(plan).await,
        Table::Scale => tables::server::at_scale(plan).await,
        Table::Lag => tables::lag::print(plan).await,
        Table::Neighbour => tables::neighbour::print(plan, &rows).await,
        Table::Storage => tables::storage::print(plan).await,
        Table::Restart => tables::restart::print(plan).await,
        Table::Results => tables::results::print(plan).await,
        Table::Sweep => tables::sweep::print(plan).await,
        Table::Spectators => tables::spectators::print(plan).await,
        Table::Hall => tables::hall::print(plan).await,
        Table::Door => tables::door::print(plan, &rows).await,
        Table::Contests => tables::contests::print(plan, &rows).await,
        Table::Homework => tables::homework::print(plan).await,
        Table::Churn => tables::churn::print(plan).await,
        Table::Cluster => tables::cluster::print(plan).await,
        Table::Failover => tables::failover::print(plan).await,
        Table::Leaderboard => tables::leaderboard::print(plan).await,
        Table::History => tables::history::print(plan).await,
        Table::Deals => tables::deals::print(),
    }
}
