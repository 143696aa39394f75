//! The Lianliankan server. Imports point one way: `http` → `cluster` → `rooms` → `store` → the shared rules.

mod admin;
mod cli;
mod cluster;
mod healthcheck;
mod http;
mod logging;
mod meters;
mod rooms;
mod serve;
mod store;

use clap::Parser;

use cli::{Cli, Subcommand};

/// With glibc's, a tenth of a move's time goes to allocation.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

#[tokio::main]
async fn main() -> anyhow::Result<()> {
    let cli = Cli::parse();
    logging::start(&cli.log, cli.log_format)?;
    match cli.subcommand {
        None => serve::serve(cli).await,
        Some(Subcommand::Admin(task)) => admin::run(task, &cli.database_url).await,
        Some(Subcommand::Healthcheck) => healthcheck::check(cli.listen),
    }
}
