//! Making, changing and deleting a set.

use axum::extract::State;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use axum::{Extension, Json};
use lianliankan_shared::set::SetPair;
use serde::Deserialize;
use ts_rs::TS;
use utoipa::ToSchema;
use uuid::Uuid;

use super::{SetSummary, TileSet};
use crate::base::{CostAccount, ThreadPool};
use crate::features::sets::{PackedPairs, SetError, editing, quota};
use crate::http::app::App;
use crate::http::extract::{Bearer, Named, Path};
use crate::http::guard::permit_for_costly_work;
use crate::http::limits::{Address, rates};
use crate::http::problem::Problem;
use crate::http::upload::Upload;

/// Twice the largest set, since some programs escape every character that is not ASCII.
type SetBody = Upload<8>;

/// Other fields are ignored, so that a set that was read can be sent back.
#[derive(Deserialize, TS, ToSchema)]
pub(in crate::http) struct SetRequest {
    /// 1 to 60 characters.
    name: String,
    /// 1 to 10,000. A text has 1 to 1,000 characters.
    pairs: Vec<SetPair>,
}

/// Make a set
#[utoipa::path(
    post,
    path = "/sets",
    operation_id = "create_set",
    tag = "Sets",
    security(("token" = [])),
    request_body = SetRequest,
    responses((status = CREATED, body = TileSet)),
)]
pub(in crate::http::api) async fn create(
    State(app): State<App>,
    Extension(client): Extension<Address>,
    Extension(cost_account): Extension<CostAccount>,
    Bearer(player): Bearer,
    body: SetBody,
) -> Result<(StatusCode, Response), Problem> {
    Ok((StatusCode::CREATED, save(&app, client, &cost_account, player.id, None, body).await?))
}

/// Change a set
///
/// Only its owner can. Rooms, contests and replays keep the version that they have. An approval does not carry over.
#[utoipa::path(
    put,
    path = "/sets/{id}",
    operation_id = "replace_set",
    tag = "Sets",
    security(("token" = [])),
    params(("id" = Uuid, Path)),
    request_body = SetRequest,
    responses((status = OK, body = TileSet)),
)]
pub(in crate::http::api) async fn replace(
    State(app): State<App>,
    Extension(client): Extension<Address>,
    Extension(cost_account): Extension<CostAccount>,
    Bearer(player): Bearer,
    Path(id): Path<Named<Uuid>>,
    body: SetBody,
) -> Result<Response, Problem> {
    save(&app, client, &cost_account, player.id, Some(id.found()?), body).await
}

async fn save(
    app: &App,
    client: Address,
    cost_account: &CostAccount,
    player: Uuid,
    id: Option<Uuid>,
    body: SetBody,
) -> Result<Response, Problem> {
    app.quota().check_is_on(quota::Upload::Set)?;
    app.limits.check(rates::UPLOADS, client)?;
    let _under_way = cost_account.begin_request().await;
    let prepare = || -> Result<_, Problem> {
        let SetRequest { name, pairs } = Json::from_bytes(&body.bytes)?.0;
        Ok(editing::prepare(&name, pairs)?)
    };
    let new = permit_for_costly_work(cost_account).await?.run(ThreadPool::Heavy, prepare).await?;
    cost_account.charge_storing(new.pairs.len());
    let uploader = quota::uploader(&app.store, player, client).await?;
    let row = editing::save(&app.store, &app.quota(), &uploader, id, new).await?;

    // The set is saved, so the answer must not be refused for its cost.
    let pairs = PackedPairs::of(&app.store, row.version).await?.ok_or(SetError::Missing)?;
    let summary = SetSummary::of(row, Some(player), None);
    let answer = || pairs.unpack().map(|pairs| Json(TileSet { summary, pairs }).into_response());
    Ok(cost_account.work(ThreadPool::Heavy, answer).await?)
}

/// Delete a set
///
/// Only its owner can. Games that are being played go on. A day later, its replays fall back to a built-in theme.
#[utoipa::path(
    delete,
    path = "/sets/{id}",
    operation_id = "delete_set",
    tag = "Sets",
    security(("token" = [])),
    params(("id" = Uuid, Path)),
    responses((status = NO_CONTENT)),
)]
pub(in crate::http::api) async fn delete(
    State(app): State<App>,
    Bearer(player): Bearer,
    Path(id): Path<Named<Uuid>>,
) -> Result<StatusCode, Problem> {
    editing::delete(&app.store, id.found()?, player.id).await?;
    Ok(StatusCode::NO_CONTENT)
}
