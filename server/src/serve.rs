//! Start-up and shutdown.

use std::net::SocketAddr;
use std::time::Duration;

use anyhow::Context;
use axum::serve::ListenerExt;
use tokio::net::TcpListener;
use tokio_util::sync::CancellationToken;

use crate::cli::Cli;
use crate::http::{self, App};
use crate::rooms::Rooms;
use crate::store::Store;

/// Within the 10 s that Docker allows before it kills.
const SHUTDOWN_TIMEOUT: Duration = Duration::from_secs(8);

pub(crate) async fn serve(cli: Cli) -> anyhow::Result<()> {
    let listener = TcpListener::bind(cli.listen).await;
    let listener = listener.with_context(|| format!("cannot listen on {}; choose another --listen", cli.listen))?;
    let store = Store::open(&cli.database_url).await.context("cannot open the database; check --database-url")?;
    let rooms = Rooms::start(store.clone(), cli.timing()).await.context("cannot resume the stored rooms")?;
    let app = App::new(store.clone(), rooms.clone(), Duration::from_millis(cli.heartbeat_ms), !cli.no_rate_limit);

    let stop_requested = stop_requested()?;
    println!("listening on http://{}", listener.local_addr()?);
    // Frames are small, and each is waited for.
    let listener = listener.tap_io(|stream| drop(stream.set_nodelay(true)));
    let service = http::router(app.clone()).into_make_service_with_connect_info::<SocketAddr>();
    let closing = CancellationToken::new();
    let server = axum::serve(listener, service).with_graceful_shutdown(closing.clone().cancelled_owned());
    let server = tokio::spawn(server.into_future());

    stop_requested.await;
    tracing::info!("stopping");
    closing.cancel();
    let stored = tokio::time::timeout(SHUTDOWN_TIMEOUT, rooms.stop()).await;
    // Requests under way and close frames get a moment, but a slow client cannot hold the server up.
    let farewells = async { tokio::join!(server, app.sockets_closed(), store.close()) };
    let _ = tokio::time::timeout(Duration::from_secs(1), farewells).await;
    stored.context("the database is away, so the last moves of running games are lost")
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
