use axum::Json;
use axum::extract::State;
use chrono::NaiveDate;
use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use super::games::PlayedGame;
use crate::base;
use crate::features::solo::daily;
use crate::http::app::App;
use crate::http::extract::Bearer;
use crate::http::problem::Problem;

#[derive(Serialize, TS, ToSchema)]
pub(in crate::http) struct DailyStatus {
    /// Today, in the site's time zone.
    date: NaiveDate,
    /// Whether today's board has been shown to you.
    attempted: bool,
    /// Your attempt, once it has finished.
    game: Option<PlayedGame>,
    /// The days in a row, up to today or yesterday, on which you made an attempt.
    streak: usize,
}

/// Read your attempt at today's daily board
#[utoipa::path(
    get,
    path = "/players/me/daily",
    operation_id = "get_my_daily",
    tag = "Games",
    security(("token" = [])),
    responses((status = OK, body = DailyStatus)),
)]
pub(super) async fn today(State(app): State<App>, Bearer(player): Bearer) -> Result<Json<DailyStatus>, Problem> {
    let date = base::today();
    let attempt = app.store.daily_attempt(player.id, date).await?;
    let game = match attempt {
        Some(id) => app.store.game(id).await?.and_then(|game| PlayedGame::of(player.id, id, game)),
        None => None,
    };
    Ok(Json(DailyStatus {
        date,
        attempted: attempt.is_some(),
        game,
        streak: daily::streak(&app.store, player.id, date).await?,
    }))
}
