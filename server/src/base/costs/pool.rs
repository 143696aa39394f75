//! Thread pools for work that is too long for the async workers.
//!
//! Each running job has a thread of its own, so the system shares the cores fairly between jobs. Each client runs one
//! job at a time, so a client with many jobs delays only itself.

use std::time::Duration;
use std::{panic, thread};

use cpu_time::ThreadTime;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::task::block_in_place;

use super::CostAccount;

/// Each pool has more threads than one address can use.
static GAME_THREADS: Semaphore = Semaphore::const_new(8);
static HEAVY_THREADS: Semaphore = Semaphore::const_new(4);
/// For those two pools, and for files and name lookups. Without a limit, tokio starts a thread for each of a rush of short
/// jobs, because the threads that it started earlier have not had a turn yet.
pub(crate) const MAX_THREADS: usize = 20;
const BRIEF_JOB: Duration = Duration::from_micros(400);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum ThreadPool {
    /// For a job that always ends in about a millisecond, such as a standard deal. A thread for every such job would
    /// double a busy server's memory.
    AsyncWorkers,
    /// For longer jobs that play needs, such as a hint.
    Game,
    /// For searches on outsize boards, pictures and long replies. No ordinary game waits for these.
    Heavy,
}

/// A client's right to run one job.
pub(crate) struct WorkPermit {
    owner: CostAccount,
    _permit: Option<OwnedSemaphorePermit>,
}

impl CostAccount {
    /// Waits for the client's earlier jobs.
    pub(crate) async fn work_permit(&self) -> WorkPermit {
        let permit = match &self.0 {
            Some([client, _]) => client.jobs.clone().acquire_owned().await.ok(),
            None => None,
        };
        WorkPermit { owner: self.clone(), _permit: permit }
    }

    /// Runs `job` with this client's permit, and charges it to this client.
    pub(crate) async fn work<T: Send>(&self, pool: ThreadPool, job: impl FnOnce() -> T + Send) -> T {
        self.work_permit().await.run(pool, job).await
    }
}

impl WorkPermit {
    pub(crate) async fn run<T: Send>(self, pool: ThreadPool, job: impl FnOnce() -> T + Send) -> T {
        let cost_account = self.owner.clone();
        self.run_for(&cost_account, pool, job).await
    }

    /// Charges the job's CPU time to `cost_account`. Unlike wall time, it does not grow when the server is busy.
    pub(crate) async fn run_for<T: Send>(
        self,
        cost_account: &CostAccount,
        pool: ThreadPool,
        job: impl FnOnce() -> T + Send,
    ) -> T {
        if pool == ThreadPool::AsyncWorkers {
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
            cost_account.balances().for_each(|balance| balance.working.charge(cost));
            outcome
        };
        if pool == ThreadPool::Game {
            let _thread = GAME_THREADS.acquire().await;
            block_in_place(charged_job)
        } else {
            let _thread = HEAVY_THREADS.acquire().await;
            block_in_place(|| in_background(charged_job))
        }
    }
}

/// Runs `job` at a lower priority, which only Linux sets per thread. It takes a new thread, because a thread cannot
/// raise its priority again.
fn in_background<T: Send>(job: impl FnOnce() -> T + Send) -> T {
    let giving_way = || {
        // A third of a worker's share of a busy core. With much less, a busy server would never get round to it.
        #[cfg(target_os = "linux")]
        let _ = rustix::process::nice(5);
        job()
    };
    thread::scope(|scope| scope.spawn(giving_way).join()).unwrap_or_else(|cause| panic::resume_unwind(cause))
}

#[cfg(test)]
mod tests {
    use std::net::{IpAddr, Ipv4Addr};
    use std::sync::mpsc;

    use tokio::sync::oneshot;
    use tokio::task::JoinHandle;

    use super::super::Ledger;
    use super::*;

    /// Starts a job that runs until the returned sender is dropped. The receiver tells when it has begun.
    fn endless_job(
        account: CostAccount,
        pool: ThreadPool,
    ) -> (oneshot::Receiver<()>, mpsc::Sender<()>, JoinHandle<()>) {
        let ((begin, has_begun), (end, has_ended)) = (oneshot::channel(), mpsc::channel());
        let job = move || {
            let _ = begin.send(());
            let _ = has_ended.recv();
        };
        (has_begun, end, tokio::spawn(async move { account.work(pool, job).await }))
    }

    #[tokio::test(flavor = "multi_thread", worker_threads = 1)]
    async fn a_clients_jobs_hold_up_neither_its_neighbours_nor_the_async_workers() {
        let (ledger, address) = (Ledger::new(true), Some(IpAddr::from(Ipv4Addr::LOCALHOST).into()));
        for pool in [ThreadPool::Game, ThreadPool::Heavy] {
            let (greedy, neighbour) = (ledger.cost_account(address, Some(1)), ledger.cost_account(address, Some(2)));
            let (has_begun, end, _) = endless_job(greedy.clone(), pool);
            has_begun.await.unwrap();
            let mut queued: Vec<_> = (0..20).map(|_| endless_job(greedy.clone(), pool)).collect();

            let on_the_worker = tokio::spawn(async move { neighbour.work(pool, || "done").await });
            let answer = tokio::time::timeout(Duration::from_secs(60), on_the_worker).await;
            assert_eq!(answer.expect("the neighbour is held up").unwrap(), "done");
            assert!(queued.iter_mut().all(|(has_begun, ..)| has_begun.try_recv().is_err()), "{pool:?}");

            drop(end);
            let jobs: Vec<_> = queued.into_iter().map(|(.., job)| job).collect();
            futures_util::future::try_join_all(jobs).await.unwrap();
        }
    }
}
