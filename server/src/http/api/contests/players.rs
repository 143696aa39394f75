//! What a player does in a contest.

use axum::Json;
use lianliankan_shared::contest::Action;

use super::caller::Caller;
use super::types::{BreakChange, ContestPage};
use crate::http::extract::Body;
use crate::http::problem::Problem;

/// Join a contest
///
/// Joining twice is harmless. It also brings you back after a break, or after leaving.
#[utoipa::path(
    post,
    path = "/contests/{code}/players",
    operation_id = "join_contest",
    tag = "Contests",
    security(("token" = [])),
    params(("code" = String, Path)),
    responses((status = OK, body = ContestPage)),
)]
pub(in crate::http::api) async fn join(caller: Caller) -> Result<Json<ContestPage>, Problem> {
    caller.action(Action::Join).await
}

/// Take a break, or come back from one
#[utoipa::path(
    patch,
    path = "/contests/{code}/players/me",
    operation_id = "set_contest_break",
    tag = "Contests",
    security(("token" = [])),
    params(("code" = String, Path)),
    request_body = BreakChange,
    responses((status = OK, body = ContestPage)),
)]
pub(in crate::http::api) async fn set_break(
    caller: Caller,
    Body(change): Body<BreakChange>,
) -> Result<Json<ContestPage>, Problem> {
    caller.action(if change.on_break { Action::TakeBreak } else { Action::Join }).await
}

/// Leave a contest
///
/// It resigns a game that is on. If you have played, you stay in the standings.
#[utoipa::path(
    delete,
    path = "/contests/{code}/players/me",
    operation_id = "leave_contest",
    tag = "Contests",
    security(("token" = [])),
    params(("code" = String, Path)),
    responses((status = OK, body = ContestPage)),
)]
pub(in crate::http::api) async fn leave(caller: Caller) -> Result<Json<ContestPage>, Problem> {
    caller.action(Action::Leave).await
}
