//! Tile sets, through the real binary.

mod editing;
mod keeping;
mod lists;
mod pictures;
mod playing;
mod publishing;

use serde_json::{Value, json};

use crate::support::{Guest, Server};

/// A set of photos. Returns its id, and theirs.
async fn photos(server: &Server, owner: &Guest, count: u8) -> (String, Vec<String>) {
    let mut pictures = Vec::new();
    for shade in 0..count {
        pictures.push(server.picture(owner, shade * 20).await);
    }
    (server.set(owner, pictures.iter().map(|id| json!({"a": {"image": id}})).collect()).await, pictures)
}

/// The `faces` of a finished game's replay.
async fn replayed_faces(server: &Server, finished: &Value) -> Value {
    server.get(&format!("/games/{}", finished["game_id"].as_str().unwrap())).await.ok()["events"][0]["faces"].take()
}
