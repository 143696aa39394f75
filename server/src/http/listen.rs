//! Accepts connections. `axum::serve` would neither count them nor time out a silent one.

use std::convert::Infallible;
use std::net::IpAddr;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::http::{HeaderValue, Request, StatusCode, header};
use axum::response::Response;
use axum::serve::Listener;
use futures_util::TryFutureExt;
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::time::{Instant, interval, timeout};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;
use tower::ServiceExt;

use super::app::App;
use super::cutoff::Cutoff;
use super::limits::{MAX_REFUSING, Slot};
use super::problem::Problem;
use super::{headers, refusal};

const MAX_HEADER_BYTES: usize = 32 * 1024;
/// Unless it becomes a websocket, a connection ends with its first response after this age, and is cut off at twice it.
const MAX_AGE: Duration = Duration::from_secs(120);
const REFUSAL_TIMEOUT: Duration = Duration::from_secs(1);
const PRUNE_INTERVAL: Duration = Duration::from_secs(60);

/// Serves until `closing`, and then until the requests under way have been answered.
pub(super) async fn serve(mut listener: TcpListener, router: Router, app: App, closing: CancellationToken) {
    let (connections, refusing) = (TaskTracker::new(), Arc::new(Semaphore::new(MAX_REFUSING)));
    let mut pruning = interval(PRUNE_INTERVAL);
    loop {
        let (stream, peer) = tokio::select! {
            // axum's `accept` logs an error and waits before it tries again.
            accepted = Listener::accept(&mut listener) => accepted,
            _ = pruning.tick() => {
                app.limits.prune();
                continue;
            }
            () = closing.cancelled() => break,
        };
        match app.limits.connection(peer.ip()) {
            Ok(slot) => {
                let (router, app, closing) = (router.clone(), app.clone(), closing.clone());
                connections.spawn(serve_connection(stream, peer.ip(), slot, router, app, closing));
            }
            Err(problem) => {
                if let Ok(permit) = refusing.clone().try_acquire_owned() {
                    connections.spawn(refuse(stream, problem, permit));
                }
            }
        }
    }
    drop(listener);
    connections.close();
    connections.wait().await;
}

async fn serve_connection(
    stream: TcpStream,
    peer: IpAddr,
    slot: Slot,
    router: Router,
    app: App,
    closing: CancellationToken,
) {
    // Frames are small, and each is waited for.
    let _ = stream.set_nodelay(true);
    let is_welcome = slot.check_is_within_limit().is_ok();
    let header_timeout = app.limits.header_timeout.min(if is_welcome { Duration::MAX } else { REFUSAL_TIMEOUT });
    let (slot, cutoff, opened) = (Arc::new(slot), Cutoff::after(2 * MAX_AGE), Instant::now());
    let service = service_fn(|mut request: Request<Incoming>| {
        let client = app.limits.client(peer, request.headers());
        request.extensions_mut().insert(client);
        // A websocket outlives this task, and takes the slot with it.
        request.extensions_mut().insert(slot.clone());
        request.extensions_mut().insert(cutoff.clone());
        router.clone().oneshot(request).map_ok(|response| last_if_due(response, &slot, &opened))
    });
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(header_timeout).max_buf_size(MAX_HEADER_BYTES);
    let mut connection = pin!(http.serve_connection(TokioIo::new(stream), service).with_upgrades());
    let served = async {
        tokio::select! {
            _ = &mut connection => return,
            () = closing.cancelled() => connection.as_mut().graceful_shutdown(),
        }
        let _ = connection.await;
    };
    tokio::select! {
        () = served => {}
        () = cutoff.reached() => {}
    }
}

/// Ends a connection that is old, or one too many for its address. The client is told, since closing between two
/// requests would lose one that is already on its way.
fn last_if_due(mut response: Response, slot: &Slot, opened: &Instant) -> Response {
    let is_due = opened.elapsed() >= MAX_AGE || slot.check_is_within_limit().is_err();
    if is_due && response.status() != StatusCode::SWITCHING_PROTOCOLS {
        response.headers_mut().insert(header::CONNECTION, HeaderValue::from_static("close"));
    }
    response
}

/// Reads the request first: closing with input unread would reset the connection, and the answer could be lost.
async fn refuse(stream: TcpStream, problem: Problem, _permit: OwnedSemaphorePermit) {
    let service = service_fn(|request: Request<Incoming>| {
        let is_page = headers::wants_page(request.uri(), request.headers());
        let language = headers::language(request.headers());
        std::future::ready(Ok::<_, Infallible>(refusal::answer(problem.clone(), is_page, language)))
    });
    let mut http = http1::Builder::new();
    http.keep_alive(false).max_buf_size(MAX_HEADER_BYTES);
    let _ = timeout(REFUSAL_TIMEOUT, http.serve_connection(TokioIo::new(stream), service)).await;
}
