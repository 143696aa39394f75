//! Deleting what has grown old. One loop does every job, at start and then once an hour.

mod guests;
mod replays;

use std::sync::Arc;
use std::time::Duration;

use chrono::TimeDelta;

use crate::rooms::Node;
use crate::store::{QUERY_TIMEOUT, Result, SWEEP_TIMEOUT, Store, with_timeout};

const INTERVAL: Duration = Duration::from_secs(60 * 60);
/// Codes, invitations and challenges are kept this long after their end, so that they can say that they have expired.
const EXPIRED_ROW_LIFETIME: TimeDelta = TimeDelta::days(1);
const IDLE_CONTEST_LIFETIME: TimeDelta = TimeDelta::days(30);
/// From its due date, or from its last change if that is later.
const HOMEWORK_LIFETIME: TimeDelta = TimeDelta::days(366);
/// Long enough to finish making a set, or a game with one that has been deleted.
const UNUSED_UPLOAD_LIFETIME: TimeDelta = TimeDelta::days(1);
const UNUSED_GUEST_LIFETIME: TimeDelta = TimeDelta::days(30);
/// Replays are looked at less often, because each look goes through every old replay that is still needed.
const ROUNDS_PER_REPLAY_SWEEP: u64 = 12;

pub(crate) async fn keep_deleting_old_data(node: Arc<Node>, replay_days: Option<u32>) {
    for round in 0.. {
        let (store, now) = (&node.store, node.trusted_time());
        run("expired rows", store.delete_expired_before(now - EXPIRED_ROW_LIFETIME)).await;
        let delete_contest = || store.delete_an_old_contest(now - IDLE_CONTEST_LIFETIME, now - HOMEWORK_LIFETIME);
        run("idle contests", in_batches(delete_contest)).await;
        delete_games_of_deleted_homework(store).await;
        run("unused sets and pictures", in_batches(|| store.delete_some_unused_uploads(now - UNUSED_UPLOAD_LIFETIME)))
            .await;
        run("unused guests", guests::delete_unused(store, now - UNUSED_GUEST_LIFETIME)).await;
        if let Some(days) = replay_days.filter(|_| round % ROUNDS_PER_REPLAY_SWEEP == 0) {
            run("expired replays", replays::expire(store, now - TimeDelta::days(days.into()))).await;
        }
        tokio::time::sleep(INTERVAL).await;
    }
}

/// A job that fails or takes too long goes on in its next round.
async fn run(what: &str, job: impl Future<Output = Result<usize>>) {
    match with_timeout(SWEEP_TIMEOUT, job).await {
        Ok(0) => tracing::debug!("found no {what}"),
        Ok(count) => tracing::info!(count, "deleted {what}"),
        Err(error) => tracing::warn!(%error, "could not delete {what}"),
    }
}

/// Repeats a small deletion until it finds nothing more. Returns the total.
async fn in_batches<F: Future<Output = Result<usize>>>(delete_some: impl Fn() -> F) -> Result<usize> {
    let mut deleted = 0;
    while let some @ 1.. = with_timeout(QUERY_TIMEOUT, delete_some()).await? {
        deleted += some;
    }
    Ok(deleted)
}

/// Also for straight after a homework has been deleted.
pub(crate) async fn delete_games_of_deleted_homework(store: &Store) {
    run("games of deleted homework", in_batches(|| store.delete_some_games_of_deleted_homework())).await;
}
