//! The server among the real programs that the manual names, each set up from the manual or the compose file.
//! A test that needs one of them installed is ignored unless asked for.

mod balancer;
mod compose;
mod cookie;
mod files;
mod image;
mod libpq;
mod pooler;
mod tls;

use std::net::Ipv4Addr;
use std::path::Path;
use std::process::Stdio;

use crate::support::{Database, Server, eventually, in_time};
use tokio::net::TcpStream;
use tokio::process::{Child, Command};

const REPOSITORY: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/..");

/// The manual's block of code that has these words in it, without its first line, which names the language.
fn documented(words: &str) -> &'static str {
    let mut blocks = include_str!("../../../docs/hosting.md").split("```").skip(1).step_by(2);
    blocks.find(|block| block.contains(words)).unwrap().split_once('\n').unwrap().1
}

async fn sh(folder: &Path, script: &str) {
    let output = Command::new("sh").args(["-ec", script]).current_dir(folder).output().await.unwrap();
    assert!(output.status.success(), "{output:?}");
}

/// It is killed when dropped.
async fn listening_on(port: u16, command: &mut Command) -> Child {
    let mut process = command.stdout(Stdio::null()).stderr(Stdio::null()).kill_on_drop(true).spawn().unwrap();
    eventually("the program to listen", async || {
        assert!(process.try_wait().unwrap().is_none(), "{command:?} stopped");
        TcpStream::connect((Ipv4Addr::LOCALHOST, port)).await.is_ok()
    })
    .await;
    process
}

/// What a server prints as it gives up.
async fn complaint(database: &Database, flags: &[&str]) -> String {
    let output = in_time("the server to give up", Server::command(database).args(flags).output()).await.unwrap();
    assert!(!output.status.success());
    String::from_utf8(output.stderr).unwrap()
}

fn with_url(database: &Database, change: impl FnOnce(&str) -> String) -> Database {
    let mut changed = database.clone();
    changed.url = change(&database.url);
    changed
}
