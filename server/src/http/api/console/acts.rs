use axum::Json;
use axum::extract::State;
use chrono::{DateTime, Utc};
use lianliankan_shared::typed::fold;
use lianliankan_shared::wire::Player;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::{IntoParams, ToSchema};

use crate::features::access::admin_action::Act;
use crate::features::access::moderation;
use crate::http::app::App;
use crate::http::extract::{Bearer, Body, Query};
use crate::http::paths;
use crate::http::problem::{Problem, ProblemCode};
use crate::store::LoggedAct;

const PAGE_SIZE: usize = 50;

#[derive(Serialize, TS, ToSchema)]
pub(in crate::http) struct ActDone {
    /// For `invite`: the path of the new invitation's link.
    url: Option<String>,
}

#[derive(Serialize, TS, ToSchema)]
pub(in crate::http) struct ActLog {
    /// Up to 50, newest first.
    entries: Vec<ActEntry>,
    /// Null on the last page.
    next_cursor: Option<String>,
}

#[derive(Serialize, TS, ToSchema)]
struct ActEntry {
    number: i64,
    done_at: DateTime<Utc>,
    /// As they were called then, or with an empty name if they have been erased. Null for the command line.
    admin: Option<Player>,
    /// Null if it is a later version's.
    act: Option<Act>,
    /// What its player, room, contest or invitation was called before. Null once that player is erased.
    subject: Option<String>,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct LogQuery {
    /// A page's `next_cursor`.
    cursor: Option<String>,
}

/// Do something as an admin
///
/// It is logged, and takes effect on every node. 404 if what it names does not exist.
#[utoipa::path(
    post,
    path = "/console/acts",
    operation_id = "perform_act",
    tag = "Console",
    security(("token" = [])),
    request_body = Act,
    responses((status = OK, body = ActDone)),
)]
pub(super) async fn perform(
    State(app): State<App>,
    Bearer(admin): Bearer,
    Body(act): Body<Act>,
) -> Result<Json<ActDone>, Problem> {
    let done = moderation::perform(&app.store, Some(&admin), act).await?;
    Ok(Json(ActDone { url: done.invitation.map(|code| paths::address(&paths::invitation(&code, false))) }))
}

/// Read what admins have done
#[utoipa::path(
    get,
    path = "/console/acts",
    operation_id = "list_acts",
    tag = "Console",
    security(("token" = [])),
    params(LogQuery),
    responses((status = OK, body = ActLog)),
)]
pub(super) async fn log(State(app): State<App>, Query(query): Query<LogQuery>) -> Result<Json<ActLog>, Problem> {
    let cursor = query.cursor.map(|cursor| fold(&cursor)).filter(|cursor| !cursor.is_empty());
    let before = cursor.map_or(Ok(i64::MAX), |cursor| cursor.parse());
    let before = before.map_err(|_| Problem::new(ProblemCode::BadCursor, "`cursor` must be a page's `next_cursor`"))?;
    let mut acts = app.store.acts_before(before, PAGE_SIZE as i64 + 1).await?;
    let next_cursor = (acts.len() > PAGE_SIZE).then(|| acts[PAGE_SIZE - 1].number.to_string());
    acts.truncate(PAGE_SIZE);
    let entry = |LoggedAct { number, done_at, admin, act, subject }| ActEntry { number, done_at, admin, act, subject };
    Ok(Json(ActLog { entries: acts.into_iter().map(entry).collect(), next_cursor }))
}
