//! The two websockets: a room's, and the quick-match queue's.

mod peer;
mod quick_match;
mod room;
mod wire;

use axum::Router;
use axum::routing::get;

use super::app::App;

pub(super) fn routes() -> Router<App> {
    Router::new()
        .route("/api/v1/rooms/{code}/socket", get(room::upgrade))
        .route("/api/v1/quick-match/{mode}/socket", get(quick_match::upgrade))
}
