use std::time::Duration;

use serde_json::json;

use crate::support::{Server, in_time};

#[path = "../../examples/bot.rs"]
#[allow(dead_code, reason = "its `main` only reads the command line")]
mod bot;

#[tokio::test]
async fn the_example_bot_joins_by_a_link_and_wins_against_an_idle_host() {
    let server = Server::start().await;
    let ada = server.guest("Ada").await;
    let code = server.room(&ada, json!({"mode": "duel", "size": "small", "gravity": "down"})).await;
    let mut host = server.join(&code, &ada).await;
    host.say("ready").await;
    let link = format!("{}/r/{code}", server.origin);
    let (report, finished) =
        tokio::join!(in_time("the bot", bot::play(&link, Duration::from_millis(5))), host.until("finished"));
    assert_eq!(report.unwrap(), format!("seat 1 took place 1 with {} points", finished["standings"][1]["score"]));
    assert_eq!(finished["standings"][1]["cleared"], true);
    assert_eq!(finished["standings"][1]["player"]["declared_bot"], true);
}
