//! Deleting players who were created and never played.

use std::time::Duration;

use chrono::{TimeDelta, Utc};

use crate::store::{Lock, Result, SWEEP_TIMEOUT, Store, with_timeout};

const LIFETIME: TimeDelta = TimeDelta::days(30);
const SWEEP_INTERVAL: Duration = Duration::from_secs(60 * 60);
/// Few, so that results do not wait long for the lock.
const DELETES_PER_TRANSACTION: usize = 100;

pub(crate) async fn keep_deleting_unused(store: Store) {
    loop {
        match with_timeout(SWEEP_TIMEOUT, delete_unused(&store)).await {
            Ok(0) => {}
            Ok(guests) => tracing::info!(guests, "deleted unused guests"),
            Err(error) => tracing::warn!(%error, "could not delete unused guests"),
        }
        tokio::time::sleep(SWEEP_INTERVAL).await;
    }
}

/// Deletes old guests who have no result, progress, room or seat. Returns how many.
async fn delete_unused(store: &Store) -> Result<u64> {
    let created_before = Utc::now() - LIFETIME;
    let mut guests = Vec::from_iter(store.unused_players(created_before).await?);
    if guests.is_empty() {
        return Ok(0);
    }
    let seated = store.seated_players().await?;
    guests.retain(|guest| !seated.contains(guest));
    let mut deleted = 0;
    for some in guests.chunks(DELETES_PER_TRANSACTION) {
        let mut tx = store.begin_write().await?;
        tx.lock(Lock::Results).await?;
        for &guest in some {
            deleted += u64::from(tx.delete_player_if_unused(guest, created_before).await?);
        }
        tx.commit().await?;
    }
    Ok(deleted)
}
