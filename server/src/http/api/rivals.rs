use axum::extract::State;
use axum::http::StatusCode;
use axum::{Extension, Json};
use lianliankan_shared::wire::Player;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;
use uuid::Uuid;

use crate::base::CostAccount;
use crate::features::multiplayer::rivals::{self, Blocking, MAX_BLOCKED, Rival};
use crate::http::app::App;
use crate::http::extract::{Bearer, Body, Named, Path};
use crate::http::guard::permit_for_costly_work;
use crate::http::limits::rates;
use crate::http::problem::{Problem, ProblemCode};

#[derive(Serialize, TS, ToSchema)]
pub(in crate::http) struct RivalList {
    /// Up to eight, from your last 500 games and your answered runs, latest first.
    rivals: Vec<Rival>,
    blocked: Vec<Player>,
    /// Whether your rivals can see that you are here.
    visible: bool,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Visibility {
    visible: bool,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Block {
    blocked: bool,
}

/// List your recent rivals
#[utoipa::path(
    get,
    path = "/players/me/rivals",
    operation_id = "list_my_rivals",
    tag = "Rivals",
    security(("token" = [])),
    responses((status = OK, body = RivalList)),
)]
pub(super) async fn list(
    State(app): State<App>,
    Extension(cost_account): Extension<CostAccount>,
    Bearer(me): Bearer,
) -> Result<Json<RivalList>, Problem> {
    drop(permit_for_costly_work(&cost_account).await?);
    let blocked = app.store.begin_read().await?.blocked_by(me.id).await?;
    let mut blocked: Vec<_> = app.store.players(blocked).await?.into_values().collect();
    blocked.sort_by(|one, other| (&one.name, one.id).cmp(&(&other.name, other.id)));
    let (rivals, unseen) = (rivals::recent(&app.store, &cost_account, me.id).await?, app.store.is_unseen(me.id).await?);
    Ok(Json(RivalList { rivals, blocked, visible: !unseen }))
}

/// Choose whether rivals see that you are here
#[utoipa::path(
    patch,
    path = "/players/me/rivals",
    operation_id = "set_my_visibility",
    tag = "Rivals",
    security(("token" = [])),
    request_body = Visibility,
    responses((status = NO_CONTENT)),
)]
pub(super) async fn set_visibility(
    State(app): State<App>,
    Bearer(me): Bearer,
    Body(Visibility { visible }): Body<Visibility>,
) -> Result<StatusCode, Problem> {
    app.limits.check(rates::CHOICES, me.id)?;
    app.store.set_unseen(me.id, !visible).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Read your record with a player
#[utoipa::path(
    get,
    path = "/players/me/rivals/{id}",
    operation_id = "get_rival",
    tag = "Rivals",
    security(("token" = [])),
    params(("id" = Uuid, Path)),
    responses((status = OK, body = Rival)),
)]
pub(super) async fn one(
    State(app): State<App>,
    Extension(cost_account): Extension<CostAccount>,
    Bearer(me): Bearer,
    Path(id): Path<Named<Uuid>>,
) -> Result<Json<Rival>, Problem> {
    drop(permit_for_costly_work(&cost_account).await?);
    rivals::describe(&app.store, &cost_account, me.id, &[id.found()?]).await?.pop().map(Json).ok_or_else(nobody_else)
}

/// Block a player, or unblock them
///
/// A block ends the challenges between you, allows no more, and keeps you apart in quick match.
#[utoipa::path(
    patch,
    path = "/players/me/rivals/{id}",
    operation_id = "block_player",
    tag = "Rivals",
    security(("token" = [])),
    params(("id" = Uuid, Path)),
    request_body = Block,
    responses((status = NO_CONTENT)),
)]
pub(super) async fn block(
    State(app): State<App>,
    Bearer(me): Bearer,
    Path(id): Path<Named<Uuid>>,
    Body(Block { blocked }): Body<Block>,
) -> Result<StatusCode, Problem> {
    app.limits.check(rates::CHOICES, me.id)?;
    match rivals::set_blocked(&app.store, me.id, id.found()?, blocked).await? {
        Blocking::Done => Ok(StatusCode::NO_CONTENT),
        Blocking::NoSuchPlayer => Err(nobody_else()),
        Blocking::TooMany => {
            Err(Problem::new(ProblemCode::Conflict, format!("you have blocked {MAX_BLOCKED} players; unblock one")))
        }
    }
}

fn nobody_else() -> Problem {
    Problem::new(ProblemCode::NotFound, "there is no other player with this id")
}
