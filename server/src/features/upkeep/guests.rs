//! Deleting players who were created and never played.

use chrono::{DateTime, Utc};

use crate::store::{OldGuest, Result, Store};

/// Few, so that results do not wait long for SQLite's one writer.
const GUESTS_PER_TRANSACTION: i64 = 256;

/// Returns how many guests.
pub(super) async fn delete_unused(store: &Store, created_before: DateTime<Utc>) -> Result<usize> {
    let (mut after, mut deleted) = (OldGuest::START, 0);
    loop {
        let guests = store.old_guests(created_before, after, GUESTS_PER_TRANSACTION).await?;
        let Some(&last) = guests.last() else { return Ok(deleted) };
        let mut tx = store.begin_write().await?;
        deleted += tx.delete_unused_guests(&guests).await?;
        tx.commit().await?;
        after = last;
    }
}
