//! Whom a request counts against.

use std::net::{IpAddr, SocketAddr};

use axum::http::HeaderMap;
use ipnet::IpNet;

pub(super) struct TrustedProxies(pub(super) Vec<IpNet>);

impl TrustedProxies {
    pub(super) fn contains(&self, ip: IpAddr) -> bool {
        self.0.iter().any(|network| network.contains(&ip.to_canonical()))
    }

    /// Each proxy appends the address that it heard from, so the chain is believed from the right, for as long as it
    /// is a trusted proxy that speaks. Whatever is further left, the client may have written.
    pub(super) fn client(&self, peer: IpAddr, headers: &HeaderMap) -> IpAddr {
        let lines = headers.get_all("x-forwarded-for").into_iter();
        let mut hops = lines.flat_map(|line| line.as_bytes().split(|&byte| byte == b',')).rev();
        let mut client = peer;
        while self.contains(client)
            && let Some(hop) = hops.next().and_then(parse_hop)
        {
            client = hop;
        }
        client
    }
}

/// Some proxies add the port.
fn parse_hop(hop: &[u8]) -> Option<IpAddr> {
    let hop = str::from_utf8(hop).ok()?.trim();
    hop.parse().or_else(|_| hop.parse().map(|address: SocketAddr| address.ip())).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_client_is_the_rightmost_address_that_is_not_a_trusted_proxy() {
        let proxies = TrustedProxies(vec!["10.0.0.0/8".parse().unwrap()]);
        for (peer, lines, client) in [
            ("192.0.2.1", &["192.0.2.2"][..], "192.0.2.1"),
            ("10.0.0.1", &[], "10.0.0.1"),
            ("10.0.0.1", &["192.0.2.9, 192.0.2.2, 10.0.0.2"], "192.0.2.2"),
            ("10.0.0.1", &["192.0.2.9", "192.0.2.2"], "192.0.2.2"),
            ("10.0.0.1", &["anything, 192.0.2.2"], "192.0.2.2"),
            ("10.0.0.1", &["192.0.2.9, unknown"], "10.0.0.1"),
            ("::ffff:10.0.0.1", &["[2001:db8::1]:443"], "2001:db8::1"),
        ] {
            let headers = lines.iter().map(|line| ("x-forwarded-for".parse().unwrap(), line.parse().unwrap()));
            assert_eq!(proxies.client(peer.parse().unwrap(), &headers.collect()).to_string(), client, "{lines:?}");
        }
    }
}
