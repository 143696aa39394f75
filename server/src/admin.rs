//! The operator's work on the database. It touches no node or live room, so it can run beside a server.

use std::fs::File;
use std::io::{BufReader, BufWriter, stdin, stdout};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, ensure};
use futures_util::TryFutureExt;
use tempfile::NamedTempFile;
use uuid::Uuid;

use crate::store::{Claim, Role, SWEEP_PATIENCE, Store, within};

const GUEST_SWEEP_INTERVAL: Duration = Duration::from_secs(60 * 60);

#[derive(Debug, clap::Subcommand)]
pub(crate) enum Task {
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
    /// Deletes a ranked run. Its player's next best takes its place.
    RemoveRun {
        /// The end of its replay's address, /games/ID.
        id: Uuid,
    },
    /// Rechecks every ranked run from its events, and the rankings from the runs. Fails if anything is wrong.
    Audit,
}

pub(crate) async fn run(task: Task, database_url: &str) -> anyhow::Result<()> {
    let store = match task {
        // It migrates, which it must not do under a running server.
        Task::Import { .. } => {
            Claim::take(database_url, Role::Alone).and_then(async |_claim| Store::open(database_url).await).await
        }
        _ => Store::open_existing(database_url).await,
    };
    let store = store.context("cannot open the database; check --database-url")?;
    let outcome = carry_out(task, &store).await;
    store.close().await;
    // Standard output is for the export and the findings.
    outcome.map(|summary| eprintln!("{summary}"))
}

async fn carry_out(task: Task, store: &Store) -> anyhow::Result<String> {
    Ok(match task {
        Task::Export { file } => {
            let rows = match file {
                Some(path) => export_to(&path, store).await.with_context(|| format!("cannot export to {path:?}"))?,
                None => store.export(BufWriter::new(stdout())).await?,
            };
            format!("exported {rows} rows")
        }
        Task::Import { file } => {
            let file = file.map(|path| File::open(&path).with_context(|| format!("cannot read {path:?}")));
            let rows = match file.transpose()? {
                Some(file) => store.import(BufReader::new(file)).await,
                None => store.import(stdin().lock()).await,
            };
            format!("imported {} rows", rows.context("nothing was imported")?)
        }
        Task::RemovePlayer { id } => {
            ensure!(store.erase_player(id).await?, "there is no player {id}");
            format!("removed player {id}")
        }
        Task::RemoveRun { id } => {
            ensure!(store.remove_run(id).await?, "there is no ranked run {id}");
            format!("removed run {id}")
        }
        Task::Audit => {
            let mut findings = 0;
            let report = |finding| {
                findings += 1;
                println!("{finding}");
            };
            let summary = format!("ranked runs checked: {}; findings: {findings}", store.audit(report).await?);
            ensure!(findings == 0, summary);
            summary
        }
    })
}

/// The file appears whole or not at all, replaces nothing, and only its owner can read it.
async fn export_to(path: &Path, store: &Store) -> anyhow::Result<u64> {
    let file = NamedTempFile::new_in(path.parent().unwrap_or(path))?;
    let rows = store.export(BufWriter::new(&file)).await?;
    file.as_file().sync_all()?;
    file.persist_noclobber(path).map_err(|refused| refused.error)?;
    Ok(rows)
}

pub(crate) async fn keep_deleting_unused_guests(store: Store) {
    loop {
        match within(SWEEP_PATIENCE, store.delete_unused_guests()).await {
            Ok(0) => {}
            Ok(guests) => tracing::info!(guests, "deleted unused guests"),
            Err(error) => tracing::warn!(%error, "could not delete unused guests"),
        }
        tokio::time::sleep(GUEST_SWEEP_INTERVAL).await;
    }
}
