use axum::Router;
use axum::extract::State;
use axum::routing::get;

use super::app::App;
use super::paths;
use super::problem::{Problem, ProblemCode};

pub(super) fn routes() -> Router<App> {
    Router::new().route(paths::HEALTH, get(async || "ok\n")).route(paths::READY, get(ready))
}

async fn ready(State(app): State<App>) -> Result<&'static str, Problem> {
    app.store.ping().await?;
    let fault = if !app.rooms.is_healthy() {
        "rooms cannot be written to the database"
    } else if app.cluster.as_ref().is_some_and(|cluster| !cluster.is_connected()) {
        "NATS is not answering"
    } else {
        return Ok("ready\n");
    };
    Err(Problem::new(ProblemCode::Unavailable, fault))
}
