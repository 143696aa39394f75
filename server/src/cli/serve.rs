//! Start-up and shutdown.

use std::pin::pin;
use std::time::Duration;

use anyhow::{Context, bail};
use futures_util::future::OptionFuture;
use tokio::net::TcpListener;
use tokio::task::JoinHandle;
use tokio::time::{sleep, timeout};
use tokio_util::sync::CancellationToken;
use uuid::Uuid;

use super::flags::Cli;
use super::signals::stop_requested;
use crate::base::{Ledger, metrics};
use crate::cluster::{Cluster, RoomDirectory};
use crate::features::access::members_only;
use crate::features::players::wiping;
use crate::features::rankings::time_zones;
use crate::features::{self, upkeep};
use crate::http::{self, App, Limits, Site, paths};
use crate::rooms::Rooms;
use crate::store::{Role, ServerLock, Store};

const PROMPT_SHUTDOWN: Duration = Duration::from_secs(2);
/// For requests under way and close frames, so that a slow client cannot hold the server up.
const DRAIN_TIMEOUT: Duration = Duration::from_secs(3);
const CLOSE_STORE_TIMEOUT: Duration = Duration::from_millis(500);

pub(super) async fn serve(cli: Cli) -> anyhow::Result<()> {
    let mut site = Site::new(&cli.site)?;
    let listener = TcpListener::bind(cli.listen).await;
    let listener = listener.with_context(|| format!("cannot listen on {}; choose another --listen", cli.listen))?;
    let limits = Limits::new(&cli.limits)?;
    if let Some(address) = cli.monitoring.metrics_listen {
        let address = metrics::serve(address).await?;
        tracing::info!("metrics are at http://{address}/metrics");
    }
    let (node, role) = (Uuid::new_v4(), if cli.nats_url.is_some() { Role::ClusterMember } else { Role::Alone });
    let mut lock =
        ServerLock::take(&cli.database_url, role).await.context("cannot open the database; check --database-url")?;
    // The lock lapses unless it is kept, and a migration can take long.
    let mut lock_lost = pin!(lock.keep(node));
    let (directory, last_change) = tokio::select! {
        started = start(&cli, node, role, Ledger::new(limits.are_enforced())) => started?,
        () = &mut lock_lost => bail!("lost the database while starting"),
    };
    let (RoomDirectory { rooms, cluster }, store) = (directory.clone(), directory.rooms.node.store.clone());
    // An operator who says which accounts get in means that no others do.
    let asked = cli.site.members_only.or(cli.site.sign_on.has_admission_rules().then_some(true));
    let members_only = members_only::settle(&store, asked).await;
    site.set_members_only(members_only.context("cannot read whether the site is for members only")?);
    let heartbeat = Duration::from_millis(cli.timing.heartbeat_ms);
    let app = App::start(directory, last_change, heartbeat, limits, site).await;
    let app = app.context("cannot read the database")?;

    let stop_requested = stop_requested()?;
    println!("listening on http://{}", listener.local_addr()?);
    tracing::info!("the home page is at http://{}{}", listener.local_addr()?, paths::home());
    let closing = CancellationToken::new();
    rooms.node.spawn_until_stopped(upkeep::keep_deleting_old_data(rooms.node.clone(), cli.site.replay_days));
    rooms.node.spawn_until_stopped(app.clone().warn_of_closed_doors());
    let server = tokio::spawn(http::serve(listener, app.clone(), closing.clone()));

    tokio::select! {
        () = stop_requested => {}
        () = &mut lock_lost => bail!("another server took over the database while this one could not reach it"),
    }
    tracing::info!("stopping");
    closing.cancel();
    // Rooms are stored first, since all that follows only spares clients a wait.
    let stored = tokio::select! {
        stored = store_rooms(&rooms, Duration::from_millis(cli.timing.shutdown_timeout_ms)) => stored,
        () = lock_lost => bail!("another server took over the database before the last moves were stored"),
    };
    drain(server, &app, cluster.as_ref(), &store).await;
    stored
}

/// Waits for the database, up to the limit or a second signal.
async fn store_rooms(rooms: &Rooms, limit: Duration) -> anyhow::Result<()> {
    let mut stored = pin!(rooms.stop());
    if timeout(PROMPT_SHUTDOWN.min(limit), &mut stored).await.is_ok() {
        return Ok(());
    }
    let (told_again, rest) = (stop_requested()?, limit.saturating_sub(PROMPT_SHUTDOWN));
    tracing::warn!("waiting up to {rest:?} for the database to take the last moves; signal again to give up");
    tokio::select! {
        () = stored => return Ok(()),
        () = told_again => {}
        () = sleep(rest) => {}
    }
    bail!("the database is away, so the last moves of running games are lost")
}

async fn drain(server: JoinHandle<()>, app: &App, cluster: Option<&Cluster>, store: &Store) {
    let leave_cluster = OptionFuture::from(cluster.map(Cluster::leave));
    let drained = async { tokio::join!(server, leave_cluster, app.sockets_closed()) };
    let _ = timeout(DRAIN_TIMEOUT, drained).await;
    let _ = timeout(CLOSE_STORE_TIMEOUT, store.close()).await;
}

/// Also returns the number of the last change that was committed before any room was loaded.
async fn start(cli: &Cli, node: Uuid, role: Role, players: Ledger<Uuid>) -> anyhow::Result<(RoomDirectory, i64)> {
    let store = Store::open_with(&cli.database_url, cli.database_connections).await;
    let store = store.context("cannot open the database; check --database-url")?;
    time_zones::note_any_change(&store).await.context("cannot store the time zone")?;
    wiping::wipe_before_serving(&store).await;
    let last_change = store.last_change_number().await.context("cannot read the database")?;
    let timing = cli.timing.of_rooms();
    let rooms = Rooms::start(node, role, store, timing, features::hooks(timing), players).await;
    let rooms = rooms.context("cannot resume the stored rooms")?;
    let cluster = match &cli.nats_url {
        Some(nats_url) => Some(Cluster::join(nats_url, rooms.clone()).await?),
        None => None,
    };
    Ok((RoomDirectory { rooms, cluster }, last_change))
}
