use axum::extract::State;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use axum::{Extension, Json};
use lianliankan_shared::settings::{Settings, SettingsRequest};
use lianliankan_shared::wire::{Phase, Player, RoomState};
use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;
use uuid::Uuid;

use super::room_info::RoomInfo;
use crate::base::{CostAccount, RoomCode, ThreadPool, today};
use crate::features::sets;
use crate::features::solo::campaign::Campaign;
use crate::http::app::App;
use crate::http::extract::{Bearer, Body, Path};
use crate::http::guard::permit_for_costly_work;
use crate::http::limits::{Address, rates};
use crate::http::paths;
use crate::http::problem::{Problem, ProblemCode};
use crate::store::RoomRows;

const MAX_LISTED: usize = 100;
/// Some of what is stored turns out to be a moment out of date.
const MAX_READ: i64 = 2 * MAX_LISTED as i64;
const LISTED_PER_HOST: i64 = 3;

#[derive(Serialize, TS, ToSchema)]
pub(in crate::http) struct RoomList {
    /// At most 100. Those changed most recently come first.
    rooms: Vec<RoomInfo>,
}

impl RoomList {
    /// Lists the rooms in `rows` that are `wanted`, in their current state.
    async fn answer(
        app: &App,
        cost_account: &CostAccount,
        rows: RoomRows,
        wanted: impl Fn(&RoomState) -> bool + Sync,
    ) -> Response {
        let list = || {
            let rooms = freshest(app, rows).filter(|(_, room)| wanted(room)).take(MAX_LISTED);
            Json(Self { rooms: rooms.map(|(code, room)| RoomInfo::of(code, &room)).collect() }).into_response()
        };
        cost_account.work(ThreadPool::Heavy, list).await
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
    Extension(cost_account): Extension<CostAccount>,
    Bearer(player): Bearer,
    Body(mut request): Body<SettingsRequest>,
) -> Result<(StatusCode, Json<RoomInfo>), Problem> {
    app.limits.check(rates::NEW_ROOMS, client)?;
    check_unfinished_rooms(&app, &cost_account, player.id).await?;
    request.set_version = sets::version_to_play(&app.store, request.set).await?;
    let settings = resolve(&app, &request, &player).await?;
    let permit = if settings.layout.is_some() {
        permit_for_costly_work(&cost_account).await?
    } else {
        cost_account.work_permit().await
    };
    let (code, room) = app.rooms.create(settings, player, permit).await?;
    Ok((StatusCode::CREATED, Json(RoomInfo::of(code, &room))))
}

/// List public rooms
///
/// Those in which someone is waiting or playing, and at most three of any one player's.
#[utoipa::path(
    get,
    path = "/rooms",
    operation_id = "list_rooms",
    tag = "Rooms",
    responses((status = OK, body = RoomList)),
)]
pub(super) async fn list(
    State(app): State<App>,
    Extension(cost_account): Extension<CostAccount>,
) -> Result<Response, Problem> {
    let has_somebody = |room: &RoomState| {
        room.phase != Phase::Finished && room.seats.iter().any(|seat| seat.connected && seat.player.bot.is_none())
    };
    Ok(RoomList::answer(&app, &cost_account, app.store.listed_rooms(LISTED_PER_HOST, MAX_READ).await?, has_somebody)
        .await)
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
    let ((code, mut room), viewer) = (app.room(&code).await?, viewer.map(|Bearer(player)| player));
    app.check_room_access(&room, viewer.as_ref()).await?;
    app.hide_names(&mut room, viewer.map(|viewer| viewer.id)).await?;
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
pub(super) async fn unfinished(
    State(app): State<App>,
    Extension(cost_account): Extension<CostAccount>,
    Bearer(player): Bearer,
) -> Result<Response, Problem> {
    let rows = app.store.open_rooms_created_by(player.id, MAX_READ).await?;
    Ok(RoomList::answer(&app, &cost_account, rows, |room| is_unfinished(room, player.id)).await)
}

async fn check_unfinished_rooms(app: &App, cost_account: &CostAccount, player: Uuid) -> Result<(), Problem> {
    let Some(max) = app.limits.max_unfinished_rooms() else { return Ok(()) };
    let rows = app.store.open_rooms_created_by(player, MAX_READ).await?;
    if rows.count() < max {
        return Ok(());
    }
    let unfinished = || freshest(app, rows).filter(|(_, room)| is_unfinished(room, player)).enumerate().last();
    match cost_account.work(ThreadPool::Heavy, unfinished).await {
        Some((index, (oldest, _))) if index + 1 >= max => Err(Problem::too_many_rooms(max, &paths::room_page(oldest))),
        _ => Ok(()),
    }
}

/// The settings that `request` comes to for this player, today.
async fn resolve(app: &App, request: &SettingsRequest, player: &Player) -> Result<Settings, Problem> {
    let original = match request.deal_of {
        Some(game) => Some(settings_to_repeat(app, game, player).await?),
        None => None,
    };
    if let Some(original) = &original {
        // Anyone could watch the new room, so not even the game's own player may.
        app.check_contest_access(original, None).await?;
    }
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

async fn settings_to_repeat(app: &App, game: Uuid, player: &Player) -> Result<Settings, Problem> {
    let settings = app.game(game, Some(player)).await?.settings;
    let not_kept =
        || Problem::new(ProblemCode::NotFound, "that game's replay has expired, or no person made a link in it");
    app.store.has_events(game).await?.then_some(settings).ok_or_else(not_kept)
}

/// Whether the player can do something about it: they have a seat, and a game yet to finish.
fn is_unfinished(room: &RoomState, player: Uuid) -> bool {
    !room.is_over() && room.seat_of(player).is_some()
}

fn freshest(app: &App, stored: RoomRows) -> impl Iterator<Item = (RoomCode, RoomState)> {
    stored.decode().map(|(code, room)| (code, app.rooms.state_if_awake(code).unwrap_or(room)))
}
