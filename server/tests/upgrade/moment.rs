//! Notes what a server answers at one moment, and what is unfinished then, for `answers::check`.

use serde_json::{Value, json};

use crate::support::{Client, Guest, Server};

/// They change with the time of asking.
const PASSING: &[&str] = &["now", "expires_in_ms", "last_used_at", "here"];

pub(crate) struct Moment<'a> {
    pub(crate) server: &'a Server,
    pub(crate) players: [Guest; 3],
    reads: Vec<(Guest, String)>,
    live_games: Vec<Value>,
    live_contests: Vec<Value>,
    requests: Vec<Value>,
    /// They keep the live games running.
    clients: Vec<Client>,
}

impl<'a> Moment<'a> {
    pub(crate) fn new(server: &'a Server, players: [Guest; 3]) -> Self {
        let (reads, live_games, live_contests, requests, clients) = Default::default();
        Self { server, players, reads, live_games, live_contests, requests, clients }
    }

    pub(crate) fn note(&mut self, guest: &Guest, path: String) {
        self.reads.push((guest.clone(), path));
    }

    pub(crate) fn note_game(&mut self, guest: &Guest, finished: &Value) {
        self.note(guest, format!("/games/{}", finished["game_id"].as_str().unwrap()));
    }

    /// Makes two links in the game, and leaves it running.
    pub(crate) async fn note_live_game(&mut self, code: &str, guest: &Guest, mut client: Client) {
        client.link().await;
        self.server.database.journaled(code, &client.link().await).await;
        let snapshot = json!({"boards": client.view.boards, "game_id": client.view.room.game_id});
        self.live_games.push(json!({"code": code, "token": guest.token, "snapshot": snapshot}));
        self.keep_open(client);
    }

    pub(crate) fn keep_open(&mut self, client: Client) {
        self.clients.push(client);
    }

    /// A contest that ends when `guest` clears their live game.
    pub(crate) fn note_live_contest(&mut self, guest: &Guest, path: String) {
        self.live_contests.push(json!({"path": path, "token": guest.token}));
    }

    /// A `POST` that is not sent now. A later version must accept it, with an answer that has the fields of `answer`.
    pub(crate) fn note_request(&mut self, guest: Option<&Guest>, path: &str, body: Value, answer: Value) {
        let token = guest.map(|guest| &guest.token);
        self.requests.push(json!({"path": path, "token": token, "body": body, "answer": answer}));
    }

    /// Also returns the sockets of the live games.
    pub(crate) async fn answers(self) -> (Value, Vec<Client>) {
        let Self { server, live_games, live_contests, requests, clients, .. } = self;
        let mut reads = Vec::new();
        for (guest, path) in self.reads {
            let mut answer = server.get_as(&guest, &path).await.ok();
            drop_what_passes(&mut answer);
            reads.push(json!({"path": path, "token": guest.token, "answer": answer}));
        }
        let answers =
            json!({"reads": reads, "live_games": live_games, "live_contests": live_contests, "requests": requests});
        (answers, clients)
    }
}

fn drop_what_passes(value: &mut Value) {
    match value {
        Value::Object(fields) => {
            fields.retain(|key, _| !PASSING.contains(&key.as_str()));
            fields.values_mut().for_each(drop_what_passes);
        }
        Value::Array(items) => items.iter_mut().for_each(drop_what_passes),
        _ => {}
    }
}
