use reqwest::Method;
use serde_json::{Value, json};

use crate::support::{Answer, Database, Server, eventually};

#[tokio::test]
async fn the_fullest_log_is_json_lines_and_holds_nothing_that_a_player_sent() {
    let (mut server, log) = Server::with_log(Database::new().await, &["--log=trace", "--log-format=json"]).await;
    let ada = server.guest("Adalind").await;
    let (_, [mut client]) = server.play([&ada], json!({"mode": "timed", "layout": "aa"})).await;
    client.refusal_of(json!({"type": "\n\u{1b}[31mforged"})).await;
    client.clear().await;
    server.post(&ada, "/qr-codes", json!({"text": ada.token})).await.ok();
    server.get("/rooms/%0Aforged").await.problem(404, "not_found");
    assert!(server.stop("TERM").await.success());

    let log = log();
    let levels: Vec<_> = log.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()["level"].take()).collect();
    assert!(levels.contains(&json!("DEBUG")));
    let token_in_hex: String = ada.token.bytes().map(|byte| format!("{byte:02x}")).collect();
    for sent in [&ada.token, &token_in_hex, "Adalind", "forged"] {
        assert!(!log.contains(sent), "{sent}");
    }
}

#[tokio::test]
async fn metrics_follow_play_and_are_served_only_on_their_own_address() {
    let (server, log) =
        Server::with_log(Database::new().await, &["--log=info", "--metrics-listen=127.0.0.1:0", "--seat-hold-ms=1"])
            .await;
    let url = log().split_whitespace().find(|word| word.ends_with("/metrics")).unwrap().to_owned();
    let http = reqwest::Client::builder().no_proxy().build().unwrap();
    let shows = async |lines: &[&str]| {
        let page = Answer::to(http.get(&url)).await.ok();
        lines.iter().all(|line| page.as_str().unwrap().contains(&format!("\nlianliankan_{line}\n")))
    };
    let (_, [mut client]) = server.play([&server.guest("Ada").await], json!({"mode": "casual"})).await;
    client.link().await;
    client.link().await;
    client.catch_up().await;
    assert!(shows(&["rooms_awake 1", "sockets 1", "moves_total 2", "move_seconds_count 2"]).await);
    drop(client);
    eventually("quiet", async || shows(&["rooms_awake 0", "sockets 0", "journal_lag_seconds 0"]).await).await;
    Answer::to(server.request(Method::GET, "/metrics")).await.problem(404, "not_found");
}
