//! The coach. Every answer is worked out on request, in the heavy lane and at its client's cost.

use axum::extract::State;
use axum::response::{IntoResponse, Response};
use axum::{Extension, Json};
use lianliankan_shared::review::{BlindSpots, Review, review};
use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;
use uuid::Uuid;

use crate::base::{Lane, Payer};
use crate::features::history::coach::{self, PracticePosition};
use crate::http::app::App;
use crate::http::extract::{Bearer, Named, Path};
use crate::http::guard::turn_to_work;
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
    Extension(payer): Extension<Payer>,
    viewer: Option<Bearer>,
    Path(id): Path<Named<Uuid>>,
) -> Result<Response, Problem> {
    let (id, viewer) = (id.found()?, viewer.map(|Bearer(player)| player));
    let game = app.game(id, viewer.as_ref()).await?;
    let turn = turn_to_work(&payer).await?;
    let best_game_id = coach::best_other_game(&app.store, id, &game, viewer.map(|viewer| viewer.id)).await?;
    let replay = app.store.replay(id).await?.ok_or_else(no_such_game)?;
    let answer = || {
        let review = review(&game.settings, &replay.into_events()?);
        Ok(Json(GameReview { review, best_game_id }).into_response())
    };
    turn.run(Lane::Heavy, answer).await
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
    Extension(payer): Extension<Payer>,
    player: Bearer,
) -> Result<Response, Problem> {
    over_own_games(&app, &payer, player, coach::blind_spots).await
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
    Extension(payer): Extension<Payer>,
    player: Bearer,
) -> Result<Response, Problem> {
    over_own_games(&app, &payer, player, |games| Ok(Practice { positions: coach::practice(games)? })).await
}

/// Only their own, since a player has seen every deal that they have played, and others may not have.
async fn over_own_games<T: Serialize>(
    app: &App,
    payer: &Payer,
    Bearer(player): Bearer,
    study: impl FnOnce(Vec<OwnReplay>) -> store::Result<T> + Send,
) -> Result<Response, Problem> {
    let turn = turn_to_work(payer).await?;
    let games = coach::recent_games(&app.store, player.id).await?;
    turn.run(Lane::Heavy, || Ok(Json(study(games)?).into_response())).await
}
