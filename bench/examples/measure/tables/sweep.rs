//! What the sweep of unused guests costs beside many players who have played.

use std::time::Duration;

use anyhow::Result;
use chrono::{DateTime, TimeDelta};
use tokio::time::{Instant, sleep};

use super::leaderboard::add_players;
use crate::Plan;
use crate::database::Database;
use crate::figures::{heading, row};
use crate::server::Server;

const POLL_INTERVAL: Duration = Duration::from_millis(5);
/// They are old enough to go, and younger than the rest, so the sweep comes to them last.
const ADD_IDLE_GUESTS: &str =
    "WITH RECURSIVE numbers (n) AS (SELECT 1000 UNION ALL SELECT n + 1 FROM numbers WHERE n < 1999)
    INSERT INTO players (id, name, token_hash, created_at)
    SELECT 'ffffffff-0000-4000-8000-00000000' || n, 'Idle', 'idle ' || n, 1000000000000 FROM numbers";
const IDLE_GUESTS: &str = "SELECT COUNT(*) FROM players WHERE id > 'ffffffff'";

pub(crate) async fn print(plan: Plan) -> Result<()> {
    let database = Database::sqlite()?;
    // The first start creates the tables.
    Server::lianliankan(&database, &[]).await?.kill().await?;
    add_players(&database, plan.players, DateTime::UNIX_EPOCH + TimeDelta::days(1)).await?;
    println!("{}", heading(&["Until 1,000 guests are deleted, s"]));
    for name in ["The first sweep", "The second", "The third"] {
        database.execute(ADD_IDLE_GUESTS).await?;
        let (server, start) = (Server::lianliankan(&database, &[]).await?, Instant::now());
        while database.number(IDLE_GUESTS).await? > 0.0 {
            sleep(POLL_INTERVAL).await;
        }
        println!("{}", row(name, &[start.elapsed().as_secs_f64()]));
        server.kill().await?;
    }
    Ok(())
}
