use axum::extract::State;
use axum::http::{HeaderMap, StatusCode, header};
use axum::{Extension, Json};
use lianliankan_shared::typed::optional_keyword;
use lianliankan_shared::wire::Player;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::{IntoParams, ToSchema};
use uuid::Uuid;

use crate::features::players::{self, name};
use crate::http::app::App;
use crate::http::extract::{Bearer, Body, Query, user_agent};
use crate::http::limits::Address;
use crate::http::problem::{Problem, ProblemCode};
use crate::rooms::PlayerChange;

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct NewPlayer {
    /// 1 to 24 visible characters in any script. If absent, one is made up, in Chinese if `Accept-Language` prefers it.
    #[schema(min_length = 1)]
    name: Option<String>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct NewName {
    /// 1 to 24 visible characters in any script.
    #[schema(min_length = 1)]
    name: String,
}

#[derive(Serialize, TS, ToSchema)]
pub(in crate::http) struct Identity {
    #[serde(flatten)]
    pub(super) player: Player,
    /// This device's credential. Keep it: only its hash is stored.
    pub(super) token: String,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct SeenPlayer {
    /// The player whom you mean. 409 if the token is another's.
    #[serde(default, deserialize_with = "optional_keyword")]
    id: Option<Uuid>,
}

impl SeenPlayer {
    fn check(&self, player: &Player) -> Result<(), Problem> {
        let stale = || Problem::new(ProblemCode::Stale, "the token is not that of the player in `id`");
        self.id.is_none_or(|id| id == player.id).then_some(()).ok_or_else(stale)
    }
}

/// Create a guest player
#[utoipa::path(
    post,
    path = "/players",
    operation_id = "create_player",
    tag = "Players",
    request_body = Option<NewPlayer>,
    responses((status = CREATED, body = Identity)),
)]
pub(super) async fn create(
    State(app): State<App>,
    Extension(client): Extension<Address>,
    headers: HeaderMap,
    Body(new): Body<NewPlayer>,
) -> Result<(StatusCode, Json<Identity>), Problem> {
    app.limits.new_players.check(client)?;
    app.limits.crowding.note_new_player(client);
    let language = headers.get(header::ACCEPT_LANGUAGE).and_then(|value| value.as_bytes().get(..2));
    let name = match new.name {
        Some(typed) => name::clean(&typed)?,
        None => name::make_up(language.is_some_and(|language| language.eq_ignore_ascii_case(b"zh"))),
    };
    let (player, token) = players::create(&app.store, name, user_agent(&headers)).await?;
    Ok((StatusCode::CREATED, Json(Identity { player, token })))
}

/// Read your own player
#[utoipa::path(
    get,
    path = "/players/me",
    operation_id = "get_me",
    tag = "Players",
    security(("token" = [])),
    responses((status = OK, body = Player)),
)]
pub(super) async fn me(Bearer(player): Bearer) -> Json<Player> {
    Json(player)
}

/// Change your name
#[utoipa::path(
    patch,
    path = "/players/me",
    operation_id = "rename_me",
    tag = "Players",
    security(("token" = [])),
    params(SeenPlayer),
    request_body = NewName,
    responses((status = OK, body = Player)),
)]
pub(super) async fn rename(
    State(app): State<App>,
    Bearer(mut player): Bearer,
    Query(seen): Query<SeenPlayer>,
    Body(new): Body<NewName>,
) -> Result<Json<Player>, Problem> {
    seen.check(&player)?;
    player.name = name::clean(&new.name)?;
    app.limits.renames.check(player.id)?;
    app.store.rename_player(player.id, &player.name).await?;
    app.player_changed(PlayerChange::Renamed(player.clone())).await;
    app.store.touch_entrant(player.id).await?;
    Ok(Json(player))
}

/// Erase yourself
///
/// Your leaderboard entries, ratings, progress and solo games go too. Games played with others stay, without your name.
#[utoipa::path(
    delete,
    path = "/players/me",
    operation_id = "erase_me",
    tag = "Players",
    security(("token" = [])),
    params(SeenPlayer),
    responses((status = NO_CONTENT)),
)]
pub(super) async fn erase(
    State(app): State<App>,
    Bearer(player): Bearer,
    Query(seen): Query<SeenPlayer>,
) -> Result<StatusCode, Problem> {
    seen.check(&player)?;
    players::erase(&app.store, player.id).await?;
    app.seats.erase(player.id).await;
    // For a room that they entered too lately for it to be stored.
    app.player_changed(PlayerChange::Erased(player.id)).await;
    Ok(StatusCode::NO_CONTENT)
}
