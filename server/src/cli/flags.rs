use std::convert::Infallible;
use std::net::SocketAddr;

use clap::{Parser, value_parser};
use lianliankan_shared::Ms;
use lianliankan_shared::room::Timing;

use super::logging::{self, LogFormat};
use super::subcommands::Subcommand;
use crate::http::{LimitFlags, SiteFlags};
use crate::store::DEFAULT_CONNECTIONS;

/// A year, which keeps sums of durations far from overflow.
const MAX_MS: Ms = 365 * 24 * 60 * 60 * 1000;

/// A self-hosted multiplayer Lianliankan (连连看) server. With no subcommand, it serves the game.
#[derive(Debug, Parser)]
#[command(version)]
pub(super) struct Cli {
    #[command(subcommand)]
    pub(super) subcommand: Option<Subcommand>,

    /// The address to serve on. Port 0 picks a free one.
    #[arg(long, global = true, env = "LIANLIANKAN_LISTEN", default_value = "127.0.0.1:8080")]
    pub(super) listen: SocketAddr,

    /// sqlite://FILE or postgres://USER:PASSWORD@HOST/DATABASE. It is migrated at start.
    #[arg(long, global = true, env = "LIANLIANKAN_DATABASE_URL", hide_env_values = true)]
    #[arg(default_value = "sqlite://lianliankan.db", value_parser = database_url)]
    pub(super) database_url: String,

    /// The most connections that this server holds to PostgreSQL.
    #[arg(long, env = "LIANLIANKAN_DATABASE_CONNECTIONS", default_value_t = DEFAULT_CONNECTIONS)]
    #[arg(value_parser = value_parser!(u32).range(3..=1000))]
    pub(super) database_connections: u32,

    /// Joins a cluster, through nats://HOST:PORT or several with commas between. Needs PostgreSQL.
    #[arg(long, env = "LIANLIANKAN_NATS_URL", hide_env_values = true)]
    pub(super) nats_url: Option<String>,

    /// The countdown before a game.
    #[arg(long, env = "LIANLIANKAN_COUNTDOWN_MS", default_value_t = Timing::default().countdown_ms)]
    #[arg(value_parser = value_parser!(Ms).range(..=MAX_MS))]
    countdown_ms: Ms,

    /// A game that averages less than this a pair is neither ranked nor rated. 0 allows any speed, and flags no run.
    #[arg(long, env = "LIANLIANKAN_MIN_PAIR_MS", default_value_t = Timing::default().min_pair_ms)]
    min_pair_ms: Ms,

    /// How long a seat waits for its disconnected player.
    #[arg(long, env = "LIANLIANKAN_SEAT_HOLD_MS", default_value_t = Timing::default().seat_hold_ms)]
    #[arg(value_parser = value_parser!(Ms).range(1..=MAX_MS))]
    seat_hold_ms: Ms,

    /// How long a room waits, between games, for its host or its last player.
    #[arg(long, env = "LIANLIANKAN_LOBBY_HOLD_MS", default_value_t = Timing::default().lobby_hold_ms)]
    #[arg(value_parser = value_parser!(Ms).range(1..=MAX_MS))]
    lobby_hold_ms: Ms,

    /// How long players wait for one whom an outage of the service keeps out, before their game ends unrated.
    #[arg(long, env = "LIANLIANKAN_OUTAGE_HOLD_MS", default_value_t = Timing::default().outage_hold_ms)]
    #[arg(value_parser = value_parser!(Ms).range(1..=MAX_MS))]
    outage_hold_ms: Ms,

    /// How long a server that is told to stop waits for the database to take the last moves.
    #[arg(long, env = "LIANLIANKAN_SHUTDOWN_TIMEOUT_MS", default_value_t = 55_000)]
    #[arg(value_parser = value_parser!(Ms).range(1..=MAX_MS))]
    pub(super) shutdown_timeout_ms: Ms,

    /// How often a socket is pinged. One that stays silent until the next ping, or has not joined by then, is closed.
    #[arg(long, env = "LIANLIANKAN_HEARTBEAT_MS", default_value_t = 10_000)]
    #[arg(value_parser = value_parser!(Ms).range(1..=MAX_MS))]
    pub(super) heartbeat_ms: Ms,

    /// An address on which to serve Prometheus metrics, at /metrics. Keep it private.
    #[arg(long, env = "LIANLIANKAN_METRICS_LISTEN")]
    pub(super) metrics_listen: Option<SocketAddr>,

    /// What to log: a level, or directives such as `warn,lianliankan=debug`.
    #[arg(long, global = true, env = "LIANLIANKAN_LOG", default_value = "info,sqlx=warn")]
    #[arg(value_parser = logging::directives)]
    pub(super) log: String,

    /// How logs are written, on standard error.
    #[arg(long, global = true, env = "LIANLIANKAN_LOG_FORMAT", default_value = "text")]
    pub(super) log_format: LogFormat,

    #[command(flatten)]
    pub(super) site: SiteFlags,

    #[command(flatten)]
    pub(super) limits: LimitFlags,
}

/// After `//`, sqlx would take the start of a file's path for a host, and refuse a space or lose a `..` in it.
fn database_url(url: &str) -> Result<String, Infallible> {
    Ok(url.strip_prefix("sqlite://").map_or_else(|| url.into(), |path| format!("sqlite:{path}")))
}

impl Cli {
    pub(super) fn timing(&self) -> Timing {
        let Self { countdown_ms, min_pair_ms, seat_hold_ms, lobby_hold_ms, outage_hold_ms, .. } = *self;
        Timing { countdown_ms, min_pair_ms, seat_hold_ms, lobby_hold_ms, outage_hold_ms }
    }
}
