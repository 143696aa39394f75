//! A hall behind one address that arrives together, under the default limits. Each phone asks for what the page does.

use std::cell::Cell;
use std::time::Duration;

use anyhow::{Context, Result};
use futures_util::SinkExt;
use futures_util::future::try_join_all;
use reqwest::{Client, Method, StatusCode};
use serde_json::{Value, json};
use tokio::time::{Instant, sleep};
use tokio_tungstenite::tungstenite::Message;

use super::hall::Phone;
use crate::Plan;
use crate::database::{Database, Postgres};
use crate::figures::{chosen, compare};
use crate::protocol::game::sign_up;
use crate::protocol::{Socket, connect, fetch, http, receive, text};
use crate::server::Server;

const COLUMNS: [&str; 5] =
    ["All in after, s", "Tries repeated", "All have a board after, s", "Scored after, s", "Memory, MB"];
/// Timers round it up, to about 2 ms.
const DISTANCE: Duration = Duration::from_millis(1);
const FILES: [&str; 6] =
    ["style.css", "main.js", "locales/en.main.json", "contest.js", "locales/en.pages.json", "pets.svg"];
const CASES: [(&str, Crowd); 3] = [
    ("SQLite", Crowd { is_database_far: false, percent: 100, seconds: 20 }),
    ("Far", Crowd { is_database_far: true, percent: 100, seconds: 20 }),
    // 2,000 in that time would exceed the limit on an address's connections.
    ("Far, half at once", Crowd { is_database_far: true, percent: 50, seconds: 3 }),
];

struct Crowd {
    is_database_far: bool,
    /// Of `--sockets`.
    percent: u32,
    /// The time in which everyone arrives.
    seconds: u64,
}

struct Door<'a> {
    http: Client,
    address: &'a str,
    code: String,
    repeated: Cell<u32>,
}

pub(crate) async fn print(plan: Plan, rows: &[String]) -> Result<()> {
    let postgres = Postgres::find()?;
    let run = async |crowd: &Crowd| {
        let database = if crowd.is_database_far { postgres.database_at(DISTANCE).await? } else { Database::sqlite()? };
        measure(&database, plan.sockets * crowd.percent / 100, Duration::from_secs(crowd.seconds)).await
    };
    compare(COLUMNS, &chosen(CASES, rows), plan.rounds, run).await
}

async fn measure(database: &Database, players: u32, arrivals: Duration) -> Result<[f64; 5]> {
    // No phone answers pings while it waits for the others.
    let server = Server::with_limits(database, &["--countdown-ms", "3000", "--heartbeat-ms", "600000"]).await?;
    let (http, address) = (http()?, &server.address);
    let organiser = sign_up(&http, address).await?;
    let create = http.post(format!("http://{address}/api/v1/contests")).bearer_auth(&organiser);
    let created = fetch(create.json(&json!({"name": "Hall", "format": "rounds", "size": "large"}))).await?;
    let door = Door { http, address, code: text(&created, "code")?.into(), repeated: Cell::new(0) };

    let began = Instant::now();
    let arrive = async |number| {
        sleep(arrivals * number / players).await;
        door.enter(number).await
    };
    let mut phones = try_join_all((0..players).map(arrive)).await?;
    let (all_in, started) = (began.elapsed(), Instant::now());
    let order = async |action| {
        door.call(Method::POST, &format!("contests/{}/{action}", door.code), &organiser, json!({})).await
    };
    let (_, _seats) =
        tokio::try_join!(order("start"), try_join_all(phones.iter_mut().map(|(phone, _)| phone.sit(address))))?;
    let (all_seated, ended) = (started.elapsed(), Instant::now());
    tokio::try_join!(order("end-round"), try_join_all(phones.iter_mut().map(|(phone, _)| phone.until_scored())))?;
    let [all_in, all_seated, scored] = [all_in, all_seated, ended.elapsed()].map(|time| time.as_secs_f64());
    Ok([all_in, door.repeated.get().into(), all_seated, scored, server.process.peak_resident_kib()? * 1024.0 / 1e6])
}

impl Door<'_> {
    /// Returns the contest's page and the player's own socket. It fails at any error that the page would show.
    async fn enter(&self, number: u32) -> Result<(Phone, Socket)> {
        let Self { address, code, .. } = self;
        let shell = String::from_utf8(self.download(&format!("/c/{code}"), "identity").await?)?;
        let assets =
            shell.split('"').find_map(|part| part.strip_suffix("main.js")).context("the page has no script")?;
        try_join_all(FILES.map(async |file| self.download(&format!("{assets}{file}"), "gzip").await)).await?;
        self.call(Method::POST, "devices/restore", "", json!({})).await?;
        let token = text(&self.call(Method::POST, "players", "", json!({})).await?, "token")?.to_owned();
        let presence = || self.call(Method::POST, "players/me/presence", &token, json!({}));
        let own_socket = async {
            let mut socket = connect(address, "/api/v1/players/me/socket").await?;
            socket.send(Message::text(json!({"type": "join", "token": token}).to_string())).await?;
            receive(&mut socket).await?;
            self.call(Method::GET, "players/me/challenges", &token, json!({})).await.map(|_| socket)
        };
        let (phone, own_socket, _) =
            tokio::try_join!(Phone::open(address, code, token.clone()), own_socket, presence())?;
        self.call(Method::PATCH, "players/me", &token, json!({"name": format!("Player {number}")})).await?;
        let players = format!("contests/{code}/players");
        tokio::try_join!(self.call(Method::POST, &players, &token, json!({})), presence(), presence())?;
        Ok((phone, own_socket))
    }

    async fn download(&self, path: &str, encoding: &str) -> Result<Vec<u8>> {
        let request = self.http.get(format!("http://{}{path}", self.address)).header("accept-encoding", encoding);
        Ok(request.send().await?.error_for_status()?.bytes().await?.into())
    }

    /// As the page does, it tries again for as long as the server is busy.
    async fn call(&self, method: Method, path: &str, token: &str, body: Value) -> Result<Value> {
        loop {
            let request = self.http.request(method.clone(), format!("http://{}/api/v1/{path}", self.address));
            let request = if token.is_empty() { request } else { request.bearer_auth(token) };
            let response = request.json(&body).send().await?;
            if response.status() != StatusCode::SERVICE_UNAVAILABLE {
                return Ok(response.error_for_status()?.json().await.unwrap_or_default());
            }
            self.repeated.set(self.repeated.get() + 1);
            sleep(Duration::from_secs(1).mul_f64(1.0 + 3.0 * rand::random::<f64>())).await;
        }
    }
}
