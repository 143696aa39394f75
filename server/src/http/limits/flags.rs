use std::net::IpAddr;
use std::num::NonZeroU32;

use clap::builder::BoolishValueParser;
use ipnet::IpNet;

#[derive(Debug, clap::Args)]
#[command(next_help_heading = "Limits")]
pub(crate) struct LimitFlags {
    /// The proxies whose `X-Forwarded-For` header the server believes. Give addresses or CIDR ranges, separated by commas.
    #[arg(long, env = "LIANLIANKAN_TRUSTED_PROXY", value_delimiter = ',', value_parser = network)]
    pub(super) trusted_proxy: Vec<IpNet>,

    /// The most connections, including websockets. The server raises its soft limit on open files to fit.
    /// [default: 50000, or fewer if the hard limit on open files is too low]
    #[arg(long, env = "LIANLIANKAN_MAX_CONNECTIONS")]
    pub(super) max_connections: Option<NonZeroU32>,

    /// The most connections from one IPv4 address or IPv6 /64. Through a trusted proxy, only websockets count.
    #[arg(long, env = "LIANLIANKAN_MAX_CONNECTIONS_PER_ADDRESS", default_value = "10000")]
    pub(super) max_connections_per_address: NonZeroU32,

    /// How many milliseconds a new or idle connection has to send a request's headers.
    #[arg(long, env = "LIANLIANKAN_HEADER_TIMEOUT_MS", default_value = "10000")]
    pub(super) header_timeout_ms: NonZeroU32,

    /// The space for all sets and pictures, in megabytes. One address can fill an eighth of it.
    #[arg(long, env = "LIANLIANKAN_UPLOAD_LIMIT_MB", default_value = "4096")]
    pub(super) upload_limit_mb: u32,

    /// Turns off the limits for each address and each player. Use it for load tests.
    #[arg(long, env = "LIANLIANKAN_NO_RATE_LIMIT", value_parser = BoolishValueParser::new())]
    pub(super) no_rate_limit: bool,
}

fn network(text: &str) -> Result<IpNet, &'static str> {
    let text = text.trim();
    let network = text.parse().or_else(|_| text.parse::<IpAddr>().map(IpNet::from));
    network.map_err(|_| "give an address such as 127.0.0.1, or a range such as 172.16.0.0/12")
}
