use axum::Router;
use axum::extract::State;
use axum::routing::get;

use super::app::App;
use super::paths;
use super::problem::{Problem, ProblemCode};

pub(super) fn routes() -> Router<App> {
    Router::new().route(paths::HEALTH, get(async || "ok\n")).route(paths::READY, get(ready))
}

/// Without NATS a node still serves pages, the API and its own rooms, and the other nodes are seldom better off.
async fn ready(State(app): State<App>) -> Result<&'static str, Problem> {
    app.store.ping().await?;
    if !app.rooms.is_healthy() {
        return Err(Problem::new(ProblemCode::Unavailable, "rooms cannot be written to the database"));
    }
    let is_cut_off = app.directory.cluster.as_ref().is_some_and(|cluster| !cluster.is_connected());
    Ok(if is_cut_off { "ready, but NATS is not answering\n" } else { "ready\n" })
}
