//! The server, as its operator sees it.

mod access;
mod acts;
mod archive;
mod console;
mod erasure;
mod expiry;
mod guests;
mod last_admin;
mod members;
mod moderation;
mod monitoring;
mod rivals;
mod settings;
mod sign_on;
mod site;
mod start_up;
mod suspension;
mod time_zone;

use std::process::Stdio;

use crate::support::{Database, Server, in_time};
use tokio::io::AsyncWriteExt;

/// Runs the program to its end. Returns its standard output or, if it failed, all that it printed.
async fn run(database: &Database, arguments: &[&str], input: &str) -> Result<String, String> {
    let mut command = Server::command(database);
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut process = command.spawn().unwrap();
    // It may give up before it has read everything.
    let _ = process.stdin.take().unwrap().write_all(input.as_bytes()).await;
    let output = in_time("the program to exit", process.wait_with_output()).await.unwrap();
    let [out, errors] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    if output.status.success() { Ok(out) } else { Err(out + &errors) }
}

#[track_caller]
fn assert_fails_with(outcome: Result<String, String>, cause: &str) {
    let printed = outcome.expect_err(cause);
    assert!(printed.contains(cause), "{printed}");
}
