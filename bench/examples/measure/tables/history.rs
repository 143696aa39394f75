//! Whether a history slows down with its depth. All is timed through the public API.

use std::time::Instant;

use anyhow::{Result, ensure};

use crate::Plan;
use crate::database::{Database, Postgres};
use crate::figures::{compare, milliseconds, quantile};
use crate::protocol::game::sign_up;
use crate::protocol::{fetch, http, text};
use crate::server::Server;

const COLUMNS: [&str; 6] = [
    "First page, ms",
    "Last page, ms",
    "Rarest mode, ms",
    "Rarest rival, ms",
    "A rival's record, ms",
    "The rivals, ms",
];
const SAMPLES: usize = 25;
const PLAYER: &str = "aaaaaaaa-0000-4000-8000-000000000000";
const USUAL_RIVAL: &str = "bbbbbbbb-0000-4000-8000-000000000000";
const RARE_RIVAL: &str = "cccccccc-0000-4000-8000-000000000000";

struct Filled {
    url: String,
    rivals_url: String,
    token: String,
    last_cursor: String,
    _kept: (Server, Database),
}

pub(crate) async fn print(plan: Plan) -> Result<()> {
    let postgres = Postgres::find()?;
    let cases = [
        ("SQLite".to_owned(), fill(Database::sqlite()?).await?),
        ("PostgreSQL".to_owned(), fill(postgres.database().await?).await?),
    ];
    compare(COLUMNS, &cases, plan.rounds, measure).await
}

async fn fill(database: Database) -> Result<Filled> {
    let (http, server) = (http()?, Server::lianliankan(&database, &[]).await?);
    let token = sign_up(&http, &server.address).await?;
    let script = include_str!("history.sql").replace(":player", PLAYER).replace(":usual", USUAL_RIVAL);
    database.execute(&script.replace(":rare", RARE_RIVAL)).await?;
    database.execute(&format!("UPDATE devices SET player_id = '{PLAYER}'")).await?;
    if database.url.starts_with("postgres") {
        database.execute("VACUUM ANALYZE").await?;
    }
    let [url, rivals_url] = [&format!("{PLAYER}/games"), "me/rivals"]
        .map(|path| format!("http://{}/api/v1/players/{path}", server.address));
    let mut last_cursor = String::new();
    for _ in 1..10_000 / 20 {
        last_cursor = text(&fetch(http.get(format!("{url}?cursor={last_cursor}"))).await?, "next_cursor")?.to_owned();
    }
    Ok(Filled { url, rivals_url, token, last_cursor, _kept: (server, database) })
}

async fn measure(Filled { url, rivals_url, token, last_cursor, .. }: &Filled) -> Result<[f64; 6]> {
    let queries = [String::new(), format!("cursor={last_cursor}"), "mode=race".into(), format!("rival={RARE_RIVAL}")];
    let (http, mut samples) = (http()?, [const { Vec::new() }; 6]);
    for _ in 0..SAMPLES {
        for (query, samples) in queries.iter().zip(&mut samples) {
            let start = Instant::now();
            let page = fetch(http.get(format!("{url}?{query}"))).await?;
            samples.push(milliseconds(start.elapsed()));
            ensure!(page["games"][19].is_object() && page["next_cursor"].is_null() != query.is_empty(), "{page}");
        }
        for (url, samples) in [&format!("{rivals_url}/{USUAL_RIVAL}"), rivals_url].into_iter().zip(&mut samples[4..]) {
            let start = Instant::now();
            fetch(http.get(url).bearer_auth(token)).await?;
            samples.push(milliseconds(start.elapsed()));
        }
    }
    Ok(samples.map(|mut all| quantile(&mut all, 0.5)))
}
