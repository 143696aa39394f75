//! Whether a history slows down with its depth. All is timed through the public API.

use std::time::Instant;

use anyhow::{Result, ensure};

use crate::Plan;
use crate::database::{Database, Postgres};
use crate::figures::{compare, milliseconds, quantile};
use crate::protocol::{fetch, http, text};
use crate::server::Server;

const COLUMNS: [&str; 4] = ["First page, ms", "Last page, ms", "Rarest mode, ms", "Rarest rival, ms"];
const SAMPLES: usize = 25;
const PLAYER: &str = "aaaaaaaa-0000-4000-8000-000000000000";
const USUAL_RIVAL: &str = "bbbbbbbb-0000-4000-8000-000000000000";
const RARE_RIVAL: &str = "cccccccc-0000-4000-8000-000000000000";

struct Filled {
    url: String,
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
    // The first start creates the tables.
    drop(Server::lianliankan(&database, &[]).await?);
    let script = include_str!("history.sql").replace(":player", PLAYER).replace(":usual", USUAL_RIVAL);
    database.execute(&script.replace(":rare", RARE_RIVAL)).await?;
    let server = Server::lianliankan(&database, &[]).await?;
    if database.url.starts_with("postgres") {
        database.execute("VACUUM ANALYZE").await?;
    }
    let (http, url) = (http()?, format!("http://{}/api/v1/players/{PLAYER}/games", server.address));
    let mut last_cursor = String::new();
    for _ in 1..10_000 / 20 {
        last_cursor = text(&fetch(http.get(format!("{url}?cursor={last_cursor}"))).await?, "next_cursor")?.to_owned();
    }
    Ok(Filled { url, last_cursor, _kept: (server, database) })
}

async fn measure(Filled { url, last_cursor, .. }: &Filled) -> Result<[f64; 4]> {
    let queries = [String::new(), format!("cursor={last_cursor}"), "mode=race".into(), format!("rival={RARE_RIVAL}")];
    let (http, mut samples) = (http()?, [const { Vec::new() }; 4]);
    for _ in 0..SAMPLES {
        for (query, samples) in queries.iter().zip(&mut samples) {
            let start = Instant::now();
            let page = fetch(http.get(format!("{url}?{query}"))).await?;
            samples.push(milliseconds(start.elapsed()));
            ensure!(page["games"][19].is_object() && page["next_cursor"].is_null() != query.is_empty(), "{page}");
        }
    }
    Ok(samples.map(|mut all| quantile(&mut all, 0.5)))
}
