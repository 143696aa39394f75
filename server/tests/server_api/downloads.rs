use reqwest::Method;
use serde_json::{Value, json};

use crate::support::Server;

#[tokio::test]
async fn a_downloads_address_gives_one_file_without_a_token_until_its_device_is_gone() {
    let server = Server::start().await;
    let (ada, bob) = (server.guest("Ada").await, server.guest("Bob").await);
    for _ in 0..3 {
        server.clear(&ada, json!({"mode": "casual", "layout": "aa"})).await;
    }
    let address = async |guest, file: Value| {
        let link = server.post(guest, "/downloads", file).await.expect(201);
        link["url"].as_str().unwrap().trim_start_matches("/api/v1").to_owned()
    };
    let games = address(&ada, json!({"file": "games"})).await;
    let text = server.request(Method::GET, &format!("/api/v1{games}")).send().await.unwrap().text().await.unwrap();
    let modes = text.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()["settings"]["mode"].take());
    assert_eq!(Vec::from_iter(modes), ["casual"; 3]);
    server.get(&games.replace("ticket=", "ticket=AAAA")).await.problem(404, "not_found");

    let code =
        server.post(&ada, "/contests", json!({"name": "Cup", "format": "rounds"})).await.expect(201)["code"].take();
    server.get(&address(&bob, json!({"file": "contest_results", "code": code})).await).await.problem(403, "forbidden");

    server.delete(&ada, "/players/me").await.expect(204);
    server.get(&games).await.problem(401, "unauthorized");
}
