//! HAProxy, as `docker-compose.cluster.yml` sets it up.

use std::net::Ipv4Addr;
use std::time::Duration;

use futures_util::future::join_all;
use reqwest::{Client, RequestBuilder};
use serde_json::json;
use tempfile::NamedTempFile;
use tokio::process::{Child, Command};

use super::listening_on;
use crate::support::{Answer, Database, Feed, Server, Socket, spare_port};

const OUTER_PROXY: Ipv4Addr = Ipv4Addr::new(127, 0, 0, 2);
const STRANGER: Ipv4Addr = Ipv4Addr::new(127, 0, 0, 3);

struct Balancer {
    address: String,
    _process: Child,
}

impl Balancer {
    /// The nodes take the place of those that Docker's DNS would name.
    async fn before(nodes: &[&Server]) -> Self {
        let compose = include_str!("../../../docker-compose.cluster.yml").replace("$$", "$");
        let lasting = compose.split_once("hold valid 1s").unwrap().1.split_once("server-template").unwrap().0;
        let server =
            |(number, node): (usize, &&Server)| format!("server n{number} {}\n", &node.origin["http://".len()..]);
        let (port, file) = (spare_port(), NamedTempFile::new().unwrap());
        let address = format!("127.0.0.1:{port}");
        let servers: String = nodes.iter().enumerate().map(server).collect();
        std::fs::write(&file, lasting.replace("bind :8080", &format!("bind {address}")) + &servers).unwrap();
        let mut command = Command::new("haproxy");
        command.args(["-n", "200", "-f"]).arg(file.path()).env("OUTER_PROXY", format!("192.0.2.0/24 {OUTER_PROXY}"));
        Self { address, _process: listening_on(port, &mut command).await }
    }

    fn new_player(&self, from: Ipv4Addr, forwarded_for: &str) -> RequestBuilder {
        let client = Client::builder().no_proxy().local_address(Some(from.into())).build().unwrap();
        client.post(format!("http://{}/api/v1/players", self.address)).header("x-forwarded-for", forwarded_for)
    }
}

/// The address that a node sees, which it names once a crowd has come from there.
async fn address_seen(from: Ipv4Addr, forwarded_for: &str) -> String {
    let flags = ["--trusted-proxy=127.0.0.1,10.0.0.0/8", "--log=warn"];
    let (node, log) = Server::with_log(Database::sqlite(), &flags).await;
    let balancer = Balancer::before(&[&node]).await;
    for _ in 0..31 {
        assert!(!log().contains("private address"));
        Answer::to(balancer.new_player(from, forwarded_for)).await.expect(201);
    }
    log().split_once("private address ").unwrap().1.split_once(',').unwrap().0.into()
}

#[tokio::test]
#[ignore = "needs HAProxy"]
async fn only_the_outer_proxy_can_say_whom_a_request_is_from() {
    assert_eq!(address_seen(OUTER_PROXY, "192.168.0.9, 10.0.0.7").await, "10.0.0.7");
    assert_eq!(address_seen(OUTER_PROXY, "unknown").await, OUTER_PROXY.to_string());
    assert_eq!(address_seen(STRANGER, "10.0.0.7").await, STRANGER.to_string());
}

#[tokio::test]
#[ignore = "needs HAProxy"]
async fn a_frozen_nodes_reads_are_answered_by_another_and_its_sockets_are_cut() {
    let node = || Server::on(Database::sqlite(), &["--heartbeat-ms=600000"]);
    let (frozen, well) = tokio::join!(node(), node());
    let (alone, both) = (Balancer::before(&[&frozen]).await, Balancer::before(&[&frozen, &well]).await);
    let mut socket =
        Socket::try_connect(&format!("ws://{}/api/v1/quick-match/duel/socket", alone.address)).await.unwrap();
    frozen.freeze().await;

    let client = Client::builder().no_proxy().build().unwrap();
    let reads = (0..4).map(|_| Answer::to(client.get(format!("http://{}/api/v1/levels", both.address))));
    for answer in join_all(reads).await {
        answer.ok();
    }
    // Well before the tunnel would time out by itself.
    tokio::time::timeout(Duration::from_secs(40), socket.closed()).await.expect("it is still open");
}

#[tokio::test]
#[ignore = "needs HAProxy"]
async fn a_quiet_feed_outlasts_the_wait_for_a_silent_node() {
    let node = Server::on(Database::sqlite(), &[]).await;
    let balancer = Balancer::before(&[&node]).await;
    let client = Client::builder().no_proxy().build().unwrap();
    let mut feed = Feed::requested(client.get(format!("http://{}/api/v1/feed", balancer.address)), "").await;
    // Its opening, and then comments for half as long again as `timeout server`.
    for _ in 0..4 {
        assert_eq!(feed.next_block().await, Some(None));
    }
    let code = node.room(&node.guest("Ada").await, json!({"mode": "duel", "public": true})).await;
    assert_eq!(feed.next().await["code"], code);
}
