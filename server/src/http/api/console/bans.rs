use axum::Json;
use axum::extract::State;
use chrono::{DateTime, Utc};
use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;
use uuid::Uuid;

use crate::http::app::App;
use crate::http::problem::Problem;
use crate::store::BanRow;

const MAX_LISTED: i64 = 1_000;

#[derive(Serialize, TS, ToSchema)]
pub(in crate::http) struct BanList {
    /// At most 1,000. Those of erased players come first, newest first.
    bans: Vec<Ban>,
}

/// The sign-on accounts that are or were linked to one suspended player.
#[derive(Serialize, TS, ToSchema)]
struct Ban {
    /// The action `reinstate_player` with this id lifts the ban.
    player_id: Uuid,
    /// How many accounts it keeps out.
    accounts: i64,
    /// Null if the player has been erased.
    name: Option<String>,
    erased_at: Option<DateTime<Utc>>,
}

/// List the bans of sign-on accounts
#[utoipa::path(
    get,
    path = "/console/bans",
    operation_id = "list_bans",
    tag = "Console",
    security(("token" = [])),
    responses((status = OK, body = BanList)),
)]
pub(super) async fn list(State(app): State<App>) -> Result<Json<BanList>, Problem> {
    let ban = |BanRow { player, accounts, name, erased_at }| Ban { player_id: player, accounts, name, erased_at };
    Ok(Json(BanList { bans: app.store.bans(MAX_LISTED).await?.into_iter().map(ban).collect() }))
}
