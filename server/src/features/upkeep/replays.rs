//! Dropping old replays, which are most of what a site stores.

use chrono::{DateTime, Utc};

use crate::store::{OldGame, QUERY_TIMEOUT, Result, Store, with_timeout};

/// Few, so that results do not wait long for SQLite's one writer.
const GAMES_PER_TRANSACTION: i64 = 200;

/// Returns how many.
pub(super) async fn expire(store: &Store, before: DateTime<Utc>) -> Result<usize> {
    let (mut after, mut expired) = (OldGame::default(), 0);
    loop {
        let mut games = with_timeout(QUERY_TIMEOUT, store.old_games(before, &after, GAMES_PER_TRANSACTION)).await?;
        let Some(last) = games.last().cloned() else { return Ok(expired) };
        games.retain(|game| !game.is_needed);
        with_timeout(QUERY_TIMEOUT, store.drop_events(&games)).await?;
        (after, expired) = (last, expired + games.len());
    }
}
