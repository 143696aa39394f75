use axum::Json;
use axum::extract::State;
use chrono::{DateTime, Utc};
use lianliankan_shared::wire::Player;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::{IntoParams, ToSchema};

use crate::features::access::admin_action::AdminAction;
use crate::features::access::moderation;
use crate::http::api::cursor;
use crate::http::app::App;
use crate::http::extract::{Bearer, Body, Query};
use crate::http::paths;
use crate::http::problem::Problem;
use crate::store::LoggedAction;

const LIST: &str = "log";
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
    act: AdminAction,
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
    request_body = AdminAction,
    responses((status = OK, body = ActDone)),
)]
pub(super) async fn perform(
    State(app): State<App>,
    Bearer(admin): Bearer,
    Body(action): Body<AdminAction>,
) -> Result<Json<ActDone>, Problem> {
    let done = moderation::perform(&app.store, Some(&admin), action).await?;
    app.catch_up.wait().await;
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
    let before = cursor::decode(LIST, query.cursor.as_deref())?.unwrap_or(u32::MAX);
    let mut acts = app.store.actions_before(before.into(), PAGE_SIZE as i64 + 1).await?;
    let next_cursor = (acts.len() > PAGE_SIZE).then(|| cursor::encode(LIST, &(acts[PAGE_SIZE - 1].number as u32)));
    acts.truncate(PAGE_SIZE);
    let entry = |LoggedAction { number, done_at, admin, action, subject }| ActEntry {
        number,
        done_at,
        admin,
        act: action,
        subject,
    };
    Ok(Json(ActLog { entries: acts.into_iter().map(entry).collect(), next_cursor }))
}
