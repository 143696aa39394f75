use futures_util::future::join_all;
use serde_json::{Value, json};

use super::Cluster;
use crate::support::Feed;

/// With their ids, up to the last of so many results.
async fn read_results(feed: &mut Feed, results: usize) -> Vec<(String, Value)> {
    let mut events: Vec<(String, Value)> = Vec::new();
    while events.iter().filter(|(_, event)| event["type"] == "result").count() < results {
        let event = feed.next().await;
        events.push((feed.last_id.clone(), event));
    }
    events
}

#[tokio::test]
#[ignore = "needs PostgreSQL and NATS"]
async fn every_node_tells_of_all_nodes_results_in_one_order_and_resumes_for_another() {
    let mut cluster = Cluster::with_flags(&["--no-rate-limit"]).await;
    let mut feeds = join_all(cluster.nodes.iter().map(Feed::open)).await;
    let runs = cluster.nodes.iter().cycle().take(24).map(async |node| {
        node.clear(&node.guest("Ada").await, json!({"mode": "timed", "size": "small"})).await["game_id"].take()
    });
    let games = join_all(runs).await;
    let told = join_all(feeds.iter_mut().map(|feed| read_results(feed, games.len()))).await;
    assert!(told.iter().all(|events| events == &told[0]));
    assert!((1..).zip(&told[0]).all(|(position, (id, _))| *id == position.to_string()));
    assert!(games.iter().all(|game| told[0].iter().any(|(_, event)| &event["game_id"] == game)));

    cluster.nodes[0].stop("KILL").await;
    let mut resumed = Feed::resume(&cluster.nodes[1], &told[0][0].0).await;
    assert_eq!(read_results(&mut resumed, games.len() - 1).await, told[0][1..]);
}
