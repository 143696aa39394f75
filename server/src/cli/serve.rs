//! Start-up and shutdown.

use std::pin::pin;
use std::time::Duration;

use anyhow::{Context, bail};
use futures_util::future::OptionFuture;
use tokio::net::TcpListener;
use tokio::task::JoinHandle;
use tokio::time::timeout;
use tokio_util::sync::CancellationToken;
use uuid::Uuid;

use super::flags::Cli;
use crate::base::metrics;
use crate::cluster::Cluster;
use crate::features;
use crate::features::players::guests;
use crate::http::{self, App, Limits};
use crate::rooms::Rooms;
use crate::store::{Role, ServerLock, Store};

// Together, these are within the 10 s that Docker allows before it kills.
const STORE_ROOMS_TIMEOUT: Duration = Duration::from_secs(6);
/// For requests under way and close frames, so that a slow client cannot hold the server up.
const DRAIN_TIMEOUT: Duration = Duration::from_secs(3);
const CLOSE_STORE_TIMEOUT: Duration = Duration::from_millis(500);

pub(super) async fn serve(cli: Cli) -> anyhow::Result<()> {
    let listener = TcpListener::bind(cli.listen).await;
    let listener = listener.with_context(|| format!("cannot listen on {}; choose another --listen", cli.listen))?;
    let limits = Limits::new(&cli.limits)?;
    if let Some(address) = cli.metrics_listen {
        let address = metrics::serve(address).await?;
        tracing::info!("metrics are at http://{address}/metrics");
    }
    let (node, role) = (Uuid::new_v4(), if cli.nats_url.is_some() { Role::ClusterMember } else { Role::Alone });
    let mut lock =
        ServerLock::take(&cli.database_url, role).await.context("cannot open the database; check --database-url")?;
    // The lock lapses unless it is kept, and a migration can take long.
    let mut lock_lost = pin!(lock.keep(node));
    let (store, rooms, cluster) = tokio::select! {
        started = start(&cli, node, role) => started?,
        () = &mut lock_lost => bail!("lost the database while starting"),
    };
    let app = App::new(store.clone(), rooms.clone(), cluster.clone(), Duration::from_millis(cli.heartbeat_ms), limits);

    let stop_requested = stop_requested()?;
    println!("listening on http://{}", listener.local_addr()?);
    let closing = CancellationToken::new();
    tokio::spawn(closing.clone().run_until_cancelled_owned(guests::keep_deleting_unused(store.clone())));
    let server = tokio::spawn(http::serve(listener, app.clone(), closing.clone()));

    tokio::select! {
        () = stop_requested => {}
        () = lock_lost => bail!("another server took over the database while this one could not reach it"),
    }
    tracing::info!("stopping");
    closing.cancel();
    shut_down(server, &app, &rooms, cluster.as_ref(), &store).await
}

/// Rooms are stored first, since all that follows only spares clients a wait.
async fn shut_down(
    server: JoinHandle<()>,
    app: &App,
    rooms: &Rooms,
    cluster: Option<&Cluster>,
    store: &Store,
) -> anyhow::Result<()> {
    let stored = timeout(STORE_ROOMS_TIMEOUT, rooms.stop()).await;
    let leave_cluster = OptionFuture::from(cluster.map(Cluster::leave));
    let drained = async { tokio::join!(server, leave_cluster, app.sockets_closed()) };
    let _ = timeout(DRAIN_TIMEOUT, drained).await;
    let _ = timeout(CLOSE_STORE_TIMEOUT, store.close()).await;
    stored.context("the database is away, so the last moves of running games are lost")
}

async fn start(cli: &Cli, node: Uuid, role: Role) -> anyhow::Result<(Store, Rooms, Option<Cluster>)> {
    let store = Store::open(&cli.database_url).await.context("cannot open the database; check --database-url")?;
    let rooms = Rooms::start(node, role, store.clone(), cli.timing(), features::hooks(cli.timing())).await;
    let rooms = rooms.context("cannot resume the stored rooms")?;
    let cluster = match &cli.nats_url {
        Some(nats_url) => Some(Cluster::join(nats_url, rooms.clone()).await?),
        None => None,
    };
    Ok((store, rooms, cluster))
}

/// Listens from the moment it is called, so that a signal sent right after start-up is not missed.
#[cfg(unix)]
fn stop_requested() -> std::io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut terminate, mut interrupt) = (signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?);
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(windows)]
fn stop_requested() -> std::io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move {
        interrupt.recv().await;
    })
}
