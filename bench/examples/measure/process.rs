//! What Linux has counted for a process.

use std::fs::read_to_string;
use std::process::Command;

use anyhow::{Context, Result, ensure};

/// `/proc` counts time in hundredths of a second.
const MICROSECONDS_A_TICK: f64 = 1e4;

#[derive(Clone, Copy)]
pub(crate) struct Process(pub(crate) u32);

/// In microseconds.
#[derive(Clone, Copy, Default)]
pub(crate) struct Cpu {
    pub(crate) total: f64,
    pub(crate) kernel: f64,
}

impl Process {
    /// That of all its threads and child processes, living or not.
    pub(crate) fn cpu(self) -> Result<Cpu> {
        let stat = read_to_string(format!("/proc/{}/stat", self.0))?;
        // The name, in brackets, may have blanks in it. The times are fields 14 to 17.
        let times = stat.rsplit(')').next().unwrap_or_default().split_whitespace().skip(11).take(4);
        let times = times.map(|ticks| Ok(ticks.parse::<f64>()? * MICROSECONDS_A_TICK)).collect::<Result<Vec<_>>>()?;
        let mut cpu = Cpu { total: times.iter().sum(), kernel: times[1] + times[3] };
        for child in read_to_string(format!("/proc/{0}/task/{0}/children", self.0))?.split_whitespace() {
            // One that has just ended is counted next time, as its parent's.
            let child = Self(child.parse()?).cpu().unwrap_or_default();
            cpu = Cpu { total: cpu.total + child.total, kernel: cpu.kernel + child.kernel };
        }
        Ok(cpu)
    }

    pub(crate) fn resident_kib(self) -> Result<f64> {
        self.status("VmRSS:")
    }

    pub(crate) fn peak_resident_kib(self) -> Result<f64> {
        self.status("VmHWM:")
    }

    pub(crate) fn threads(self) -> Result<f64> {
        self.status("Threads:")
    }

    fn status(self, name: &str) -> Result<f64> {
        let status = read_to_string(format!("/proc/{}/status", self.0))?;
        let line = status.lines().find_map(|line| line.strip_prefix(name)).context("the process has ended")?;
        Ok(line.trim_end_matches("kB").trim().parse()?)
    }
}

/// Has this thread run only when the generator's others are idle, or its work would be in the delays that they measure.
pub(crate) fn give_way() -> Result<()> {
    let thread = std::fs::read_link("/proc/thread-self")?;
    let thread_id = thread.file_name().context("the thread has no id")?;
    ensure!(Command::new("chrt").args(["--idle", "--pid", "0"]).arg(thread_id).status()?.success(), "chrt failed");
    Ok(())
}
