//! The programs that are measured. Each runs on core 0, on a free port of 127.0.0.1, and is killed when dropped.

use std::ffi::OsStr;
use std::process::Stdio;

use anyhow::{Context, Result};
use tokio::io::{AsyncBufReadExt, AsyncRead, BufReader};
use tokio::process::{Child, Command};

use crate::database::Database;
use crate::process::Process;

pub(crate) struct Server {
    /// `HOST:PORT`.
    pub(crate) address: String,
    pub(crate) process: Process,
    child: Child,
}

impl Server {
    /// With no limits on rates.
    pub(crate) async fn lianliankan(database: &Database, flags: &[&str]) -> Result<Self> {
        Self::with_limits(database, &[&["--no-rate-limit"], flags].concat()).await
    }

    pub(crate) async fn with_limits(database: &Database, flags: &[&str]) -> Result<Self> {
        let built = std::env::current_exe()?.with_file_name("../lianliankan");
        let mut command = pinned(std::env::var_os("LIANLIANKAN_BIN").unwrap_or(built.into()));
        command.args(["--listen", "127.0.0.1:0", "--database-url", &database.url, "--log", "error"]);
        Self::start(command.env("LIANLIANKAN_COUNTDOWN_MS", "0").args(["--min-pair-ms", "0"]).args(flags)).await
    }

    /// Kills it, and waits until it has gone.
    pub(crate) async fn kill(mut self) -> Result<()> {
        Ok(self.child.kill().await?)
    }

    pub(crate) async fn relay() -> Result<Self> {
        Self::start(&mut pinned(std::env::current_exe()?.with_file_name("relay"))).await
    }

    pub(crate) async fn colyseus(flags: &[&str]) -> Result<Self> {
        let room = concat!(env!("CARGO_MANIFEST_DIR"), "/colyseus/target/room.js");
        Self::start(pinned("node").env("NODE_ENV", "production").arg(room).args(flags)).await
    }

    pub(crate) async fn nats() -> Result<Self> {
        let mut child =
            pinned("nats-server").args(["--addr", "127.0.0.1", "--port", "-1"]).stderr(Stdio::piped()).spawn()?;
        let address = announced(child.stderr.as_mut(), "Listening for client connections on ").await?;
        Self::at(address, child)
    }

    async fn start(command: &mut Command) -> Result<Self> {
        let mut child = command.stdout(Stdio::piped()).spawn()?;
        let address = announced(child.stdout.as_mut(), "listening on http://").await?;
        Self::at(address, child)
    }

    fn at(address: String, child: Child) -> Result<Self> {
        Ok(Self { address, process: Process(child.id().context("the server has ended")?), child })
    }
}

fn pinned(program: impl AsRef<OsStr>) -> Command {
    let mut command = Command::new("taskset");
    command.args(["-c", "0"]).arg(program).kill_on_drop(true);
    command
}

/// What follows `words` in the first line that has them.
async fn announced(output: Option<impl AsyncRead + Unpin>, words: &str) -> Result<String> {
    let mut lines = BufReader::new(output.context("the output is not piped")?).lines();
    loop {
        let line = lines.next_line().await?.context("the server ended before it listened")?;
        if let Some((_, address)) = line.split_once(words) {
            return Ok(address.to_owned());
        }
    }
}
