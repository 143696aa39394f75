use std::io::IsTerminal;

use anyhow::Context;
use tracing::{Level, Metadata};
use tracing_subscriber::filter::filter_fn;
use tracing_subscriber::prelude::*;
use tracing_subscriber::{EnvFilter, fmt};

#[derive(Debug, Clone, Copy, clap::ValueEnum)]
pub(super) enum LogFormat {
    Text,
    /// One object a line.
    Json,
}

/// Logs to standard error.
pub(super) fn start(directives: &str, format: LogFormat) -> anyhow::Result<()> {
    let wanted =
        EnvFilter::try_new(directives).context("--log must be a level, or such as `warn,lianliankan=debug`")?;
    let output = fmt::layer().with_writer(std::io::stderr);
    let output = match format {
        LogFormat::Text => output.with_ansi(std::io::stderr().is_terminal()).boxed(),
        LogFormat::Json => {
            std::panic::set_hook(Box::new(|panic| tracing::error!(%panic, "a task panicked")));
            output.json().flatten_event(true).boxed()
        }
    };
    tracing_subscriber::registry().with(wanted).with(filter_fn(holds_no_secret)).with(output).init();
    Ok(())
}

fn holds_no_secret(metadata: &Metadata) -> bool {
    match metadata.target() {
        // It quotes the parts of a URL or password file that it does not understand.
        target if target.starts_with("sqlx_postgres::options") => false,
        // Queries are printed without their values.
        target if target.starts_with("lianliankan") || target == "sqlx::query" => true,
        // Below `info`, libraries print whole frames, and so tokens.
        _ => *metadata.level() <= Level::INFO,
    }
}
