//! Every address that the server answers at or hands out. A REST handler names its own, relative to [`API`].
//!
//! The constants are routes, and like a request's path they leave out the base path. Whatever is handed out has it, and
//! so goes through [`address`].

use std::sync::OnceLock;

use axum::http::Method;
use uuid::Uuid;

use crate::base::RoomCode;

/// Those that the client draws.
pub(super) const PAGES: &[&str] = &[
    "/",
    ROOM_PAGE,
    "/quick/{mode}",
    "/leaderboard",
    "/levels",
    "/editor",
    "/games/{id}",
    "/games/{id}/review",
    "/practice",
    "/players/{id}",
    "/how-to-play",
    "/contests/new",
    CONTEST_PAGE,
    "/c/{code}/screen",
    CHALLENGE_PAGE,
    JOIN_PAGE,
    SIGN_ON_PAGE,
    "/console",
    "/sets",
    SET_PAGE,
    "/sets/{id}/edit",
];
const JOIN_PAGE: &str = "/join";
pub(super) const SIGN_ON_PAGE: &str = "/sign-on";
const CHALLENGE_PAGE: &str = "/challenges/{id}";
const CONTEST_PAGE: &str = "/c/{code}";
/// Also `/sets/new`.
const SET_PAGE: &str = "/sets/{id}";
const ROOM_PAGE: &str = "/r/{code}";
pub(super) const ASSETS: &str = "/assets/{*path}";

pub(super) const API: &str = "/api/v1";
pub(super) const ROOM_SOCKET: &str = "/api/v1/rooms/{code}/socket";
pub(super) const QUICK_MATCH_SOCKET: &str = "/api/v1/quick-match/{mode}/socket";
pub(super) const CONTEST_SOCKET: &str = "/api/v1/contests/{code}/socket";
pub(super) const PLAYER_SOCKET: &str = "/api/v1/players/me/socket";
pub(super) const OPENAPI: &str = "/api/v1/openapi.json";
pub(super) const API_VIEWER: &str = "/api/docs";

pub(super) const HEALTH: &str = "/healthz";
pub(crate) const READY: &str = "/readyz";

static BASE: OnceLock<String> = OnceLock::new();

pub(super) fn set_base(path: String) {
    BASE.set(path).expect("a process serves one site");
}

/// Empty, or such as `/game`.
pub(super) fn base() -> &'static str {
    BASE.get().map_or("", String::as_str)
}

/// Where a browser finds a route.
pub(super) fn address(route: &str) -> String {
    format!("{}{route}", base())
}

pub(crate) fn home() -> String {
    address("/")
}

pub(super) fn room_page(code: RoomCode) -> String {
    address(ROOM_PAGE).replace("{code}", &code.to_string())
}

pub(super) fn contest_page(code: &str) -> String {
    address(CONTEST_PAGE).replace("{code}", code)
}

pub(super) fn challenge_page(id: Uuid) -> String {
    address(CHALLENGE_PAGE).replace("{id}", &id.to_string())
}

pub(super) fn set_page(id: Uuid) -> String {
    address(SET_PAGE).replace("{id}", &id.to_string())
}

pub(super) fn image(id: Uuid) -> String {
    format!("{}/images/{id}", address(API))
}

/// Without the base path. The code is in the fragment, which reaches no log and no link preview.
pub(super) fn invitation(code: &str, makes_admin: bool) -> String {
    format!("{JOIN_PAGE}#{}={code}", if makes_admin { "admin" } else { "invitation" })
}

/// The only route that a browser sends its cookie to.
pub(super) fn restore_route() -> String {
    address(API) + "/devices/restore"
}

pub(super) fn is_room_page(path: &str) -> bool {
    path.starts_with(ROOM_PAGE.trim_end_matches("{code}"))
}

/// Whether it is for programs, which get an error as JSON even if they accept HTML.
pub(super) fn is_for_programs(path: &str) -> bool {
    path.starts_with("/api/")
}

/// Whether it is the same for everyone, for as long as this version runs.
pub(super) fn is_file(path: &str) -> bool {
    [ASSETS.trim_end_matches("{*path}"), OPENAPI, API_VIEWER].iter().any(|start| path.starts_with(start))
}

pub(super) fn is_socket(route: &str) -> bool {
    route.ends_with("/socket")
}

/// Whether the request may have a long body.
pub(super) fn is_upload(method: &Method, path: &str) -> bool {
    let route = path.strip_prefix(API).unwrap_or_default();
    [Method::POST, Method::PUT].contains(method) && (route.starts_with("/sets") || route == "/images")
}
