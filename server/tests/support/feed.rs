use reqwest::{Method, RequestBuilder, Response};
use serde_json::Value;

use super::{Server, in_time};

/// A reader of server-sent events.
pub(crate) struct Feed {
    response: Response,
    unread: Vec<u8>,
    /// What it would resume from.
    pub(crate) last_id: String,
}

impl Feed {
    /// From now.
    pub(crate) async fn open(server: &Server) -> Self {
        let mut feed = Self::resume(server, "").await;
        assert_eq!(feed.next_block().await, Some(None));
        feed
    }

    pub(crate) async fn resume(server: &Server, last_id: &str) -> Self {
        Self::requested(server.request(Method::GET, "/api/v1/feed"), last_id).await
    }

    pub(crate) async fn requested(request: RequestBuilder, last_id: &str) -> Self {
        let request = request.header("last-event-id", last_id);
        let response = in_time("the feed", request.header("accept-encoding", "gzip").send()).await.unwrap();
        assert_eq!(response.headers()["content-type"], "text/event-stream");
        Self { response, unread: Vec::new(), last_id: last_id.into() }
    }

    /// The next event's `data`.
    pub(crate) async fn next(&mut self) -> Value {
        self.try_next().await.expect("the feed ended")
    }

    pub(crate) async fn try_next(&mut self) -> Option<Value> {
        in_time("an event", async {
            loop {
                if let Some(event) = self.next_block().await? {
                    return Some(event);
                }
            }
        })
        .await
    }

    /// Up to the next empty line, with its event if it has one. `None` at the end of the stream.
    pub(crate) async fn next_block(&mut self) -> Option<Option<Value>> {
        let end = loop {
            match self.unread.windows(2).position(|pair| pair == b"\n\n") {
                Some(start) => break start + 2,
                None => self.unread.extend(in_time("the feed", self.response.chunk()).await.unwrap()?),
            }
        };
        let block = String::from_utf8(self.unread.drain(..end).collect()).unwrap();
        let field = |name| block.lines().find_map(|line| line.strip_prefix(name));
        if let Some(id) = field("id: ") {
            self.last_id = id.into();
        }
        let event = field("data: ").map(|data| serde_json::from_str::<Value>(data).unwrap());
        assert_eq!(event.as_ref().and_then(|event| event["type"].as_str()), field("event: "));
        Some(event)
    }
}
