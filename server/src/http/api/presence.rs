use axum::Json;
use axum::extract::State;
use axum::http::{HeaderMap, StatusCode};
use axum_extra::extract::PrivateCookieJar;
use chrono::{DateTime, NaiveDate, Utc};
use lianliankan_shared::Ms;
use lianliankan_shared::room::SeatStatus;
use lianliankan_shared::typed::optional_keyword;
use lianliankan_shared::wire::Player;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::{IntoParams, ToSchema};
use uuid::Uuid;

use crate::base::{day_of, until_next_day};
use crate::features::access::bulletin::Bulletin;
use crate::features::players::devices::Credential;
use crate::features::players::seats::SeatInRoom;
use crate::http::app::App;
use crate::http::extract::{self, Bearer, Path, Query};
use crate::http::problem::{Problem, ProblemCode};
use crate::http::{cookie, paths};
use crate::rooms::{SeatAction, SeatAnswer};

/// What any page needs to know to stay current.
#[derive(Serialize, TS, ToSchema)]
pub(in crate::http) struct Presence {
    player: Player,
    /// The daily board's day.
    date: NaiveDate,
    #[schema(value_type = u64)]
    next_day_in_ms: Ms,
    /// At most 50, newest first.
    seats: Vec<HeldSeat>,
    /// Whether you may use the console.
    admin: bool,
    /// Whether an admin chose your present name.
    renamed_by_admin: bool,
    bulletin: Bulletin,
}

/// A seat to go back to.
#[derive(Serialize, TS, ToSchema)]
struct HeldSeat {
    code: String,
    /// The path of the room's page.
    url: String,
    #[serde(flatten)]
    seat: SeatStatus,
    /// When the room last changed, other than by a move.
    last_played_at: DateTime<Utc>,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct SeenGame {
    /// The game that you mean to leave. 409 if the room is no longer at it.
    #[serde(default, deserialize_with = "optional_keyword")]
    game_id: Option<Uuid>,
}

/// Say that you are on the site, and list your seats
///
/// Between games, this renews the hold on each seat. During a game, only the room's websocket does. It also sets
/// the cookie from which a browser can get its token back.
#[utoipa::path(
    post,
    path = "/players/me/presence",
    operation_id = "report_presence",
    tag = "Players",
    security(("token" = [])),
    responses((status = OK, body = Presence)),
)]
pub(super) async fn report(
    State(app): State<App>,
    Credential { player, is_admin: admin, is_renamed_by_admin: renamed_by_admin, .. }: Credential,
    headers: HeaderMap,
) -> Result<(PrivateCookieJar, Json<Presence>), Problem> {
    let cookie = cookie::keep(&app, &headers, extract::token(&headers)?).await?;
    let held = |SeatInRoom { room, seat, saved_at }| HeldSeat {
        code: room.to_string(),
        url: paths::room_page(room),
        seat,
        last_played_at: saved_at,
    };
    let seats = app.seats.see_on_site(player.id).await?.into_iter().map(held).collect();
    let now = Utc::now();
    // Rounded up, so that whoever waits this long finds the new day.
    let next_day_in_ms = until_next_day(now).as_millis() as Ms + 1;
    let bulletin = app.bulletin.borrow().clone();
    Ok((cookie, Json(Presence { player, date: day_of(now), next_day_in_ms, seats, admin, renamed_by_admin, bulletin })))
}

/// Give up a seat
///
/// It resigns a game that is on. If you have no seat in the room, or it has closed, there is nothing to do.
#[utoipa::path(
    delete,
    path = "/players/me/seats/{code}",
    operation_id = "give_up_seat",
    tag = "Rooms",
    security(("token" = [])),
    params(("code" = String, Path), SeenGame),
    responses((status = NO_CONTENT)),
)]
pub(super) async fn give_up_seat(
    State(app): State<App>,
    Bearer(player): Bearer,
    Path(code): Path<String>,
    Query(seen): Query<SeenGame>,
) -> Result<StatusCode, Problem> {
    let code = code.parse().map_err(|error| Problem::new(ProblemCode::NotFound, format!("{error}")))?;
    match app.seats.ask(code, player.id, SeatAction::GiveUp { game: seen.game_id }).await? {
        SeatAnswer::Seat(_) => Ok(StatusCode::NO_CONTENT),
        SeatAnswer::Stale => Err(Problem::new(ProblemCode::Stale, "the room is no longer at the game in `game_id`")),
    }
}
