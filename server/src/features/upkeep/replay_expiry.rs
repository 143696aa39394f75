//! Dropping old replays, which are most of what a site stores.

use std::sync::Arc;
use std::time::Duration;

use chrono::TimeDelta;

use crate::rooms::Node;
use crate::store::{OldGame, QUERY_TIMEOUT, Result, with_timeout};

/// Seldom, since each sweep looks again at every old replay that is still needed.
const SWEEP_INTERVAL: Duration = Duration::from_secs(12 * 60 * 60);
/// Few, so that results do not wait long for SQLite's one writer.
const GAMES_PER_TRANSACTION: i64 = 200;

pub(crate) async fn keep_expiring(node: Arc<Node>, lifetime: TimeDelta) {
    loop {
        match expire(&node, lifetime).await {
            Ok(replays) => tracing::info!(replays, "dropped expired replays"),
            Err(error) => tracing::warn!(%error, "could not drop expired replays"),
        }
        tokio::time::sleep(SWEEP_INTERVAL).await;
    }
}

/// Returns how many.
async fn expire(node: &Node, lifetime: TimeDelta) -> Result<usize> {
    let (before, mut after, mut expired) = (node.trusted_time() - lifetime, OldGame::default(), 0);
    loop {
        let mut games =
            with_timeout(QUERY_TIMEOUT, node.store.old_games(before, &after, GAMES_PER_TRANSACTION)).await?;
        let Some(last) = games.last().cloned() else { return Ok(expired) };
        games.retain(|game| !game.is_needed);
        with_timeout(QUERY_TIMEOUT, node.store.drop_events(&games)).await?;
        (after, expired) = (last, expired + games.len());
    }
}
