//! Fills a server, and notes what it answers, for `answers::check`.

use serde_json::{Value, json};

use crate::support::{Client, Guest, Server};

const A_DAY_MS: u64 = 86_400_000;
/// They change with the time of asking.
const PASSING: &[&str] = &["now", "expires_in_ms", "last_used_at", "here"];

pub(crate) struct Moment<'a> {
    pub(crate) server: &'a Server,
    pub(crate) players: [Guest; 3],
    reads: Vec<(Guest, String)>,
    live_games: Vec<Value>,
    /// They keep those games running.
    clients: Vec<Client>,
}

impl<'a> Moment<'a> {
    /// With what every release has: ranked runs, ratings, campaign progress, a saved casual game and a running duel.
    pub(crate) async fn fill(server: &'a Server) -> Self {
        let players =
            [server.guest("Swift Otter").await, server.guest("瞌睡的熊猫 🐼").await, server.guest("Lucky 'Fox'").await];
        let [ada, bob, cy] = players.clone();
        let mut moment = Self { server, players, reads: Vec::new(), live_games: Vec::new(), clients: Vec::new() };
        let timed = json!({"mode": "timed", "size": "small"});
        for (guest, settings) in
            [(&ada, &timed), (&bob, &timed), (&cy, &json!({"mode": "daily"})), (&bob, &json!({"mode": "levels"}))]
        {
            moment.note_game(guest, &server.clear(guest, settings.clone()).await);
        }
        moment.note_game(&ada, &rated_duel([(server, &ada), (server, &bob)]).await);
        let date = server.get("/leaderboards/daily").await.ok()["starts_on"].take();
        for path in ["/leaderboards/timed-small?period=week&", "/leaderboards/daily?"] {
            moment.note(&ada, format!("{path}date={}", date.as_str().unwrap()));
        }
        for path in
            ["/players/me", "/levels", "/ladders/duel", "/leaderboards/timed-small", &format!("/players/{}", bob.id)]
        {
            moment.note(&bob, path.into());
        }

        let (code, [mut saved]) =
            server.play([&cy], json!({"mode": "casual", "size": "small", "gravity": "down"})).await;
        moment.note_live_game(&code, &cy, &mut saved).await;
        let duel = json!({"mode": "duel", "size": "small", "time_limit_ms": A_DAY_MS});
        let (code, [mut adas, bobs]) = server.play([&ada, &bob], duel).await;
        moment.note_live_game(&code, &ada, &mut adas).await;
        moment.clients.extend([adas, bobs]);
        moment
    }

    pub(crate) fn note(&mut self, guest: &Guest, path: String) {
        self.reads.push((guest.clone(), path));
    }

    pub(crate) fn note_game(&mut self, guest: &Guest, finished: &Value) {
        self.note(guest, format!("/games/{}", finished["game_id"].as_str().unwrap()));
    }

    async fn note_live_game(&mut self, code: &str, guest: &Guest, client: &mut Client) {
        client.link().await;
        self.server.database.journaled(code, &client.link().await).await;
        let snapshot = json!({"boards": client.view.boards, "game_id": client.view.room.game_id});
        self.live_games.push(json!({"code": code, "token": guest.token, "snapshot": snapshot}));
    }

    /// Also returns the sockets of the running duel.
    pub(crate) async fn answers(self) -> (Value, Vec<Client>) {
        let mut reads = Vec::new();
        for (guest, path) in self.reads {
            let mut answer = self.server.get_as(&guest, &path).await.ok();
            drop_what_passes(&mut answer);
            reads.push(json!({"path": path, "token": guest.token, "answer": answer}));
        }
        (json!({"reads": reads, "live_games": self.live_games}), self.clients)
    }
}

/// Each player goes through their own node. Returns the `finished` of the first, who wins.
pub(crate) async fn rated_duel([one, other]: [(&Server, &Guest); 2]) -> Value {
    let (mut winners, mut losers) = tokio::join!(one.0.quick_match(one.1), other.0.quick_match(other.1));
    let finished = winners.clear().await;
    assert_eq!(losers.until("finished").await["game_id"], finished["game_id"]);
    finished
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
