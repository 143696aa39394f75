//! Contests, through the real binary.

mod arenas;
mod cluster;
mod costs;
mod hall;
mod hidden_names;
mod homework;
mod keeping;
mod organiser;
mod requests;
mod rounds;
mod secrecy;
mod suspension;

use crate::support::{Answer, Client, Guest, Server, Socket};
use reqwest::Method;
use serde_json::{Value, json};

/// Eight tiles in a row, which any order of links clears.
const TINY: &str = "????????";

struct Contest {
    path: String,
    organiser: Guest,
}

/// A contest's socket, with its updates merged as a page would.
struct Page {
    socket: Socket,
    view: Value,
}

impl Contest {
    async fn create(server: &Server, request: Value) -> Self {
        Self::set_by(server, server.guest("Teacher").await, request).await
    }

    async fn set_by(server: &Server, organiser: Guest, mut request: Value) -> Self {
        request["name"] = json!("Friday");
        Self { path: server.contest(&organiser, request).await, organiser }
    }

    async fn of_rounds(server: &Server, rounds: u32) -> Self {
        Self::create(server, json!({"format": "rounds", "rounds": rounds, "layout": TINY})).await
    }

    /// New guests, who join in this order.
    async fn admit<const N: usize>(&self, server: &Server, names: [&str; N]) -> [Guest; N] {
        let mut guests = Vec::new();
        for name in names {
            let guest = server.guest(name).await;
            self.join(server, &guest).await.ok();
            guests.push(guest);
        }
        guests.try_into().unwrap()
    }

    async fn join(&self, server: &Server, guest: &Guest) -> Answer {
        server.call(Method::POST, &format!("{}/players", self.path), Some(guest), None).await
    }

    /// As the organiser.
    async fn order(&self, server: &Server, order: &str) -> Answer {
        server.call(Method::POST, &format!("{}/{order}", self.path), Some(&self.organiser), None).await
    }

    async fn patch(&self, server: &Server, by: &Guest, part: &str, change: Value) -> Answer {
        server.call(Method::PATCH, &format!("{}{part}", self.path), Some(by), Some(change)).await
    }

    async fn moderate(&self, server: &Server, guest: &Guest, change: Value) -> Value {
        self.patch(server, &self.organiser, &format!("/players/{}", guest.id), change).await.ok()
    }

    async fn read(&self, server: &Server) -> Value {
        server.get(&format!("{}?limit=100", self.path)).await.ok()
    }

    /// The CSV file.
    async fn results(&self, server: &Server) -> String {
        server.get_as(&self.organiser, &format!("{}/results.csv", self.path)).await.ok().as_str().unwrap().into()
    }

    async fn you(&self, server: &Server, guest: &Guest) -> Value {
        server.get_as(guest, &self.path).await.ok()["you"].take()
    }

    async fn room_of(&self, server: &Server, guest: &Guest) -> String {
        self.you(server, guest).await["room"].as_str().unwrap().into()
    }

    /// Goes to the guest's room in the running round, and waits for the board.
    async fn sit(&self, server: &Server, guest: &Guest) -> Client {
        server.sit_in(&self.room_of(server, guest).await, guest).await
    }

    async fn open(&self, server: &Server, guest: Option<&Guest>, watch: bool) -> Page {
        let mut socket = server.socket(&self.path).await;
        socket.send(json!({"type": "join", "token": guest.map(|guest| &guest.token), "watch": watch})).await;
        let view = socket.next().await;
        Page { socket, view }
    }
}

impl Page {
    /// Returns the update as it came.
    async fn next(&mut self) -> Value {
        let update = self.socket.next().await;
        assert_eq!(update["type"], "update");
        self.view.as_object_mut().unwrap().extend(update.as_object().unwrap().clone());
        update
    }

    async fn until(&mut self, holds: impl Fn(&Value) -> bool) -> &Value {
        while !holds(&self.view) {
            self.next().await;
        }
        &self.view
    }

    async fn until_phase(&mut self, phase: &str) -> &Value {
        self.until(|view| view["contest"]["phase"] == phase).await
    }

    async fn until_room(&mut self) -> String {
        self.until(|view| view["you"]["room"].is_string()).await["you"]["room"].as_str().unwrap().into()
    }
}

/// Each line of the standings as `[name, place, points]`.
fn lines(contest: &Value) -> Value {
    let line = |standing: &Value| json!([standing["player"]["name"], standing["place"], standing["points"]]);
    contest["standings"].as_array().unwrap().iter().map(line).collect()
}

#[track_caller]
fn assert_refused(answer: Answer, status: u16, reason: &str) {
    assert_eq!((answer.status, answer.body["reason"].as_str()), (status, Some(reason)), "{}", answer.body);
}
