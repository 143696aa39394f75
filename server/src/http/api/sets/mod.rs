//! Tile sets.

pub(in crate::http) mod editing;
pub(in crate::http) mod images;
pub(in crate::http) mod lists;

use axum::extract::State;
use axum::http::HeaderMap;
use axum::response::{IntoResponse, Response};
use axum::{Extension, Json};
use chrono::{DateTime, Utc};
use lianliankan_client::Language;
use lianliankan_shared::set::{SetKind, SetPair};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::{IntoParams, ToSchema};
use uuid::Uuid;

use crate::base::{CostAccount, ThreadPool};
use crate::features::sets::quota::Quota;
use crate::features::sets::{self, PackedPairs, SetError, starters};
use crate::http::app::App;
use crate::http::extract::{Bearer, Named, Path, Query};
use crate::http::guard::permit_for_costly_work;
use crate::http::problem::Problem;
use crate::http::{headers, paths};
use crate::store::SetRow;

#[derive(Serialize, TS, ToSchema)]
pub(in crate::http) struct SetSummary {
    id: Uuid,
    /// The path of its page. Whoever has it can play the set, or copy it.
    url: String,
    name: String,
    kind: SetKind,
    /// How many pairs it has.
    total: u32,
    /// Each edit makes a new one.
    version: Uuid,
    /// Whether this version can be played in a public room or contest.
    approved: bool,
    /// Whether the token is its owner's.
    yours: bool,
    /// Whether it comes with the game.
    starter: bool,
    changed_at: DateTime<Utc>,
}

#[derive(Serialize, TS, ToSchema)]
pub(in crate::http) struct TileSet {
    #[serde(flatten)]
    summary: SetSummary,
    pairs: Vec<SetPair>,
}

#[derive(Serialize, TS, ToSchema)]
pub(in crate::http) struct SetList {
    sets: Vec<SetSummary>,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct Part {
    /// An earlier version that has been played, as in a game's `settings.set_version`.
    version: Option<Uuid>,
    /// Gives only this many of the first pairs.
    limit: Option<usize>,
}

impl SetSummary {
    fn of(row: SetRow, viewer: Option<Uuid>, language: Option<&Language>) -> Self {
        let SetRow { id, owner, version, name, kind, total, is_approved: approved, changed_at, .. } = row;
        let name = starters::find(id).zip(language).map_or(name, |(starter, language)| (starter.name)(language));
        let (yours, starter) = (owner.is_some() && owner == viewer, owner.is_none());
        Self { id, url: paths::set_page(id), name, kind, total, version, approved, yours, starter, changed_at }
    }
}

impl App {
    fn quota(&self) -> Quota {
        let (uploads, site_bytes) = (self.site.settings.uploads, self.limits.upload_limit_bytes);
        Quota { uploads, site_bytes, is_enforced: self.limits.are_enforced() }
    }
}

/// Read a set
#[utoipa::path(
    get,
    path = "/sets/{id}",
    operation_id = "get_set",
    tag = "Sets",
    security((), ("token" = [])),
    params(("id" = Uuid, Path), Part),
    responses((status = OK, body = TileSet)),
)]
pub(super) async fn one(
    State(app): State<App>,
    Extension(cost_account): Extension<CostAccount>,
    viewer: Option<Bearer>,
    Path(id): Path<Named<Uuid>>,
    Query(Part { version, limit }): Query<Part>,
    request: HeaderMap,
) -> Result<Response, Problem> {
    let row = sets::find(&app.store, id.found()?, version).await?.ok_or(SetError::Missing)?;
    let summary = SetSummary::of(row, viewer.map(|Bearer(viewer)| viewer.id), headers::language(&request));
    if limit == Some(0) {
        return Ok(Json(TileSet { summary, pairs: Vec::new() }).into_response());
    }
    with_pairs(&app, &cost_account, summary.version, |mut pairs| {
        pairs.truncate(limit.unwrap_or(usize::MAX));
        Json(TileSet { summary, pairs }).into_response()
    })
    .await
}

/// Reads a version's pairs and makes an answer of them, at the client's cost.
pub(super) async fn with_pairs(
    app: &App,
    cost_account: &CostAccount,
    version: Uuid,
    answer: impl FnOnce(Vec<SetPair>) -> Response + Send,
) -> Result<Response, Problem> {
    // The permit comes first, so that a client has one list in memory at a time.
    let permit = permit_for_costly_work(cost_account).await?;
    let pairs = PackedPairs::of(&app.store, version).await?.ok_or(SetError::Missing)?;
    Ok(permit.run(ThreadPool::Heavy, || pairs.unpack().map(answer)).await?)
}

/// List your sets
///
/// The last changed comes first.
#[utoipa::path(
    get,
    path = "/players/me/sets",
    operation_id = "list_my_sets",
    tag = "Sets",
    security(("token" = [])),
    responses((status = OK, body = SetList)),
)]
pub(super) async fn mine(State(app): State<App>, Bearer(player): Bearer) -> Result<Json<SetList>, Problem> {
    let rows = app.store.sets_of(player.id).await?;
    Ok(Json(SetList { sets: rows.into_iter().map(|row| SetSummary::of(row, Some(player.id), None)).collect() }))
}

/// List the sets that come with the game
#[utoipa::path(
    get,
    path = "/starter-sets",
    operation_id = "list_starter_sets",
    tag = "Sets",
    responses((status = OK, body = SetList)),
)]
pub(super) async fn starters(request: HeaderMap) -> Json<SetList> {
    let summary = |starter: &starters::Starter| SetSummary::of(starter.row(), None, headers::language(&request));
    Json(SetList { sets: starters::ALL.iter().map(summary).collect() })
}
