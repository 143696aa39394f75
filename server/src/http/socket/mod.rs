//! The websockets: a room's, a contest's, the quick-match queue's, and a player's own.

mod client;
mod contest;
pub(super) mod frames;
mod player;
mod quick_match;
mod room;
mod stream;
mod token;
mod upgrade;

use axum::Router;
use axum::routing::get;

use super::app::App;
use super::paths;

pub(super) fn routes() -> Router<App> {
    Router::new()
        .route(paths::ROOM_SOCKET, get(room::upgrade))
        .route(paths::CONTEST_SOCKET, get(contest::upgrade))
        .route(paths::PLAYER_SOCKET, get(player::upgrade))
        .route(paths::QUICK_MATCH_SOCKET, get(quick_match::upgrade))
}
