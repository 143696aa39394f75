use std::io::IsTerminal;

use tracing::level_filters::LevelFilter;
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

/// How the names of the crates that log begin.
const TARGETS: [&str; 9] =
    ["lianliankan", "async_nats", "axum", "hyper", "rustls", "sqlx", "tokio", "tower", "tungstenite"];

/// `EnvFilter` takes any other word, such as `verbose`, for a crate to listen to, and then hears nothing.
pub(super) fn directives(typed: &str) -> Result<String, &'static str> {
    let tidy = |directive: &str| directive.split('=').map(str::trim).collect::<Vec<_>>().join("=");
    let directives: Vec<_> = typed.split(',').map(tidy).filter(|directive| !directive.is_empty()).collect();
    let is_heard = |directive: &String| {
        let is_known = TARGETS.iter().any(|known| directive.starts_with(known)) && !directive.contains(' ');
        is_known || directive.contains('[') || directive.parse::<LevelFilter>().is_ok()
    };
    let is_formed = |directive: &String| is_heard(directive) || (directive.contains('=') && !directive.contains(' '));
    let is_meant = directives.iter().all(is_formed) && (directives.is_empty() || directives.iter().any(is_heard));
    let joined = directives.join(",");
    if is_meant && EnvFilter::try_new(&joined).is_ok() {
        Ok(joined)
    } else {
        Err("--log must be off, error, warn, info, debug or trace, or directives such as `warn,lianliankan=debug`")
    }
}

/// Logs to standard error.
pub(super) fn start(directives: &str, format: LogFormat) {
    let wanted = EnvFilter::new(directives);
    let output = fmt::layer().with_writer(std::io::stderr);
    let output = match format {
        LogFormat::Text => output.with_ansi(std::io::stderr().is_terminal()).boxed(),
        LogFormat::Json => {
            std::panic::set_hook(Box::new(|panic| tracing::error!(%panic, "a task panicked")));
            output.json().flatten_event(true).boxed()
        }
    };
    tracing_subscriber::registry().with(wanted).with(filter_fn(holds_no_secret)).with(output).init();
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
