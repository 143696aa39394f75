//! The Lianliankan server. Imports point one way: `http` → `rooms` → `store` → the shared rules.

mod cli;
mod healthcheck;
mod http;
mod rooms;
mod serve;
mod store;

use std::io::IsTerminal;

use clap::Parser;
use tracing_subscriber::EnvFilter;

use cli::{Cli, Subcommand};

#[tokio::main]
async fn main() -> anyhow::Result<()> {
    let cli = Cli::parse();
    tracing_subscriber::fmt()
        .with_env_filter(EnvFilter::try_new(&cli.log)?)
        .with_writer(std::io::stderr)
        .with_ansi(std::io::stderr().is_terminal())
        .init();
    match cli.subcommand {
        None => serve::serve(cli).await,
        Some(Subcommand::Healthcheck) => healthcheck::check(cli.listen),
    }
}
