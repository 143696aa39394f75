//! PostgreSQL and NATS servers that a test can stop and start.

use std::net::{Ipv4Addr, TcpListener};
use std::process::Stdio;

use tempfile::TempDir;
use tokio::net::TcpStream;
use tokio::process::{Child, Command};

use super::{Database, eventually};

const POSTGRES_SCRIPT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../.ci/postgres");

pub(crate) struct Postgres {
    pub(crate) folder: TempDir,
    pub(crate) port: u16,
}

pub(crate) struct Nats {
    pub(crate) port: u16,
    process: Child,
}

/// Below the range from which the system hands out ports, so that it is still free after a restart.
pub(crate) fn spare_port() -> u16 {
    let ports = std::iter::repeat_with(|| rand::random_range(15_000..30_000));
    ports.take(100).find(|&port| TcpListener::bind((Ipv4Addr::LOCALHOST, port)).is_ok()).unwrap()
}

impl Postgres {
    pub(crate) async fn new() -> Self {
        let postgres = Self { folder: TempDir::new().unwrap(), port: spare_port() };
        postgres.start().await;
        postgres
    }

    pub(crate) async fn database(&self) -> Database {
        Database::postgres(&format!("postgres://postgres@127.0.0.1:{}", self.port)).await
    }

    pub(crate) async fn start(&self) {
        assert!(Command::from(self.script("start")).status().await.unwrap().success());
    }

    pub(crate) async fn stop(&self) {
        assert!(Command::from(self.script("stop")).status().await.unwrap().success());
    }

    fn script(&self, action: &str) -> std::process::Command {
        let mut script = std::process::Command::new(POSTGRES_SCRIPT);
        script.arg(action).arg(self.folder.path()).arg(self.port.to_string());
        script
    }
}

impl Drop for Postgres {
    fn drop(&mut self) {
        let _ = self.script("stop").status();
    }
}

impl Nats {
    pub(crate) async fn new() -> Self {
        Self::on(spare_port()).await
    }

    pub(crate) async fn on(port: u16) -> Self {
        Self::with_flags(port, &[]).await
    }

    /// One that asks for credentials, or for TLS.
    pub(crate) async fn guarded_by(flags: &[&str]) -> Self {
        Self::with_flags(spare_port(), flags).await
    }

    async fn with_flags(port: u16, flags: &[&str]) -> Self {
        let mut command = Command::new("nats-server");
        command.args(flags);
        command.args(["--addr", "127.0.0.1", "--port", &port.to_string()]).stderr(Stdio::null()).kill_on_drop(true);
        let process = command.spawn().expect("nats-server is not on PATH");
        eventually("NATS to start", async || TcpStream::connect((Ipv4Addr::LOCALHOST, port)).await.is_ok()).await;
        Self { port, process }
    }

    pub(crate) fn url(&self) -> String {
        format!("nats://127.0.0.1:{}", self.port)
    }

    pub(crate) async fn kill(&mut self) {
        self.process.kill().await.unwrap();
    }
}
