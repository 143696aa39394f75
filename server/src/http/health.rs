use axum::Router;
use axum::extract::State;
use axum::routing::get;

use super::app::App;
use super::problem::{Problem, ProblemCode};

pub(super) fn routes() -> Router<App> {
    Router::new().route("/healthz", get(async || "ok\n")).route("/readyz", get(ready))
}

async fn ready(State(app): State<App>) -> Result<&'static str, Problem> {
    app.store.ping().await?;
    if app.rooms.is_healthy() {
        Ok("ready\n")
    } else {
        Err(Problem::new(ProblemCode::Unavailable, "the journal cannot be written"))
    }
}
