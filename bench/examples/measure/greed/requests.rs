//! Over HTTP.

use anyhow::Result;
use futures_util::future::{join_all, try_join_all};
use reqwest::RequestBuilder;
use serde_json::json;
use tokio::io::AsyncWriteExt;
use tokio::net::TcpStream;

use super::{Guest, largest_layout, rooms};

pub(super) const AT_A_TIME: usize = 30;

pub(super) async fn files(guest: &Guest) -> Result<()> {
    repeat(AT_A_TIME, || guest.get("/api/docs/swagger-ui-bundle.js")).await
}

pub(super) async fn qr_codes(guest: &Guest) -> Result<()> {
    repeat(AT_A_TIME, || guest.post("/api/v1/qr-codes").json(&json!({"text": "x".repeat(400)}))).await
}

/// One tile is walled in, so the search for a way to clear the board uses up its whole budget.
pub(super) fn unclearable_layout() -> String {
    largest_layout().replacen("??", "?#", 1).replacen("\n?", "\n#", 1)
}

pub(super) async fn layouts(guest: &Guest) -> Result<()> {
    let settings = json!({"mode": "casual", "layout": unclearable_layout(), "gravity": "inward", "edge_paths": false});
    repeat(AT_A_TIME, || guest.post("/api/v1/rooms").json(&settings)).await
}

pub(super) async fn lists(guest: &Guest) -> Result<()> {
    for _ in 0..100 {
        guest.room(&json!({"mode": "duel", "layout": largest_layout()})).await;
    }
    let mine = repeat(AT_A_TIME, || guest.get("/api/v1/players/me/rooms").bearer_auth(&guest.token));
    tokio::try_join!(mine, repeat(AT_A_TIME, || guest.post("/api/v1/players/me/presence"))).map(drop)
}

/// The longest there can be, fetched by 60 who read it and 41 who do not, with and without a token.
pub(super) async fn replays(guest: &Guest) -> Result<()> {
    let path = format!("/api/v1/games/{}", rooms::longest_game(guest).await?);
    let ask_only = async |index: usize| {
        let token =
            if index.is_multiple_of(2) { format!("authorization: Bearer {}\r\n", guest.token) } else { String::new() };
        let mut stream = TcpStream::connect(&guest.address).await?;
        stream.write_all(format!("GET {path} HTTP/1.1\r\nhost: game\r\n{token}\r\n").as_bytes()).await?;
        anyhow::Ok(stream)
    };
    let _unread = try_join_all((0..41).map(ask_only)).await?;
    let with_token = repeat(AT_A_TIME, || guest.get(&path).bearer_auth(&guest.token));
    tokio::try_join!(with_token, repeat(AT_A_TIME, || guest.get(&path))).map(drop)
}

impl Guest {
    pub(super) fn get(&self, path: &str) -> RequestBuilder {
        self.http.get(format!("http://{}{path}", self.address)).header("accept-encoding", "gzip")
    }

    pub(super) fn post(&self, path: &str) -> RequestBuilder {
        self.http.post(format!("http://{}{path}", self.address)).bearer_auth(&self.token)
    }
}

pub(super) async fn repeat(at_a_time: usize, request: impl Fn() -> RequestBuilder) -> Result<()> {
    let keep_asking = async |_| loop {
        if let Ok(mut response) = request().send().await {
            while let Ok(Some(_)) = response.chunk().await {}
        }
    };
    join_all((0..at_a_time).map(keep_asking)).await;
    Ok(())
}
