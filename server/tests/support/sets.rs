//! Tile sets and their pictures.

use std::io::Cursor;

use image::{DynamicImage, ImageFormat, Rgb, RgbImage};
use reqwest::Method;
use serde_json::{Value, json};

use super::{Answer, Client, Guest, Server};

impl Server {
    /// Posts a file's bytes.
    pub(crate) async fn upload(&self, guest: &Guest, path: &str, file: impl Into<Vec<u8>>) -> Answer {
        let request = self.request(Method::POST, &format!("/api/v1{path}")).bearer_auth(&guest.token);
        Answer::to(request.body(file.into())).await
    }

    /// Returns the id. Each `shade` is another picture.
    pub(crate) async fn picture(&self, guest: &Guest, shade: u8) -> String {
        let file = encoded(RgbImage::from_pixel(16, 16, Rgb([shade, 0, 0])), ImageFormat::Png);
        self.upload(guest, "/images", file).await.expect(201)["id"].as_str().unwrap().into()
    }

    /// Returns the id.
    pub(crate) async fn set(&self, owner: &Guest, pairs: Value) -> String {
        let set = self.post(owner, "/sets", json!({"name": "Unit 1", "pairs": pairs})).await.expect(201);
        set["id"].as_str().unwrap().into()
    }

    pub(crate) async fn edit_set(&self, guest: &Guest, id: &str, pairs: Value) -> Answer {
        let body = json!({"name": "Edited", "pairs": pairs});
        self.call(Method::PUT, &format!("/sets/{id}"), Some(guest), Some(body)).await
    }
}

impl Client {
    /// Matches the first side of one pair with the second side of another, and returns the `mistake`.
    pub(crate) async fn confuse(&mut self, a: &str, b: &str) -> Value {
        let (a, b) = (self.tile_of("a", a), self.tile_of("b", b));
        self.send(json!({"type": "link", "a": a, "b": b})).await;
        let mut told = [self.next().await, self.next().await];
        told.sort_by_key(|message| message["type"] != "refused");
        let [refusal, mistake] = told;
        assert_eq!(json!([refusal["reason"], mistake["type"]]), json!(["different_faces", "mistake"]));
        mistake
    }

    /// The first side of each face.
    pub(crate) fn words(&self) -> Vec<String> {
        let faces = json!(self.view.set.faces);
        faces.as_array().unwrap().iter().map(|face| face["a"]["text"].as_str().unwrap().into()).collect()
    }

    fn tile_of(&self, side: &str, text: &str) -> Value {
        let (view, board) = (json!(self.view), json!(self.board()));
        let shows = |tile: &&Value| {
            tile["side"] == side && view["faces"][tile["face"].as_u64().unwrap() as usize][side]["text"] == text
        };
        board["tiles"].as_array().unwrap().iter().find(shows).expect(text)["id"].clone()
    }
}

/// `word 0` with `meaning 0`, and so on.
pub(crate) fn words(count: usize) -> Value {
    (0..count).map(|n| json!({"a": {"text": format!("word {n}")}, "b": {"text": format!("meaning {n}")}})).collect()
}

pub(crate) fn encoded(picture: impl Into<DynamicImage>, format: ImageFormat) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    picture.into().write_to(&mut file, format).unwrap();
    file.into_inner()
}
