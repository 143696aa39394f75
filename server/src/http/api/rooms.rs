use axum::extract::State;
use axum::http::StatusCode;
use axum::{Extension, Json};
use lianliankan_shared::settings::{Settings, SettingsRequest};
use lianliankan_shared::wire::{Phase, Player, RoomState};
use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;
use uuid::Uuid;

use super::room_info::RoomInfo;
use crate::base::{RoomCode, today};
use crate::features::campaign::Campaign;
use crate::http::app::App;
use crate::http::extract::{Bearer, Body, Path};
use crate::http::limits::Address;
use crate::http::paths;
use crate::http::problem::{Problem, ProblemCode};

const MAX_LISTED: i64 = 100;
/// Finished rooms linger among a player's rooms, but even a keen player has far fewer than this.
const MAX_COUNTED: i64 = 1_000;

#[derive(Serialize, TS, ToSchema)]
pub(in crate::http) struct RoomList {
    /// At most 100. Those changed most recently come first.
    rooms: Vec<RoomInfo>,
}

impl RoomList {
    fn of(rooms: &[(RoomCode, RoomState)]) -> Self {
        Self { rooms: rooms.iter().take(MAX_LISTED as usize).map(|(code, room)| RoomInfo::of(*code, room)).collect() }
    }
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
    check_unfinished_rooms(&app, player.id).await?;
    let settings = resolve(&app, &request, &player).await?;
    let (code, room) = app.rooms.create(settings, player).await?;
    Ok((StatusCode::CREATED, Json(RoomInfo::of(code, &room))))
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
    let rooms = app.store.listed_rooms(app.rooms.node.seat_hold(), MAX_LISTED).await?;
    Ok(Json(RoomList::of(&freshest(&app, rooms))))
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
    let (code, room) = app.room(&code).await?;
    app.check_room_access(&room, viewer.map(|Bearer(player)| player).as_ref()).await?;
    Ok(Json(RoomInfo::of(code, &room)))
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
    Ok(Json(RoomList::of(&unfinished_rooms(&app, player.id).await?)))
}

async fn check_unfinished_rooms(app: &App, player: Uuid) -> Result<(), Problem> {
    let Some(max) = app.limits.max_unfinished_rooms() else { return Ok(()) };
    let rooms = unfinished_rooms(app, player).await?;
    match rooms.last() {
        Some(&(oldest, _)) if rooms.len() >= max => Err(Problem::too_many_rooms(max, &paths::room_page(oldest))),
        _ => Ok(()),
    }
}

/// The settings that `request` comes to for this player, today.
async fn resolve(app: &App, request: &SettingsRequest, player: &Player) -> Result<Settings, Problem> {
    let original = match request.deal_of {
        Some(game) => Some(app.game(game, Some(player)).await?.settings),
        None => None,
    };
    let mut settings = request.resolve(original.as_ref())?;
    if settings.mode.traits().daily {
        let today = today();
        if request.date.is_some_and(|date| date != today) {
            return Err(Problem::new(ProblemCode::Stale, format!("the daily board is now that of {today}")));
        }
        settings.date = Some(today);
    }
    if let Some(level) = settings.level
        && !Campaign::of(&app.store, player.id).await?.is_open(level)
    {
        let detail = format!("level {level} opens when you win level {}", level - 1);
        return Err(Problem::new(ProblemCode::Forbidden, detail));
    }
    Ok(settings)
}

/// The player's own rooms that they can do something about: they have a seat, and a game yet to finish.
async fn unfinished_rooms(app: &App, player: Uuid) -> Result<Vec<(RoomCode, RoomState)>, Problem> {
    let mut rooms = freshest(app, app.store.rooms_created_by(player, MAX_COUNTED).await?);
    rooms.retain(|(_, room)| room.phase != Phase::Finished && room.seat_of(player).is_some());
    Ok(rooms)
}

fn freshest(app: &App, stored: Vec<(RoomCode, RoomState)>) -> Vec<(RoomCode, RoomState)> {
    stored.into_iter().map(|(code, room)| (code, app.rooms.state_if_awake(code).unwrap_or(room))).collect()
}
