//! The websockets: a room's, a contest's, and the quick-match queue's.

mod client;
mod contest;
pub(super) mod frames;
mod quick_match;
mod room;
mod stream;
mod upgrade;

use axum::Router;
use axum::routing::get;

use super::app::App;
use super::paths;

pub(super) fn routes() -> Router<App> {
    Router::new()
        .route(paths::ROOM_SOCKET, get(room::upgrade))
        .route(paths::CONTEST_SOCKET, get(contest::upgrade))
        .route(paths::QUICK_MATCH_SOCKET, get(quick_match::upgrade))
}
