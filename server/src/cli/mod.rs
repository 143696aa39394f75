//! The command line: its flags, and what each subcommand does.

mod admin;
mod advice;
mod environment;
mod flags;
mod healthcheck;
mod logging;
mod moderation;
mod parse;
#[cfg(test)]
mod reference;
mod refusal;
mod serve;
mod signals;
mod subcommands;

use anyhow::Context;

use crate::store::settle_tls;
use subcommands::Subcommand;

pub(crate) async fn run() -> anyhow::Result<()> {
    let (mut cli, unknown) = parse::parse();
    logging::start(&cli.monitoring.log, cli.monitoring.log_format);
    // Not an error: Kubernetes makes up such names for a service, and a later version may know them.
    if !unknown.is_empty() {
        tracing::warn!("{unknown:?} in the environment are no settings, and do nothing; see --help for their names");
    }
    if !matches!(cli.subcommand, Some(Subcommand::Healthcheck)) {
        cli.database_url = settle_tls(&cli.database_url).context("check --database-url")?;
    }
    let outcome = match cli.subcommand.take() {
        None => serve::serve(cli).await,
        Some(Subcommand::Admin(command)) => admin::run(command, &cli).await,
        Some(Subcommand::Healthcheck) => healthcheck::check(cli.listen),
    };
    outcome.map_err(advice::add_to)
}
