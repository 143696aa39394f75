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
#[command(version, next_help_heading = "Address and database")]
pub(super) struct Cli {
    #[command(subcommand)]
    pub(super) subcommand: Option<Subcommand>,

    /// The address to serve on. Port 0 picks a free port.
    #[arg(long, global = true, env = "LIANLIANKAN_LISTEN", default_value = "127.0.0.1:8080")]
    pub(super) listen: SocketAddr,

    /// The database: `sqlite://FILE` or `postgres://USER:PASSWORD@HOST/DATABASE`. Percent-encode the password, or put it
    /// in `PGPASSWORD`.
    #[arg(long, global = true, env = "LIANLIANKAN_DATABASE_URL", hide_env_values = true)]
    #[arg(default_value = "sqlite://lianliankan.db", value_parser = database_url)]
    pub(super) database_url: String,

    /// The most connections that this server opens to PostgreSQL, from 3 to 1000.
    #[arg(long, env = "LIANLIANKAN_DATABASE_CONNECTIONS", default_value_t = DEFAULT_CONNECTIONS)]
    #[arg(value_parser = value_parser!(u32).range(3..=1000))]
    pub(super) database_connections: u32,

    /// Joins a cluster, and needs PostgreSQL. Give `nats://HOST:PORT` or `tls://HOST:PORT`, or several URLs separated by
    /// commas. The first URL may contain `USER:PASSWORD@` or `TOKEN@`, percent-encoded.
    #[arg(long, env = "LIANLIANKAN_NATS_URL", hide_env_values = true)]
    pub(super) nats_url: Option<String>,

    #[command(flatten)]
    pub(super) site: SiteFlags,

    #[command(flatten)]
    pub(super) limits: LimitFlags,

    #[command(flatten)]
    pub(super) timing: TimingFlags,

    #[command(flatten)]
    pub(super) monitoring: MonitoringFlags,
}

#[derive(Debug, clap::Args)]
#[command(next_help_heading = "Timing, in milliseconds")]
pub(super) struct TimingFlags {
    /// The countdown before each game.
    #[arg(long, env = "LIANLIANKAN_COUNTDOWN_MS", default_value_t = Timing::default().countdown_ms)]
    #[arg(value_parser = value_parser!(Ms).range(..=MAX_MS))]
    countdown_ms: Ms,

    /// A game that averages less time than this for each pair is neither ranked nor rated. 0 allows any speed, and also
    /// turns off the flagging of suspicious games.
    #[arg(long, env = "LIANLIANKAN_MIN_PAIR_MS", default_value_t = Timing::default().min_pair_ms)]
    min_pair_ms: Ms,

    /// How long a seat is kept for a disconnected player.
    #[arg(long, env = "LIANLIANKAN_SEAT_HOLD_MS", default_value_t = Timing::default().seat_hold_ms)]
    #[arg(value_parser = value_parser!(Ms).range(1..=MAX_MS))]
    seat_hold_ms: Ms,

    /// How long a room waits, between games, for its host or its last player.
    #[arg(long, env = "LIANLIANKAN_LOBBY_HOLD_MS", default_value_t = Timing::default().lobby_hold_ms)]
    #[arg(value_parser = value_parser!(Ms).range(1..=MAX_MS))]
    lobby_hold_ms: Ms,

    /// How long a game waits for a player who cannot reconnect because of an outage. The game then ends unrated.
    #[arg(long, env = "LIANLIANKAN_OUTAGE_HOLD_MS", default_value_t = Timing::default().outage_hold_ms)]
    #[arg(value_parser = value_parser!(Ms).range(1..=MAX_MS))]
    outage_hold_ms: Ms,

    /// How long a stopping server waits for the database to store the last moves.
    #[arg(long, env = "LIANLIANKAN_SHUTDOWN_TIMEOUT_MS", default_value_t = 55_000)]
    #[arg(value_parser = value_parser!(Ms).range(1..=MAX_MS))]
    pub(super) shutdown_timeout_ms: Ms,

    /// How often the server pings a websocket. It closes a websocket that has not answered, or has not joined, by the
    /// next ping.
    #[arg(long, env = "LIANLIANKAN_HEARTBEAT_MS", default_value_t = 10_000)]
    #[arg(value_parser = value_parser!(Ms).range(1..=MAX_MS))]
    pub(super) heartbeat_ms: Ms,
}

#[derive(Debug, clap::Args)]
#[command(next_help_heading = "Logs and metrics")]
pub(super) struct MonitoringFlags {
    /// The address on which to serve Prometheus metrics, at `/metrics`. Keep it private.
    #[arg(long, env = "LIANLIANKAN_METRICS_LISTEN")]
    pub(super) metrics_listen: Option<SocketAddr>,

    /// What to log: `off`, `error`, `warn`, `info`, `debug` or `trace`. Directives such as `warn,lianliankan=debug` also
    /// work. Tokens are never logged.
    #[arg(long, global = true, env = "LIANLIANKAN_LOG", default_value = "info,sqlx=warn")]
    #[arg(value_parser = logging::directives)]
    pub(super) log: String,

    /// The format of the log, which goes to standard error.
    #[arg(long, global = true, env = "LIANLIANKAN_LOG_FORMAT", default_value = "text")]
    pub(super) log_format: LogFormat,
}

/// After `//`, sqlx would take the start of a file's path for a host, and refuse a space or lose a `..` in it.
fn database_url(url: &str) -> Result<String, Infallible> {
    Ok(url.strip_prefix("sqlite://").map_or_else(|| url.into(), |path| format!("sqlite:{path}")))
}

impl TimingFlags {
    pub(super) fn of_rooms(&self) -> Timing {
        let Self { countdown_ms, min_pair_ms, seat_hold_ms, lobby_hold_ms, outage_hold_ms, .. } = *self;
        Timing { countdown_ms, min_pair_ms, seat_hold_ms, lobby_hold_ms, outage_hold_ms }
    }
}
