//! The operator's work on the database. It touches no node or live room, so it can run beside a server.

use std::fs::File;
use std::io::{BufReader, BufWriter, stdin, stdout};
use std::path::Path;

use anyhow::{Context, anyhow, bail, ensure};
use atomic_write_file::AtomicWriteFile;
use futures_util::TryFutureExt;

use super::flags::Cli;
use super::moderation;
use super::signals::stop_requested;
use super::subcommands::AdminCommand;
use crate::base::private_files;
use crate::features::rankings::audit;
use crate::store::{Role, ServerLock, Store};

pub(super) async fn run(command: AdminCommand, cli: &Cli) -> anyhow::Result<()> {
    let database_url = &cli.database_url;
    let opened = match command {
        // An import migrates the database, which must not happen under a running server.
        AdminCommand::Import { .. } => {
            let open = async |lock| Ok((Some(lock), Store::open(database_url).await?));
            ServerLock::take(database_url, Role::Alone).and_then(open).await
        }
        _ => Store::open_existing(database_url).await.map(|store| (None, store)),
    };
    let (_lock, store) = opened.context("cannot open the database; check --database-url")?;
    store.expect_slow_statements();
    let outcome = carry_out(command, &store, cli).await;
    store.close().await;
    // Standard output is for the export, lists and links.
    outcome.map(|summary| eprintln!("{summary}"))
}

async fn carry_out(command: AdminCommand, store: &Store, cli: &Cli) -> anyhow::Result<String> {
    Ok(match command {
        AdminCommand::Export { file } => {
            let rows = match file {
                Some(path) => export_to(&path, store).await.with_context(|| format!("cannot export to {path:?}"))?,
                None => export_to_stdout(store).await?,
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
        AdminCommand::AdminAction(action) => moderation::perform(store, cli, action).await?,
        AdminCommand::FlaggedRuns => moderation::list_flagged_runs(store).await?,
        AdminCommand::Players { name } => moderation::list_players(store, &name.unwrap_or_default()).await?,
        AdminCommand::Bans => moderation::list_bans(store).await?,
        AdminCommand::Invitations => moderation::list_invitations(store, cli).await?,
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

async fn export_to_stdout(store: &Store) -> anyhow::Result<u64> {
    // This fails if the file belongs to another user, as it does under `sudo -u`.
    if let Err(error) = private_files::restrict_stdout() {
        tracing::warn!(%error, "cannot make the output file private, so other users may be able to read it");
    }
    Ok(store.export(BufWriter::new(stdout())).await?)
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
