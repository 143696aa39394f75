use std::time::Duration;

use axum::extract::State;
use axum::{Extension, Json};
use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;
use uuid::Uuid;

use crate::base::{CostAccount, ThreadPool};
use crate::features::history::progress::{Evidence, RankedRun, RatingPoint};
use crate::http::app::App;
use crate::http::extract::{Named, Path};
use crate::http::guard::permit_for_costly_work;
use crate::http::lookups::no_such_player;
use crate::http::problem::Problem;

/// On the async workers.
const READING_A_ROW: Duration = Duration::from_micros(2);

#[derive(Serialize, TS, ToSchema)]
pub(in crate::http) struct PlayerProgress {
    /// The runs that beat the player's best on their board, oldest first. Before the last 200 runs, one a day.
    bests: Vec<RankedRun>,
    /// Up to 5,000 rated games a ladder, of the last 20,000 games, oldest first. Before the last 200,
    /// each day's last.
    ratings: Vec<RatingPoint>,
}

/// Read a player's best times and ratings over time
#[utoipa::path(
    get,
    path = "/players/{id}/progress",
    operation_id = "get_player_progress",
    tag = "Players",
    params(("id" = Uuid, Path)),
    responses((status = OK, body = PlayerProgress)),
)]
pub(in crate::http::api) async fn one(
    State(app): State<App>,
    Extension(cost_account): Extension<CostAccount>,
    Path(id): Path<Named<Uuid>>,
) -> Result<Json<PlayerProgress>, Problem> {
    let (player, _) = app.store.player(id.found()?).await?.ok_or_else(no_such_player)?;
    let permit = permit_for_costly_work(&cost_account).await?;
    let evidence = Evidence::read(&app.store, &player).await?;
    cost_account.charge_serving(READING_A_ROW * evidence.rows() as u32);
    Ok(Json(
        permit.run(ThreadPool::Heavy, || PlayerProgress { bests: evidence.bests(), ratings: evidence.ratings() }).await,
    ))
}
