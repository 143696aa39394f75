//! What open homework costs while nobody plays it, and how long a large report takes.

use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use chrono::{TimeDelta, Utc};
use futures_util::{SinkExt, StreamExt, TryStreamExt, stream};
use lianliankan_shared::board::Side;
use rand::seq::IteratorRandom;
use reqwest::Client;
use serde_json::{Value, json};
use tokio::time::sleep;

use crate::Plan;
use crate::database::Database;
use crate::figures::{heading, milliseconds, quantile, row};
use crate::protocol::game::{Game, Room, json_move, sign_up};
use crate::protocol::{Heard, Script, fetch, http, receive, text};
use crate::server::Server;

const ASSIGNMENTS: usize = 1_000;
const WORDS: usize = 200;
const AT_A_TIME: usize = 200;

struct Teacher {
    http: Client,
    token: String,
    set: Value,
}

pub(crate) async fn print(plan: Plan) -> Result<()> {
    let database = Database::sqlite()?;
    let mut server = Server::lianliankan(&database, &[]).await?;
    let teacher = Teacher::new(&server.address).await?;
    println!("{}", heading(&["CPU, % of a core"]));
    println!("{}", row("No homework", &[idle_cpu(&server, plan).await?]));
    for _ in 0..ASSIGNMENTS {
        teacher.assign(&server.address).await?;
    }
    println!("{}", row("1,000 that have just been set", &[idle_cpu(&server, plan).await?]));
    server = restart(server, &database).await?;
    println!("{}\n", row("The same, after a restart", &[idle_cpu(&server, plan).await?]));

    let (code, mut pupils) = (teacher.assign(&server.address).await?, Vec::new());
    for _ in 0..plan.sockets {
        let pupil = sign_up(&teacher.http, &server.address).await?;
        fetch(teacher.http.post(url(&server.address, &code, "players")).bearer_auth(&pupil)).await?;
        pupils.push(pupil);
    }
    println!("{}", heading(&["First report, ms", "Later ones, ms"]));
    for (boards, more) in [(1, 1), (10, 9)] {
        let play = async |pupil| {
            for _ in 0..more {
                play_board(&teacher.http, &server.address, &code, pupil).await?;
            }
            anyhow::Ok(())
        };
        stream::iter(&pupils).map(Ok).try_for_each_concurrent(AT_A_TIME, play).await?;
        server = restart(server, &database).await?;
        let mut times = Vec::new();
        for _ in 0..10 {
            let start = Instant::now();
            let report =
                fetch(teacher.http.get(url(&server.address, &code, "report")).bearer_auth(&teacher.token)).await?;
            times.push(milliseconds(start.elapsed()));
            let rows = report["players"].as_array().into_iter().flatten();
            ensure!(rows.filter(|row| row["boards"] == boards).count() == pupils.len(), "a board was lost");
        }
        println!("{}", row(&format!("{} boards", boards * pupils.len()), &[times[0], quantile(&mut times[1..], 0.5)]));
    }
    Ok(())
}

impl Teacher {
    async fn new(address: &str) -> Result<Self> {
        let http = http()?;
        let token = sign_up(&http, address).await?;
        let pair = |n| json!({"a": {"text": format!("word {n}")}, "b": {"text": format!("meaning {n}")}});
        let set = json!({"name": "Words", "pairs": Value::from_iter((0..WORDS).map(pair))});
        let set = fetch(http.post(format!("http://{address}/api/v1/sets")).bearer_auth(&token).json(&set)).await?["id"]
            .take();
        Ok(Self { http, token, set })
    }

    /// Returns its code.
    async fn assign(&self, address: &str) -> Result<String> {
        let due_at = Utc::now() + TimeDelta::days(7);
        let plan = json!({"name": "Words", "format": "homework", "size": "large", "set": self.set, "due_at": due_at});
        let request = self.http.post(format!("http://{address}/api/v1/contests")).bearer_auth(&self.token).json(&plan);
        Ok(text(&fetch(request).await?, "code")?.to_owned())
    }
}

/// With one wrong match.
async fn play_board(http: &Client, address: &str, code: &str, pupil: &String) -> Result<()> {
    let board = fetch(http.post(url(address, code, "boards")).bearer_auth(pupil)).await?;
    let room = Room { code: text(&board, "room")?.to_owned(), host: pupil.clone() };
    let (mut socket, view) = room.join(address, Some(pupil)).await?;
    let (mut game, mut has_erred, mut is_waiting) = (Game::solo(view), false, false);
    loop {
        if let Some(board) = game.view().own_board().filter(|_| !has_erred) {
            let a = board.tiles().filter(|tile| tile.side == Some(Side::A)).choose(&mut rand::rng());
            let b = board.tiles().find(|tile| tile.side == Some(Side::B) && Some(tile.face) != a.map(|a| a.face));
            if let Some((a, b)) = a.zip(b) {
                socket.send(json_move(a.id.0, b.id.0).link).await?;
            }
            has_erred = true;
        }
        if let Some(next) = game.next_move().filter(|_| !is_waiting) {
            socket.send(next.link).await?;
            is_waiting = true;
        }
        let frame = receive(&mut socket).await?;
        if !frame.to_text()?.contains("different_faces") {
            match game.read(0, frame)? {
                Heard::Move => is_waiting = false,
                Heard::Question(_) => return Ok(()),
                Heard::Other => {}
            }
        }
    }
}

fn url(address: &str, code: &str, part: &str) -> String {
    format!("http://{address}/api/v1/contests/{code}/{part}")
}

async fn restart(server: Server, database: &Database) -> Result<Server> {
    server.kill().await?;
    Server::lianliankan(database, &[]).await
}

async fn idle_cpu(server: &Server, plan: Plan) -> Result<f64> {
    let (before, time) = (server.process.cpu()?, Duration::from_secs(plan.seconds));
    sleep(time).await;
    Ok(100.0 * (server.process.cpu()?.total - before.total) / time.as_micros() as f64)
}
