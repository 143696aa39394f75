//! What one address's contests may take of the server.

use futures_util::future::join_all;
use serde_json::json;

use super::Contest;
use crate::support::{Server, eventually, largest_layout};

#[tokio::test]
async fn rounds_that_would_take_too_much_memory_wait_until_others_have_ended() {
    let server = Server::with_flags(&["--countdown-ms=600000"]).await;
    let largest = json!({"format": "rounds", "layout": largest_layout()});
    let guests = join_all((0..400).map(|_| server.guest("Guest"))).await;
    let mut running = Vec::new();
    let refused = loop {
        assert!(running.len() < 5, "there is no limit");
        // Each has another organiser, since the limit is the address's.
        let contest = Contest::create(&server, largest.clone()).await;
        join_all(guests.iter().map(|guest| contest.join(&server, guest))).await;
        let answer = contest.order(&server, "start").await;
        if answer.status != 200 {
            assert_eq!(answer.body["reason"], "busy");
            answer.problem(429, "rate_limited");
            break contest;
        }
        running.push(contest);
    };
    assert_eq!(refused.read(&server).await["phase"], "lobby");

    running[0].order(&server, "end").await.ok();
    eventually("the rooms to free their memory", async || refused.order(&server, "start").await.status == 200).await;
}
