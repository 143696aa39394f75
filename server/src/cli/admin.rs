//! The operator's work on the database. It touches no node or live room, so it can run beside a server.

use std::fs::File;
use std::io::{BufReader, BufWriter, stdin, stdout};
use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow, bail, ensure};
use atomic_write_file::AtomicWriteFile;
use chrono::SecondsFormat;
use futures_util::TryFutureExt;
use uuid::Uuid;

use super::signals::stop_requested;
use crate::features::leaderboards::Leaderboard;
use crate::features::{audit, leaderboards, players};
use crate::store::{FlaggedRun, Role, ServerLock, Store};

const MAX_FLAGGED_RUNS: i64 = 10_000;

#[derive(Debug, clap::Subcommand)]
pub(super) enum AdminCommand {
    /// Writes everything in the database, as of one moment. The server can keep running.
    Export {
        /// A new file [default: standard output]
        file: Option<PathBuf>,
    },
    /// Fills an empty database of either kind from an export, all or nothing.
    Import {
        /// [default: standard input]
        file: Option<PathBuf>,
    },
    /// Erases a player, with their runs, ratings and progress.
    RemovePlayer {
        /// The end of their profile's address, /players/ID.
        id: Uuid,
    },
    /// Deletes a ranked or flagged run. Its player's next best takes its place.
    RemoveRun {
        /// The end of its replay's address, /games/ID.
        id: Uuid,
    },
    /// Lists the runs that look scripted, newest first: id, end, board, time in ms, player's id and name.
    FlaggedRuns,
    /// Ranks a flagged run, in every period in which it was played.
    ClearRun {
        /// The end of its replay's address, /games/ID.
        id: Uuid,
    },
    /// Rechecks every ranked run from its events, and the rankings from the runs. Fails if anything is wrong.
    Audit,
}

pub(super) async fn run(command: AdminCommand, database_url: &str) -> anyhow::Result<()> {
    let opened = match command {
        // It migrates, which it must not do under a running server.
        AdminCommand::Import { .. } => {
            let open = async |lock| Ok((Some(lock), Store::open(database_url).await?));
            ServerLock::take(database_url, Role::Alone).and_then(open).await
        }
        _ => Store::open_existing(database_url).await.map(|store| (None, store)),
    };
    let (_lock, store) = opened.context("cannot open the database; check --database-url")?;
    store.expect_slow_statements();
    let outcome = carry_out(command, &store).await;
    store.close().await;
    // Standard output is for the export and the findings.
    outcome.map(|summary| eprintln!("{summary}"))
}

async fn carry_out(command: AdminCommand, store: &Store) -> anyhow::Result<String> {
    Ok(match command {
        AdminCommand::Export { file } => {
            let rows = match file {
                Some(path) => export_to(&path, store).await.with_context(|| format!("cannot export to {path:?}"))?,
                None => store.export(BufWriter::new(stdout())).await?,
            };
            format!("exported {rows} rows")
        }
        AdminCommand::Import { file } => {
            let file = file.map(|path| File::open(&path).with_context(|| format!("cannot read {path:?}")));
            let rows = match file.transpose()? {
                Some(file) => store.import(BufReader::new(file)).await,
                None => store.import(stdin().lock()).await,
            };
            format!("imported {} rows", rows.context("nothing was imported")?)
        }
        AdminCommand::RemovePlayer { id } => {
            ensure!(players::erase(store, id).await?, "there is no player {id}");
            format!("removed player {id}")
        }
        AdminCommand::RemoveRun { id } => {
            ensure!(leaderboards::remove_run(store, id).await?, "there is no ranked run {id}");
            format!("removed run {id}")
        }
        AdminCommand::FlaggedRuns => {
            let runs = store.flagged_runs(MAX_FLAGGED_RUNS).await?;
            runs.iter().for_each(print_flagged);
            format!("flagged runs listed: {}", runs.len())
        }
        AdminCommand::ClearRun { id } => {
            ensure!(leaderboards::clear_run(store, id).await?, "there is no flagged run {id}");
            format!("cleared run {id}")
        }
        AdminCommand::Audit => {
            let mut findings = 0;
            let report = |finding| {
                findings += 1;
                println!("{finding}");
            };
            let checked = audit::audit(store, report).await?;
            let summary = format!("ranked runs checked: {checked}; findings: {findings}");
            ensure!(findings == 0, summary);
            summary
        }
    })
}

fn print_flagged(FlaggedRun { game_id, finished_at, player, settings, outcome }: &FlaggedRun) {
    let board = Leaderboard::of(settings).map_or("", Leaderboard::name);
    let (end, time_ms) = (finished_at.to_rfc3339_opts(SecondsFormat::Secs, true), outcome.time_ms.unwrap_or(0));
    println!("{game_id}\t{end}\t{board}\t{time_ms}\t{}\t{}", player.id, player.name);
}

/// The file appears whole or not at all, replaces nothing, and only its owner can read it. On Linux it has no name
/// until then, so not even a kill leaves a part of it behind.
async fn export_to(path: &Path, store: &Store) -> anyhow::Result<u64> {
    let check_is_new = || path.symlink_metadata().map_or(Ok(()), |_| Err(anyhow!("the file exists")));
    check_is_new()?;
    let mut options = AtomicWriteFile::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    let (interrupted, mut file) = (stop_requested()?, options.open(path)?);
    let rows = tokio::select! {
        rows = store.export(BufWriter::new(&mut file)) => rows?,
        () = interrupted => bail!("interrupted"),
    };
    check_is_new()?;
    file.commit()?;
    Ok(rows)
}
