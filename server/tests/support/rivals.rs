//! Devices, rivals and challenges, as a client has them.

use reqwest::Method;
use serde_json::{Value, json};

use super::{Answer, Client, Guest, Server, Socket};

impl Server {
    /// `kind` is `link-codes` or `recovery-code`.
    pub(crate) async fn code(&self, guest: &Guest, kind: &str) -> String {
        self.post(guest, &format!("/players/me/{kind}"), json!({})).await.expect(201)["code"].as_str().unwrap().into()
    }

    pub(crate) async fn redeem(&self, code: &str) -> Answer {
        self.call(Method::POST, "/devices", None, Some(json!({"code": code}))).await
    }

    /// The same player on a new device, and that device's id.
    pub(crate) async fn second_device(&self, guest: &Guest) -> (Guest, String) {
        let device = Guest::of(&self.redeem(&self.code(guest, "link-codes").await).await.expect(201));
        (device.clone(), self.device_id(&device).await)
    }

    pub(crate) async fn device_id(&self, guest: &Guest) -> String {
        self.get_as(guest, "/players/me/devices").await.ok()["devices"][0]["id"].as_str().unwrap().into()
    }

    /// Opens the player's own socket.
    pub(crate) async fn visit(&self, guest: &Guest) -> Socket {
        let mut socket = self.socket("/players/me").await;
        socket.send(json!({"type": "join", "token": guest.token})).await;
        assert_eq!(socket.next().await["type"], "challenges_changed");
        socket
    }

    /// Plays a game of two, which `loser` resigns.
    pub(crate) async fn beat(&self, winner: &Guest, loser: &Guest, mode: &str) {
        let (_, [mut winners, mut losers]) = self.play([winner, loser], json!({"mode": mode, "size": "small"})).await;
        losers.say("resign").await;
        if mode == "coop" {
            winners.say("resign").await;
        }
        losers.until("finished").await;
    }

    /// Queues for a duel, and returns once that has begun.
    pub(crate) async fn quick_match(&self, guest: &Guest) -> Client {
        let mut socket = self.socket("/quick-match/duel").await;
        socket.send(json!({"type": "join", "token": guest.token})).await;
        assert_eq!(socket.next().await["type"], "queued");
        let mut client = self.rejoin(socket.next().await["code"].as_str().unwrap(), guest).await;
        client.until_view(|view| !view.boards.is_empty()).await;
        client
    }

    /// Two guests, of whom Ada has beaten Bob once.
    pub(crate) async fn rivals(&self) -> (Guest, Guest) {
        let (ada, bob) = (self.guest("Ada").await, self.guest("Bob").await);
        self.beat(&ada, &bob, "duel").await;
        (ada, bob)
    }

    pub(crate) async fn rival(&self, viewer: &Guest, other: &Guest) -> Value {
        self.get_as(viewer, &format!("/players/me/rivals/{}", other.id)).await.ok()
    }

    pub(crate) async fn block(&self, guest: &Guest, other: &Guest, blocked: bool) -> Answer {
        let path = format!("/players/me/rivals/{}", other.id);
        self.call(Method::PATCH, &path, Some(guest), Some(json!({"blocked": blocked}))).await
    }

    pub(crate) async fn challenge(&self, guest: &Guest, rival: &Guest) -> Answer {
        let settings = json!({"mode": "race", "size": "small", "gravity": "down"});
        self.post(guest, "/challenges", json!({"rival": rival.id, "settings": settings})).await
    }

    /// Accepts, declines or withdraws.
    pub(crate) async fn step(&self, guest: &Guest, challenge: &Value, step: &str) -> Answer {
        self.post(guest, &format!("/challenges/{}/{step}", challenge["id"].as_str().unwrap()), json!({})).await
    }

    pub(crate) async fn challenges(&self, guest: &Guest) -> Value {
        self.get_as(guest, "/players/me/challenges").await.ok()["challenges"].take()
    }
}
