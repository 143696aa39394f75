//! The command line: its flags, and what each subcommand does.

mod admin;
mod flags;
mod healthcheck;
mod logging;
mod serve;
mod signals;

use clap::Parser;

use flags::{Cli, Subcommand};

pub(crate) async fn run() -> anyhow::Result<()> {
    let cli = Cli::parse();
    logging::start(&cli.log, cli.log_format)?;
    match cli.subcommand {
        None => serve::serve(cli).await,
        Some(Subcommand::Admin(command)) => admin::run(command, &cli.database_url).await,
        Some(Subcommand::Healthcheck) => healthcheck::check(cli.listen),
    }
}
