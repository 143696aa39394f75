//! Saves all rooms. Moves are written behind, in batches; whoever needs a write to be durable waits for it.
//!
//! While the database is away, writes are merged room by room and retried. That is bounded: no room can be created or
//! woken meanwhile, none gets past the end of its current game, and a game's journal has a limit of its own.

mod batch;
mod results;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use lianliankan_shared::wire::Standing;
use tokio::sync::{Notify, mpsc, oneshot};
use tokio::time::{Instant, sleep_until, timeout_at};
use tokio_util::sync::CancellationToken;
use uuid::Uuid;

use super::Hooks;
use crate::base::{UptimeClock, metrics};
use crate::store::{Ownership, QUERY_TIMEOUT, RoomWrite, Store, with_timeout};
use batch::Batch;

/// This, plus the time that a commit takes, is how far a crash can set a game back.
const BATCH_INTERVAL: Duration = Duration::from_millis(150);
/// Deleting each game's events as it is put away would rewrite most of the journal's pages in every batch.
const TRIM_INTERVAL: Duration = Duration::from_secs(5);
/// More than a busy node produces during the `QUERY_TIMEOUT` for one commit. If it does fill, rooms wait.
const QUEUE_CAPACITY: usize = 1 << 17;

/// Resolves once a write is committed or fenced, with the standings if it finished a game.
pub(super) type Receipt = oneshot::Receiver<Option<Vec<Standing>>>;

/// A room that this node has taken.
pub(super) struct OwnedRoom {
    pub(super) ownership: Ownership,
    /// Tells the room to stop. The saver cancels it on finding that the room is another node's.
    pub(super) stop: CancellationToken,
}

pub(super) struct Saver {
    queue: mpsc::Sender<QueuedWrite>,
    signals: Arc<Signals>,
}

#[derive(Default)]
struct Signals {
    urgent: Notify,
    failing: AtomicBool,
}

struct QueuedWrite {
    room: Arc<OwnedRoom>,
    write: RoomWrite,
    receipt: Option<oneshot::Sender<Option<Vec<Standing>>>>,
}

impl Saver {
    pub(super) fn start(store: Store, hooks: Arc<Hooks>, node: Uuid, clock: UptimeClock) -> Self {
        let (queue, queued) = mpsc::channel(QUEUE_CAPACITY);
        let (signals, now) = (Arc::new(Signals::default()), Instant::now());
        let task = SaverTask {
            store,
            hooks,
            node,
            clock,
            signals: signals.clone(),
            batch: Batch::default(),
            last_batch: now,
            last_was_urgent: false,
            last_trim: now,
        };
        tokio::spawn(task.run(queued));
        Self { queue, signals }
    }

    pub(super) fn is_healthy(&self) -> bool {
        !self.signals.failing.load(Ordering::Relaxed)
    }

    pub(super) async fn write_behind(&self, room: &Arc<OwnedRoom>, write: RoomWrite) {
        // The task outlives every sender.
        let _ = self.queue.send(QueuedWrite { room: room.clone(), write, receipt: None }).await;
    }

    pub(super) async fn write_soon(&self, room: &Arc<OwnedRoom>, write: RoomWrite) -> Receipt {
        let (sender, receipt) = oneshot::channel();
        let _ = self.queue.send(QueuedWrite { room: room.clone(), write, receipt: Some(sender) }).await;
        self.signals.urgent.notify_one();
        receipt
    }
}

struct SaverTask {
    store: Store,
    hooks: Arc<Hooks>,
    node: Uuid,
    clock: UptimeClock,
    signals: Arc<Signals>,
    batch: Batch,
    last_batch: Instant,
    last_was_urgent: bool,
    last_trim: Instant,
}

impl SaverTask {
    async fn run(mut self, mut queued: mpsc::Receiver<QueuedWrite>) {
        let mut saved_up_to = Instant::now();
        loop {
            if !self.batch.needs_commit() {
                metrics::journal_lag(Duration::ZERO);
                let Some(first) = queued.recv().await else { return };
                saved_up_to = Instant::now();
                self.batch.add(first);
            }
            // The queue is left alone meanwhile, so that a move wakes nothing here.
            self.wait_until_due().await;
            for _ in 0..queued.len() {
                queued.try_recv().into_iter().for_each(|write| self.batch.add(write));
            }
            self.commit().await;
            metrics::journal_lag(saved_up_to.elapsed());
            if self.batch.is_empty() {
                saved_up_to = self.last_batch;
                self.trim_if_due().await;
            }
        }
    }

    /// A lone result is written at once. A stream of them keeps to the interval, since commits are dear.
    async fn wait_until_due(&mut self) {
        let due = self.last_batch + BATCH_INTERVAL;
        let is_urgent = timeout_at(due, self.signals.urgent.notified()).await.is_ok();
        if is_urgent && self.last_was_urgent {
            sleep_until(due).await;
        }
        (self.last_batch, self.last_was_urgent) = (Instant::now(), is_urgent);
    }

    async fn commit(&mut self) {
        let commit = self.batch.commit(&self.store, &self.hooks.results, self.node, self.clock.now());
        let committed = with_timeout(QUERY_TIMEOUT, commit).await;
        let was_failing = self.signals.failing.swap(committed.is_err(), Ordering::Relaxed);
        match committed {
            Ok(committed) => {
                if was_failing {
                    tracing::info!("the journal is being written again");
                }
                self.batch.settle(committed);
            }
            Err(error) if !was_failing => {
                tracing::error!(%error, "cannot write the journal; games go on, results wait")
            }
            Err(_) => {}
        }
    }

    async fn trim_if_due(&mut self) {
        if self.last_trim.elapsed() >= TRIM_INTERVAL {
            self.last_trim = Instant::now();
            // What is not deleted now is deleted next time, or with its room.
            let _ = with_timeout(QUERY_TIMEOUT, self.store.trim_journals(self.node)).await;
        }
    }
}
