//! Work that is too long for the async workers. Each job has a thread to itself, so the system shares the cores between
//! those that run; and each client has one job at a time, so those that wait take turns by client.

use cpu_time::ThreadTime;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::Payer;

/// Each has room for more jobs than one address can have.
static GAME_THREADS: Semaphore = Semaphore::const_new(8);
static HEAVY_THREADS: Semaphore = Semaphore::const_new(4);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Lane {
    /// What play needs, such as a deal or a hint. It mostly takes under a millisecond.
    Game,
    /// Searches on outsize boards, pictures and long replies. No ordinary game waits for these.
    Heavy,
}

/// A client's right to have a job under way.
pub(crate) struct Turn {
    owner: Payer,
    _permit: Option<OwnedSemaphorePermit>,
}

impl Payer {
    /// Waits for the client's earlier jobs.
    pub(crate) async fn turn(&self) -> Turn {
        let permit = match &self.0 {
            Some([client, _]) => client.jobs.clone().acquire_owned().await.ok(),
            None => None,
        };
        Turn { owner: self.clone(), _permit: permit }
    }

    /// Runs `job` in its own turn, at its own cost.
    pub(crate) async fn work<T>(&self, lane: Lane, job: impl FnOnce() -> T) -> T {
        self.turn().await.run(lane, job).await
    }
}

impl Turn {
    pub(crate) async fn run<T>(self, lane: Lane, job: impl FnOnce() -> T) -> T {
        let payer = self.owner.clone();
        self.run_for(&payer, lane, job).await
    }

    /// Charges `payer` for the time that a core spent on it, which does not grow when the server is busy.
    pub(crate) async fn run_for<T>(self, payer: &Payer, lane: Lane, job: impl FnOnce() -> T) -> T {
        let _among_neighbours = match &self.owner.0 {
            Some([_, address]) => address.jobs.acquire().await.ok(),
            None => None,
        };
        let threads = if lane == Lane::Game { &GAME_THREADS } else { &HEAVY_THREADS };
        let _thread = threads.acquire().await;
        tokio::task::block_in_place(|| {
            let start = ThreadTime::now();
            let outcome = job();
            let cost = start.elapsed().as_secs_f64();
            payer.accounts().for_each(|account| account.working.charge(cost));
            outcome
        })
    }
}
