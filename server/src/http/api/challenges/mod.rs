pub(in crate::http) mod view;

use axum::extract::State;
use axum::http::StatusCode;
use axum::{Extension, Json};
use lianliankan_shared::settings::{Rules, SettingsRequest};
use serde::Deserialize;
use ts_rs::TS;
use utoipa::ToSchema;
use uuid::Uuid;

use crate::base::CostAccount;
use crate::features::multiplayer::challenges::{self, ChallengeError};
use crate::features::sets;
use crate::http::app::App;
use crate::http::extract::{Bearer, Body, Named, Path};
use crate::http::guard::permit_for_costly_work;
use crate::http::limits::{Address, rates};
use crate::http::problem::Problem;
use crate::rooms::costs::deal_pool;
use crate::store::ChallengeRow;
use view::{Challenge, ChallengeList};

type Answer = Result<Json<Challenge>, Problem>;

/// Either `rival` and `settings`, or `game_id`.
#[derive(Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub(in crate::http) struct NewChallenge {
    /// The id of someone whom you have played. A run without one is a link.
    rival: Option<Uuid>,
    /// For a game now: a duel, race or co-op for two.
    settings: Option<SettingsRequest>,
    /// A timed game that you cleared, for the rival to play against when they come.
    game_id: Option<Uuid>,
}

/// Send a challenge
///
/// One to a game now is open for two minutes, and replaces your last. A run is open for 30 days.
#[utoipa::path(
    post,
    path = "/challenges",
    operation_id = "create_challenge",
    tag = "Challenges",
    security(("token" = [])),
    request_body = NewChallenge,
    responses((status = CREATED, body = Challenge)),
)]
pub(super) async fn create(
    State(app): State<App>,
    Extension(cost_account): Extension<CostAccount>,
    Bearer(me): Bearer,
    Body(new): Body<NewChallenge>,
) -> Result<(StatusCode, Json<Challenge>), Problem> {
    app.limits.check(rates::CHOICES, me.id)?;
    let row = match new {
        NewChallenge { rival: Some(rival), settings: Some(mut request), game_id: None } => {
            request.set_version = sets::version_to_play(&app.store, request.set).await?;
            let settings = request.resolve(None)?;
            let rules =
                permit_for_costly_work(&cost_account).await?.run(deal_pool(&settings), || Rules::new(settings)).await?;
            challenges::send_live(&app.store, me.id, rival, rules.settings).await?
        }
        NewChallenge { rival, settings: None, game_id: Some(game) } => {
            challenges::send_run(&app.store, me.id, rival, game).await?
        }
        _ => return Err(Problem::bad_request("give either `rival` and `settings`, or `game_id`")),
    };
    Ok((StatusCode::CREATED, answer(&app, row).await?))
}

/// List your challenges
///
/// The websocket at `/api/v1/players/me/socket` says when they change.
#[utoipa::path(
    get,
    path = "/players/me/challenges",
    operation_id = "list_my_challenges",
    tag = "Challenges",
    security(("token" = [])),
    responses((status = OK, body = ChallengeList)),
)]
pub(super) async fn list(State(app): State<App>, Bearer(me): Bearer) -> Result<Json<ChallengeList>, Problem> {
    let rows = challenges::of_player(&app.store, me.id).await?;
    Ok(Json(ChallengeList { challenges: Challenge::all_of(&app.store, rows).await? }))
}

/// Read a challenge
///
/// Only its two players can, unless it is a link. Once you have taken a link up, it answers your own challenge.
#[utoipa::path(
    get,
    path = "/challenges/{id}",
    operation_id = "get_challenge",
    tag = "Challenges",
    security((), ("token" = [])),
    params(("id" = Uuid, Path)),
    responses((status = OK, body = Challenge)),
)]
pub(super) async fn one(State(app): State<App>, viewer: Option<Bearer>, Path(id): Path<Named<Uuid>>) -> Answer {
    answer(&app, challenges::read(&app.store, id.found()?, viewer.map(|Bearer(me)| me.id)).await?).await
}

/// Accept a challenge
///
/// Then join `room_code`. A game for two starts when both are there.
#[utoipa::path(
    post,
    path = "/challenges/{id}/accept",
    operation_id = "accept_challenge",
    tag = "Challenges",
    security(("token" = [])),
    params(("id" = Uuid, Path)),
    responses((status = OK, body = Challenge)),
)]
pub(super) async fn accept(
    State(app): State<App>,
    Extension(client): Extension<Address>,
    Extension(cost_account): Extension<CostAccount>,
    Bearer(me): Bearer,
    Path(id): Path<Named<Uuid>>,
) -> Answer {
    app.limits.check(rates::NEW_ROOMS, client)?;
    drop(permit_for_costly_work(&cost_account).await?);
    answer(&app, challenges::accept(&app.rooms.node, &cost_account, id.found()?, me.id).await?).await
}

/// Decline a challenge
#[utoipa::path(
    post,
    path = "/challenges/{id}/decline",
    operation_id = "decline_challenge",
    tag = "Challenges",
    security(("token" = [])),
    params(("id" = Uuid, Path)),
    responses((status = OK, body = Challenge)),
)]
pub(super) async fn decline(State(app): State<App>, Bearer(me): Bearer, Path(id): Path<Named<Uuid>>) -> Answer {
    answer(&app, challenges::decline(&app.store, id.found()?, me.id).await?).await
}

/// Withdraw a challenge
#[utoipa::path(
    post,
    path = "/challenges/{id}/withdraw",
    operation_id = "withdraw_challenge",
    tag = "Challenges",
    security(("token" = [])),
    params(("id" = Uuid, Path)),
    responses((status = OK, body = Challenge)),
)]
pub(super) async fn withdraw(State(app): State<App>, Bearer(me): Bearer, Path(id): Path<Named<Uuid>>) -> Answer {
    answer(&app, challenges::withdraw(&app.store, id.found()?, me.id).await?).await
}

/// Mark the answer to your challenge as seen
#[utoipa::path(
    post,
    path = "/challenges/{id}/seen",
    operation_id = "mark_challenge_seen",
    tag = "Challenges",
    security(("token" = [])),
    params(("id" = Uuid, Path)),
    responses((status = OK, body = Challenge)),
)]
pub(super) async fn mark_seen(State(app): State<App>, Bearer(me): Bearer, Path(id): Path<Named<Uuid>>) -> Answer {
    answer(&app, challenges::mark_seen(&app.store, id.found()?, me.id).await?).await
}

async fn answer(app: &App, row: ChallengeRow) -> Answer {
    Ok(Json(Challenge::all_of(&app.store, vec![row]).await?.pop().ok_or(ChallengeError::Missing)?))
}
