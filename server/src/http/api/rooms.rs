use axum::extract::State;
use axum::http::StatusCode;
use axum::{Extension, Json};
use chrono::Utc;
use lianliankan_shared::settings::SettingsRequest;
use lianliankan_shared::wire::Phase;
use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;
use uuid::Uuid;

use crate::http::app::App;
use crate::http::extract::{Bearer, Body, Path};
use crate::http::limits::Address;
use crate::http::problem::{Problem, ProblemCode};
use crate::rooms::RoomInfo;

const MAX_LISTED: i64 = 100;
/// Finished rooms linger among a player's rooms, but even a keen player has far fewer than this.
const MAX_COUNTED: i64 = 1_000;

#[derive(Serialize, TS, ToSchema)]
pub(in crate::http) struct RoomList {
    /// At most 100. Those changed most recently come first.
    rooms: Vec<RoomInfo>,
}

/// Create a room
///
/// Its first seat is reserved for you. Play through the websocket at `/api/v1/rooms/{code}/socket`.
#[utoipa::path(
    post,
    path = "/rooms",
    operation_id = "create_room",
    tag = "Rooms",
    security(("token" = [])),
    request_body = SettingsRequest,
    responses((status = CREATED, body = RoomInfo)),
)]
pub(super) async fn create(
    State(app): State<App>,
    Extension(client): Extension<Address>,
    Bearer(player): Bearer,
    Body(request): Body<SettingsRequest>,
) -> Result<(StatusCode, Json<RoomInfo>), Problem> {
    app.limits.new_rooms.check(client)?;
    if let Some(max) = app.limits.max_unfinished_rooms() {
        let rooms = unfinished_rooms(&app, player.id).await?;
        if let Some(oldest) = rooms.last().filter(|_| rooms.len() >= max) {
            return Err(Problem::too_many_rooms(max, &oldest.url));
        }
    }
    let original = match request.deal_of {
        Some(game) => Some(app.game(game, Some(&player)).await?.settings),
        None => None,
    };
    let mut settings = request.resolve(original.as_ref())?;
    if settings.mode.traits().daily {
        settings.date = Some(Utc::now().date_naive());
    }
    if let Some(level) = settings.level
        && !app.store.campaign(player.id).await?.is_open(level)
    {
        return Err(Problem::new(
            ProblemCode::Forbidden,
            format!("level {level} opens when you win level {}", level - 1),
        ));
    }
    Ok((StatusCode::CREATED, Json(app.rooms.create(settings, player).await?)))
}

/// List public rooms
#[utoipa::path(
    get,
    path = "/rooms",
    operation_id = "list_rooms",
    tag = "Rooms",
    responses((status = OK, body = RoomList)),
)]
pub(super) async fn list(State(app): State<App>) -> Result<Json<RoomList>, Problem> {
    let rooms = app.store.listed_rooms(MAX_LISTED).await?;
    Ok(Json(RoomList { rooms: rooms.iter().map(|(code, stored)| app.rooms.freshest(*code, stored)).collect() }))
}

/// Read one room
///
/// A room of today's daily deal needs the token of its own player, or of someone who has had their attempt.
#[utoipa::path(
    get,
    path = "/rooms/{code}",
    operation_id = "get_room",
    tag = "Rooms",
    security((), ("token" = [])),
    params(("code" = String, Path)),
    responses((status = OK, body = RoomInfo)),
)]
pub(super) async fn one(
    State(app): State<App>,
    viewer: Option<Bearer>,
    Path(code): Path<String>,
) -> Result<Json<RoomInfo>, Problem> {
    let (_, room) = app.room(&code).await?;
    app.check_room_access(&room, viewer.map(|Bearer(player)| player).as_ref()).await?;
    Ok(Json(room))
}

/// List your unfinished rooms
///
/// Those that you created and still have a seat in.
#[utoipa::path(
    get,
    path = "/players/me/rooms",
    operation_id = "list_my_rooms",
    tag = "Rooms",
    security(("token" = [])),
    responses((status = OK, body = RoomList)),
)]
pub(super) async fn unfinished(State(app): State<App>, Bearer(player): Bearer) -> Result<Json<RoomList>, Problem> {
    let mut rooms = unfinished_rooms(&app, player.id).await?;
    rooms.truncate(MAX_LISTED as usize);
    Ok(Json(RoomList { rooms }))
}

/// The player's own rooms that they can do something about: they have a seat, and a game yet to finish.
async fn unfinished_rooms(app: &App, player: Uuid) -> Result<Vec<RoomInfo>, Problem> {
    let created = app.store.rooms_created_by(player, MAX_COUNTED).await?;
    let rooms = created.iter().map(|(code, stored)| app.rooms.freshest(*code, stored));
    Ok(rooms.filter(|room| room.phase != Phase::Finished && room.seats(player)).collect())
}
