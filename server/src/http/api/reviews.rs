//! The coach. Every answer is worked out on request, in the heavy thread pool and at its client's cost.

use axum::extract::State;
use axum::response::{IntoResponse, Response};
use axum::{Extension, Json};
use lianliankan_shared::review::{BlindSpots, Review, review};
use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;
use uuid::Uuid;

use crate::base::{CostAccount, ThreadPool};
use crate::features::history::coach::{self, PracticePosition};
use crate::http::app::App;
use crate::http::extract::{Bearer, Named, Path};
use crate::http::guard::permit_for_costly_work;
use crate::http::lookups::no_such_game;
use crate::http::problem::Problem;
use crate::store::{self, OwnReplay};

#[derive(Serialize, TS, ToSchema)]
pub(in crate::http) struct GameReview {
    #[serde(flatten)]
    review: Review,
    /// For a solo game, its player's quickest other one on such a board, to compare it with.
    best_game_id: Option<Uuid>,
}

#[derive(Serialize, TS, ToSchema)]
pub(in crate::http) struct Practice {
    /// Up to 30: the three longest stalls of each game, from the newest.
    positions: Vec<PracticePosition>,
}

/// Review a finished game
///
/// For each seat: its links, its stalls, and any link that jammed the board. It is open to those who may read the game.
#[utoipa::path(
    get,
    path = "/games/{id}/review",
    operation_id = "get_review",
    tag = "Games",
    security((), ("token" = [])),
    params(("id" = Uuid, Path)),
    responses((status = OK, body = GameReview)),
)]
pub(super) async fn one(
    State(app): State<App>,
    Extension(cost_account): Extension<CostAccount>,
    viewer: Option<Bearer>,
    Path(id): Path<Named<Uuid>>,
) -> Result<Response, Problem> {
    let (id, viewer) = (id.found()?, viewer.map(|Bearer(player)| player));
    let game = app.game(id, viewer.as_ref()).await?;
    let permit = permit_for_costly_work(&cost_account).await?;
    let best_game_id = coach::best_other_game(&app.store, id, &game, viewer.map(|viewer| viewer.id)).await?;
    let replay = app.store.replay(id).await?.ok_or_else(no_such_game)?;
    let answer = || {
        let review = review(&game.settings, &replay.into_events()?);
        Ok(Json(GameReview { review, best_game_id }).into_response())
    };
    permit.run(ThreadPool::Heavy, answer).await
}

/// Find your blind spots
///
/// The kinds of link that you pass over, in your last 20 games.
#[utoipa::path(
    get,
    path = "/players/me/blind-spots",
    operation_id = "get_my_blind_spots",
    tag = "Players",
    security(("token" = [])),
    responses((status = OK, body = BlindSpots)),
)]
pub(super) async fn blind_spots(
    State(app): State<App>,
    Extension(cost_account): Extension<CostAccount>,
    player: Bearer,
) -> Result<Response, Problem> {
    over_own_games(&app, &cost_account, player, coach::blind_spots).await
}

/// List positions to practise
///
/// They are your own stalls, in your last 20 games.
#[utoipa::path(
    get,
    path = "/players/me/practice",
    operation_id = "get_my_practice",
    tag = "Players",
    security(("token" = [])),
    responses((status = OK, body = Practice)),
)]
pub(super) async fn practice(
    State(app): State<App>,
    Extension(cost_account): Extension<CostAccount>,
    player: Bearer,
) -> Result<Response, Problem> {
    over_own_games(&app, &cost_account, player, |games| Ok(Practice { positions: coach::practice(games)? })).await
}

/// Only their own, since a player has seen every deal that they have played, and others may not have.
async fn over_own_games<T: Serialize>(
    app: &App,
    cost_account: &CostAccount,
    Bearer(player): Bearer,
    study: impl FnOnce(Vec<OwnReplay>) -> store::Result<T> + Send,
) -> Result<Response, Problem> {
    let permit = permit_for_costly_work(cost_account).await?;
    let games = coach::recent_games(&app.store, player.id).await?;
    permit.run(ThreadPool::Heavy, || Ok(Json(study(games)?).into_response())).await
}
