//! When to commit, and what to do when that fails.

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use tokio::time::{Instant, sleep, sleep_until, timeout_at};

use super::backlog::Backlog;
use super::batch::Committer;
use super::{Saver, Unsaved};
use crate::base::metrics;
use crate::store::{QUERY_TIMEOUT, with_timeout};

/// How far a crash should set a game back. The longer commits take, the sooner each begins.
const INTENDED_LAG: Duration = Duration::from_millis(160);
const SHORTEST_INTERVAL: Duration = Duration::from_millis(60);
/// Often enough that the WAL does not reach the size at which a commit has to do it.
const CHECKPOINT_INTERVAL: Duration = Duration::from_millis(750);
/// With so many rooms failing, it is the database after all: its disk may be full.
const TOO_MANY_ISOLATED: usize = 10;

struct SaverTask {
    saver: Arc<Saver>,
    committer: Committer,
    backlog: Backlog,
    last_batch: Instant,
    last_was_urgent: bool,
    last_commit_took: Duration,
    last_checkpoint: Instant,
}

pub(super) async fn run(saver: Arc<Saver>, committer: Committer) {
    let mut task = SaverTask {
        saver,
        committer,
        backlog: Backlog::default(),
        last_batch: Instant::now(),
        last_was_urgent: false,
        last_commit_took: Duration::ZERO,
        last_checkpoint: Instant::now(),
    };
    loop {
        task.wait_until_due().await;
        task.save_round().await;
        task.checkpoint_if_due().await;
    }
}

impl SaverTask {
    /// A lone result is written at once. A stream of them keeps to the interval, since commits are dear.
    async fn wait_until_due(&mut self) {
        // What did not fit into the last batch is late already.
        if self.backlog.oldest_write().is_some() {
            return;
        }
        while !self.backlog.needs_commit() && self.saver.inbox().is_empty() {
            metrics::journal_lag(Duration::ZERO);
            self.saver.has_work.notified().await;
        }
        let due = self.last_batch + INTENDED_LAG.saturating_sub(self.last_commit_took).max(SHORTEST_INTERVAL);
        let is_urgent = timeout_at(due, self.saver.urgent.notified()).await.is_ok();
        if is_urgent && self.last_was_urgent {
            sleep_until(due).await;
        }
        (self.last_batch, self.last_was_urgent) = (Instant::now(), is_urgent);
    }

    async fn save_round(&mut self) {
        let inbox = std::mem::take(&mut *self.saver.inbox());
        inbox.into_values().for_each(|unsaved| self.backlog.add(unsaved));
        let oldest = self.backlog.oldest_write().unwrap_or_else(Instant::now);
        let batch = self.backlog.take_batch();
        self.save(batch, oldest).await;
        self.last_commit_took = self.last_batch.elapsed();
        metrics::journal_lag(oldest.elapsed());
        for retry in self.backlog.take_due_retries() {
            self.save(vec![retry], Instant::now()).await;
        }
        metrics::rooms_unsaved(self.backlog.isolated_rooms());
    }

    /// A batch that fails is halved, again and again, until it is written or the rooms at fault stand alone.
    async fn save(&mut self, batch: Vec<Unsaved>, oldest: Instant) {
        let mut parts = vec![batch];
        while let Some(mut part) = parts.pop() {
            match self.committer.commit(&part).await {
                Ok(committed) => {
                    for unsaved in part {
                        self.backlog.note_saved(unsaved.room.ownership);
                        committed.report_to(unsaved);
                    }
                }
                Err(error) => {
                    self.wait_for_database(oldest).await;
                    if part.len() > 1 {
                        parts.extend([part.split_off(part.len() / 2), part]);
                    } else if let Some(unsaved) = part.pop() {
                        self.isolate(unsaved, &error);
                    }
                }
            }
            self.set_failing(self.backlog.isolated_rooms() >= TOO_MANY_ISOLATED);
        }
    }

    /// Returns once an empty batch can be committed.
    async fn wait_for_database(&self, oldest: Instant) {
        let mut has_failed = false;
        while let Err(error) = self.committer.commit(&[]).await {
            if !std::mem::replace(&mut has_failed, true) {
                tracing::error!(%error, "cannot write the journal; games go on, results wait");
            }
            self.set_failing(true);
            metrics::journal_lag(oldest.elapsed());
            sleep(INTENDED_LAG).await;
        }
        if has_failed {
            tracing::info!("the journal is being written again");
        }
    }

    fn isolate(&mut self, unsaved: Unsaved, error: &anyhow::Error) {
        let room = unsaved.room.ownership.code;
        // The first failure is mostly the database's own, just before it came back.
        if self.backlog.isolate(unsaved) == 2 {
            tracing::error!(%room, %error, "cannot write this room; it is retried apart from the others");
        }
    }

    /// Between two batches, where no write waits for it.
    async fn checkpoint_if_due(&mut self) {
        if self.last_checkpoint.elapsed() >= CHECKPOINT_INTERVAL {
            self.last_checkpoint = Instant::now();
            let _ = with_timeout(QUERY_TIMEOUT, self.committer.store.checkpoint()).await;
        }
    }

    fn set_failing(&self, is_failing: bool) {
        self.saver.failing.store(is_failing, Ordering::Relaxed);
    }
}
