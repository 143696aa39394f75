use serde_json::json;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpSocket;

use crate::support::{Feed, Server, eventually, in_time, largest_layout};

const MAX_PER_ADDRESS: usize = 64;

async fn has_room(server: &Server) -> bool {
    server.request(reqwest::Method::GET, "/api/v1/feed").send().await.unwrap().status() == 200
}

#[tokio::test]
async fn an_address_has_only_so_many_readers_and_one_that_stops_reading_is_dropped() {
    let mut server = Server::with_flags(&["--heartbeat-ms=2000"]).await;
    let ada = server.guest("Ada").await;
    let code = server.room(&ada, json!({"mode": "duel", "public": true, "layout": largest_layout()})).await;
    // 15 MB of events, which is more than the system will buffer.
    let copies =
        "WITH RECURSIVE next (position) AS (SELECT 2 UNION ALL SELECT position + 1 FROM next WHERE position < 9000)
        INSERT INTO feed (position, item) SELECT next.position, item FROM next, feed";
    server.database.execute(copies).await;
    server.restart("TERM").await;
    let mut others = Vec::new();
    for _ in 1..MAX_PER_ADDRESS {
        others.push(Feed::open(&server).await);
    }

    let socket = TcpSocket::new_v4().unwrap();
    socket.set_recv_buffer_size(4096).unwrap();
    let mut idler = socket.connect(server.origin.strip_prefix("http://").unwrap().parse().unwrap()).await.unwrap();
    idler.write_all(b"GET /api/v1/feed?after=0 HTTP/1.1\r\nHost: game\r\n\r\n").await.unwrap();
    idler.read_exact(&mut [0; 12]).await.unwrap();
    let refusal = server.get("/feed").await;
    assert!(refusal.headers.contains_key("retry-after"));
    refusal.problem(429, "rate_limited");

    eventually("the idler's place to be free", async || has_room(&server).await).await;
    let mut received = Vec::new();
    let _ = in_time("the end of the stream", idler.read_to_end(&mut received)).await;
    let received = String::from_utf8_lossy(&received);
    assert!(received.contains(&code) && !received.contains("id: 9000"));
    let next = server.room(&ada, json!({"mode": "duel", "public": true})).await;
    for feed in &mut others {
        assert_eq!(feed.next().await["code"], next);
    }
}
