//! Whether a leaderboard slows down as it grows. All is timed through the public API.

use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use chrono::{DateTime, Utc};
use futures_util::SinkExt;
use lianliankan_shared::wire::Phase;
use reqwest::Client;
use serde_json::{Value, json};

use crate::Plan;
use crate::database::{Database, Postgres};
use crate::figures::{compare, milliseconds, quantile};
use crate::protocol::game::Room;
use crate::protocol::{Move, Script, fetch, http, receive, text};
use crate::server::Server;

const COLUMNS: [&str; 4] = ["Top page, ms", "Deep cursor page, ms", "Around a player, ms", "Storing a result, ms"];
const SAMPLES: i64 = 25;
/// A result that follows another more closely than this waits for the saver's next batch.
const SAVER_REST: Duration = Duration::from_millis(210);

struct Filled {
    server: Server,
    players: i64,
    _database: Database,
}

pub(crate) async fn print(plan: Plan) -> Result<()> {
    let postgres = Postgres::find()?;
    let mut cases = Vec::new();
    for players in [plan.players / 10, plan.players] {
        cases.push((format!("SQLite, {players}"), fill(Database::sqlite()?, players).await?));
        let database = postgres.database().await?;
        cases.push((format!("PostgreSQL, {players}"), fill(database, players).await?));
    }
    cases.sort_by(|(a, _), (b, _)| a.cmp(b));
    compare(COLUMNS, &cases, plan.rounds, measure).await
}

async fn fill(database: Database, players: i64) -> Result<Filled> {
    // The first start creates the tables.
    drop(Server::lianliankan(&database, &[]).await?);
    add_players(&database, players, Utc::now()).await?;
    Ok(Filled { server: Server::lianliankan(&database, &[]).await?, players, _database: database })
}

/// Gives each player one game, ranked in all four periods.
pub(crate) async fn add_players(database: &Database, players: i64, created_at: DateTime<Utc>) -> Result<()> {
    eprintln!("filling {} with {players} players", database.url);
    let script = include_str!("leaderboard.sql").replace(":players", &players.to_string());
    let script = script.replace(":created_at", &created_at.timestamp_millis().to_string());
    let periods = Utc::now().format("(''), ('/%Y-%m'), ('/%G-W%V'), ('/%Y-%m-%d')").to_string();
    let settle =
        if database.url.starts_with("postgres") { "VACUUM ANALYZE" } else { "PRAGMA wal_checkpoint(TRUNCATE)" };
    database.execute(&script.replace(":periods", &periods)).await?;
    database.execute(settle).await
}

async fn measure(Filled { server, players, .. }: &Filled) -> Result<[f64; 4]> {
    let http = http()?;
    let page = async |query: String| {
        let start = Instant::now();
        let page =
            fetch(http.get(format!("http://{}/api/v1/leaderboards/timed-small?{query}", server.address))).await?;
        let elapsed = start.elapsed();
        ensure!(page["total"].as_i64() >= Some(*players) && page["entries"][19].is_object(), "a short page: {page}");
        Ok::<(Duration, Value), _>((elapsed, page))
    };
    let mut samples = [const { Vec::new() }; 4];
    for _ in 0..SAMPLES {
        // Somewhere in the last twentieth, but not on the last pages.
        let straggler = player_id(rand::random_range(players - players / 20..players - 40));
        let (top, _) = page(String::new()).await?;
        let (around, near) = page(format!("around={straggler}")).await?;
        let (deep, _) = page(format!("cursor={}", text(&near, "next_cursor")?)).await?;
        let storing = store_a_result(&http, &server.address).await?;
        samples.iter_mut().zip([top, deep, around, storing]).for_each(|(all, one)| all.push(milliseconds(one)));
    }
    Ok(samples.map(|mut all| quantile(&mut all, 0.5)))
}

/// As in `leaderboard.sql`, where the higher a player's number, the slower they are.
fn player_id(number: i64) -> String {
    format!("{}-0000-4000-8000-{}", 10_000_000 + number * 48_271 % 89_999_999, 100_000_000_000 + number)
}

/// From a new player's last move to `finished`, which follows the commit.
async fn store_a_result(http: &Client, address: &str) -> Result<Duration> {
    let room = Room::create(http, address, json!({"mode": "timed", "size": "small"})).await?;
    let (mut socket, mut game) = room.seat_host(address).await?;
    let mut last_move = Instant::now();
    while game.view().room.phase != Phase::Finished {
        game.read(0, receive(&mut socket).await?)?;
        if let Some(Move { link, .. }) = game.next_move() {
            if game.view().own_board().is_some_and(|board| board.tile_count() == 2) {
                tokio::time::sleep(SAVER_REST).await;
            }
            last_move = Instant::now();
            socket.send(link).await?;
        }
    }
    ensure!(game.view().room.standings.iter().all(|standing| standing.outcome.ranked), "the run was not ranked");
    Ok(last_move.elapsed())
}
