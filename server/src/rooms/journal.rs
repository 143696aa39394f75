//! The one writer for all rooms. Moves are written behind, in batches; whoever needs a write to be durable waits for it.
//!
//! While the database is away, writes are merged room by room and retried. That is bounded: no room can be created or
//! woken meanwhile, none gets past the end of its current game, and a game's journal has a limit of its own.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use lianliankan_shared::Ms;
use lianliankan_shared::wire::Standing;
use tokio::sync::{Notify, mpsc, oneshot};
use tokio::time::{Instant, sleep_until, timeout_at};
use tokio_util::sync::CancellationToken;
use uuid::Uuid;

use crate::meters;
use crate::store::{Fate, PATIENCE, RoomWrite, Store, Tenure, Written, within};

/// This, plus the time that a commit takes, is how far a crash can set a game back.
const BATCH_INTERVAL: Duration = Duration::from_millis(150);
/// Deleting each game's events as it is put away would rewrite most of the journal's pages in every batch.
const TRIM_INTERVAL: Duration = Duration::from_secs(5);
/// More than a busy node produces during the `PATIENCE` for one commit. If it does fill, rooms wait.
const QUEUE_CAPACITY: usize = 1 << 17;

/// Resolves once a write is committed or fenced, with the standings if it finished a game.
pub(super) type Receipt = oneshot::Receiver<Option<Vec<Standing>>>;

/// A room, as the journal knows it.
pub(super) struct Author {
    pub(super) tenure: Tenure,
    /// Tells the room to stop. The journal cancels it on finding that the room is another node's.
    pub(super) stop: CancellationToken,
}

pub(super) struct Journal {
    queue: mpsc::Sender<Entry>,
    signals: Arc<Signals>,
}

#[derive(Default)]
struct Signals {
    urgent: Notify,
    failing: AtomicBool,
}

struct Entry {
    author: Arc<Author>,
    write: RoomWrite,
    receipt: Option<oneshot::Sender<Option<Vec<Standing>>>>,
}

impl Journal {
    pub(super) fn start(store: Store, node: Uuid, started: Instant) -> Self {
        let (queue, entries) = mpsc::channel(QUEUE_CAPACITY);
        let signals = Arc::new(Signals::default());
        tokio::spawn(Writer { store, node, started, signals: signals.clone(), batch: Batch::default() }.run(entries));
        Self { queue, signals }
    }

    pub(super) fn is_healthy(&self) -> bool {
        !self.signals.failing.load(Ordering::Relaxed)
    }

    pub(super) async fn write_behind(&self, author: &Arc<Author>, write: RoomWrite) {
        // The writer outlives every sender.
        let _ = self.queue.send(Entry { author: author.clone(), write, receipt: None }).await;
    }

    pub(super) async fn write_soon(&self, author: &Arc<Author>, write: RoomWrite) -> Receipt {
        let (sender, receipt) = oneshot::channel();
        let _ = self.queue.send(Entry { author: author.clone(), write, receipt: Some(sender) }).await;
        self.signals.urgent.notify_one();
        receipt
    }
}

struct Writer {
    store: Store,
    node: Uuid,
    started: Instant,
    signals: Arc<Signals>,
    batch: Batch,
}

#[derive(Default)]
struct Batch {
    writes: BTreeMap<Tenure, RoomWrite>,
    receipts: Vec<(Tenure, oneshot::Sender<Option<Vec<Standing>>>)>,
    /// Every room that is awake, and whether its clock is running. While any is, even an empty batch is written, to
    /// record the time.
    awake: HashMap<Tenure, (Arc<Author>, bool)>,
}

impl Writer {
    async fn run(mut self, mut entries: mpsc::Receiver<Entry>) {
        let (mut last_batch, mut written_to, mut was_urgent) = (Instant::now(), Instant::now(), false);
        let mut last_trim = Instant::now();
        loop {
            if self.batch.writes.is_empty() && !self.batch.awake.values().any(|&(_, is_running)| is_running) {
                meters::journal_lag(Duration::ZERO);
                let Some(first) = entries.recv().await else { return };
                written_to = Instant::now();
                self.batch.add(first);
            }
            // The queue is left alone meanwhile, so that a move wakes nothing here.
            let is_urgent = timeout_at(last_batch + BATCH_INTERVAL, self.signals.urgent.notified()).await.is_ok();
            // A lone result is written at once. A stream of them keeps to the interval, since commits are dear.
            if is_urgent && was_urgent {
                sleep_until(last_batch + BATCH_INTERVAL).await;
            }
            (last_batch, was_urgent) = (Instant::now(), is_urgent);
            for _ in 0..entries.len() {
                entries.try_recv().into_iter().for_each(|entry| self.batch.add(entry));
            }
            self.commit().await;
            meters::journal_lag(written_to.elapsed());
            if self.batch.writes.is_empty() {
                written_to = last_batch;
                if last_trim.elapsed() >= TRIM_INTERVAL {
                    last_trim = Instant::now();
                    // What is not deleted now is deleted next time, or with its room.
                    let _ = within(PATIENCE, self.store.trim_journals(self.node)).await;
                }
            }
        }
    }

    async fn commit(&mut self) {
        let uptime_ms = self.started.elapsed().as_millis() as Ms;
        let written = within(PATIENCE, self.store.write_rooms(self.node, uptime_ms, &self.batch.writes)).await;
        let was_failing = self.signals.failing.swap(written.is_err(), Ordering::Relaxed);
        match written {
            Ok(written) => {
                if was_failing {
                    tracing::info!("the journal is being written again");
                }
                self.batch.settle(written);
            }
            Err(error) if !was_failing => {
                tracing::error!(%error, "cannot write the journal; games go on, results wait")
            }
            Err(_) => {}
        }
    }
}

impl Batch {
    fn add(&mut self, Entry { author, write, receipt }: Entry) {
        let tenure = author.tenure;
        if write.fate != Fate::StayAwake {
            self.awake.remove(&tenure);
        } else if let Some(header) = &write.header {
            self.awake.insert(tenure, (author, header.has_running_clock()));
        }
        self.writes.entry(tenure).or_default().merge(write);
        self.receipts.extend(receipt.map(|receipt| (tenure, receipt)));
    }

    fn settle(&mut self, Written { mut standings, fenced }: Written) {
        self.writes.clear();
        for (author, _) in fenced.iter().filter_map(|tenure| self.awake.get(tenure)) {
            tracing::warn!(room = %author.tenure.code, "the room has been taken from this node");
            author.stop.cancel();
        }
        for (tenure, receipt) in self.receipts.drain(..) {
            let _ = receipt.send(standings.remove(&tenure));
        }
    }
}
