//! Work that is too long to be done whenever it is asked for. Each job has a thread to itself, so the system shares the
//! cores between those that run; and each client has one job at a time, so those that wait take turns by client.

use std::time::Duration;
use std::{panic, thread};

use cpu_time::ThreadTime;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::task::block_in_place;

use super::Payer;

/// Each has room for more jobs than one address can have.
static GAME_THREADS: Semaphore = Semaphore::const_new(8);
static HEAVY_THREADS: Semaphore = Semaphore::const_new(4);
const BRIEF_JOB: Duration = Duration::from_micros(400);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Lane {
    /// Sure to be over in about a millisecond, such as a standard deal. It stays on its async worker, at its client's
    /// pace: a thread for every such job would double a busy server's memory.
    Brief,
    /// What play needs, and what may take longer, such as a hint.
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
    pub(crate) async fn work<T: Send>(&self, lane: Lane, job: impl FnOnce() -> T + Send) -> T {
        self.turn().await.run(lane, job).await
    }
}

impl Turn {
    pub(crate) async fn run<T: Send>(self, lane: Lane, job: impl FnOnce() -> T + Send) -> T {
        let payer = self.owner.clone();
        self.run_for(&payer, lane, job).await
    }

    /// Charges `payer` for the time that a core spent on it, which does not grow when the server is busy.
    pub(crate) async fn run_for<T: Send>(self, payer: &Payer, lane: Lane, job: impl FnOnce() -> T + Send) -> T {
        if lane == Lane::Brief {
            self.owner.keep_pace().await;
            self.owner.charge_serving(BRIEF_JOB);
            return job();
        }
        let _among_neighbours = match &self.owner.0 {
            Some([_, address]) => address.jobs.acquire().await.ok(),
            None => None,
        };
        let charged_job = || {
            let start = ThreadTime::now();
            let outcome = job();
            let cost = start.elapsed().as_secs_f64();
            payer.accounts().for_each(|account| account.working.charge(cost));
            outcome
        };
        if lane == Lane::Game {
            let _thread = GAME_THREADS.acquire().await;
            block_in_place(charged_job)
        } else {
            let _thread = HEAVY_THREADS.acquire().await;
            block_in_place(|| in_background(charged_job))
        }
    }
}

/// On a new thread, since one that has given up its priority cannot have it back. Only on Linux is that a thread's own.
fn in_background<T: Send>(job: impl FnOnce() -> T + Send) -> T {
    let giving_way = || {
        // A third of a worker's share of a busy core. With much less, a busy server would never get round to it.
        #[cfg(target_os = "linux")]
        let _ = rustix::process::nice(5);
        job()
    };
    thread::scope(|scope| scope.spawn(giving_way).join()).unwrap_or_else(|cause| panic::resume_unwind(cause))
}
