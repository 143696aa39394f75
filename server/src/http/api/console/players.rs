use axum::Json;
use axum::extract::State;
use chrono::{DateTime, Utc};
use lianliankan_shared::wire::Player;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::{IntoParams, ToSchema};

use crate::features::moderation::search::find_players;
use crate::http::app::App;
use crate::http::extract::Query;
use crate::http::problem::Problem;
use crate::store::PlayerStatus;

/// A player, as admins see them.
#[derive(Clone, Serialize, TS, ToSchema)]
pub(super) struct ManagedPlayer {
    #[serde(flatten)]
    player: Player,
    created_at: DateTime<Utc>,
    admin: bool,
    suspended: bool,
}

#[derive(Serialize, TS, ToSchema)]
pub(in crate::http) struct FoundPlayers {
    /// At most 100.
    players: Vec<ManagedPlayer>,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct Search {
    /// A part of a name, an id, or a profile's address. Without it, the admins and the suspended are listed.
    q: Option<String>,
}

impl From<PlayerStatus> for ManagedPlayer {
    fn from(PlayerStatus { player, created_at, is_admin, is_suspended }: PlayerStatus) -> Self {
        Self { player, created_at, admin: is_admin, suspended: is_suspended }
    }
}

/// Find players
#[utoipa::path(
    get,
    path = "/console/players",
    operation_id = "find_players",
    tag = "Console",
    security(("token" = [])),
    params(Search),
    responses((status = OK, body = FoundPlayers)),
)]
pub(super) async fn find(State(app): State<App>, Query(search): Query<Search>) -> Result<Json<FoundPlayers>, Problem> {
    let found = find_players(&app.store, &search.q.unwrap_or_default()).await?;
    Ok(Json(FoundPlayers { players: found.into_iter().map(Into::into).collect() }))
}
