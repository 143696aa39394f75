//! Many duels at a steady pace, and what they cost.

use std::convert::Infallible;
use std::time::Duration;

use anyhow::Result;
use futures_util::{StreamExt, TryStreamExt, stream};
use reqwest::Client;
use tokio::sync::mpsc;
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep};

use crate::Plan;
use crate::duel::{Duel, MOVES_A_GAME};
use crate::figures::{milliseconds, quantile};
use crate::process::{Cpu, Process};
use crate::protocol::game::Room;
use crate::protocol::http;

const ROOMS_OPENED_AT_ONCE: usize = 16;
/// Long enough for Node to compile its hot code.
pub(crate) const WARM_UP: Duration = Duration::from_secs(5);

/// The duels go on until it is dropped.
pub(crate) struct Load {
    plan: Plan,
    duels: JoinSet<Result<Infallible>>,
    latencies: mpsc::UnboundedReceiver<Duration>,
}

pub(crate) struct Window<const N: usize> {
    pub(crate) moves_a_second: f64,
    pub(crate) cpu_a_move: [Cpu; N],
    pub(crate) p50_ms: f64,
    pub(crate) p99_ms: f64,
}

impl Load {
    pub(crate) async fn start(plan: Plan, open: impl AsyncFn(&Client) -> Result<Duel>) -> Result<Self> {
        let http = http()?;
        let open_midway = async |room| {
            let mut duel = open(&http).await?;
            // Otherwise all the games would end in the same second.
            for _ in 0..room % MOVES_A_GAME {
                duel.move_now().await?;
            }
            anyhow::Ok(duel)
        };
        let mut opened = stream::iter(0..plan.rooms()).map(open_midway).buffer_unordered(ROOMS_OPENED_AT_ONCE);
        let (report, latencies) = mpsc::unbounded_channel();
        let mut duels = JoinSet::new();
        while let Some(duel) = opened.try_next().await? {
            duels.spawn(keep_playing(duel, plan.pause(), report.clone()));
        }
        Ok(Self { plan, duels, latencies })
    }

    /// Real duels on the game's server.
    pub(crate) async fn of_games(plan: Plan, address: &str) -> Result<Self> {
        Self::start(plan, async |http| Ok(Room::duel(http, address).await?.seat_two(http, address).await?.into())).await
    }

    /// Fails if any duel has lost an event, a move or a socket since the start.
    pub(crate) async fn measure<const N: usize>(&mut self, processes: [Process; N]) -> Result<Window<N>> {
        sleep(WARM_UP).await;
        self.take_latencies();
        let (start, before) = (Instant::now(), processes.map(Process::cpu));
        sleep(Duration::from_secs(self.plan.seconds)).await;
        let (elapsed, after) = (start.elapsed(), processes.map(Process::cpu));
        let mut latencies = self.take_latencies();
        if let Some(ended) = self.duels.try_join_next() {
            ended??;
        }
        let moves = latencies.len() as f64;
        let mut cpu_a_move = [Cpu::default(); N];
        for ((cpu, before), after) in cpu_a_move.iter_mut().zip(before).zip(after) {
            let (before, after) = (before?, after?);
            *cpu = Cpu { total: (after.total - before.total) / moves, kernel: (after.kernel - before.kernel) / moves };
        }
        Ok(Window {
            moves_a_second: moves / elapsed.as_secs_f64(),
            cpu_a_move,
            p50_ms: quantile(&mut latencies, 0.5),
            p99_ms: quantile(&mut latencies, 0.99),
        })
    }

    /// Hangs up, so that the next measurement starts on a quiet core.
    pub(crate) async fn stop(mut self) {
        self.duels.shutdown().await;
    }

    fn take_latencies(&mut self) -> Vec<f64> {
        std::iter::from_fn(|| self.latencies.try_recv().ok()).map(milliseconds).collect()
    }
}

/// A late move does not put off the next, so a slow server gets no lighter load.
pub(crate) async fn keep_playing(
    mut duel: Duel,
    pause: Duration,
    report: mpsc::UnboundedSender<Duration>,
) -> Result<Infallible> {
    let mut due = Instant::now() + pause.mul_f64(rand::random());
    loop {
        report.send(duel.move_at(due).await?)?;
        due += pause;
    }
}
