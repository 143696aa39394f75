use axum::extract::State;
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use axum::{Extension, Json};
use chrono::{DateTime, Utc};
use lianliankan_shared::typed::optional_keyword;
use lianliankan_shared::wire::Player;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::{IntoParams, ToSchema};
use uuid::Uuid;

use super::players::Identity;
use crate::features::players::devices::Credential;
use crate::features::players::devices::codes::{self, GoodCode, LINK_CODE_LIFETIME};
use crate::features::players::devices::cutting_off::{self, linked_through};
use crate::http::app::App;
use crate::http::cookie;
use crate::http::extract::{Body, Named, Path, Query, Switch, user_agent};
use crate::http::limits::{Address, rates};
use crate::http::problem::{Problem, ProblemCode};
use crate::store::DeviceRow;

#[derive(Serialize, TS, ToSchema)]
pub(in crate::http) struct DeviceList {
    /// At most 50: yours, and then those used most recently.
    devices: Vec<Device>,
    /// Null if you have no recovery code.
    recovery_code_created_at: Option<DateTime<Utc>>,
    /// Whether signing on at the site's provider leads to you.
    signed_on: bool,
}

#[derive(Serialize, TS, ToSchema)]
struct Device {
    id: Uuid,
    /// Whether it is the one that asks.
    current: bool,
    /// The device's browser and system, such as `Safari · iPhone`; `API` for a program. Empty if they are not known.
    label: String,
    created_at: DateTime<Utc>,
    /// To within about a minute.
    last_used_at: DateTime<Utc>,
    /// Whether it made your present recovery code.
    made_recovery_code: bool,
    /// Whether it linked your sign-on account.
    linked_account: bool,
    /// The other devices that cutting it off would cut off too: those that it let in, directly or through others.
    linked_devices: Vec<Uuid>,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct Replacing {
    /// With `false`, the answer is 409 if you have a recovery code already.
    #[param(value_type = Option<bool>, default = true)]
    #[serde(default, deserialize_with = "optional_keyword")]
    replace: Option<Switch>,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct Keeping {
    /// Keeps the device's `linked_devices`, and whatever they made.
    #[param(value_type = Option<bool>, default = false)]
    #[serde(default, deserialize_with = "optional_keyword")]
    keep_linked: Option<Switch>,
}

#[derive(Serialize, TS, ToSchema)]
pub(in crate::http) struct NewCode {
    /// The code cannot be shown again.
    code: String,
    /// Null for a recovery code.
    expires_in_ms: Option<i64>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct TypedCode {
    /// A link code or a recovery code. Letter case, blanks, dashes and full-width characters make no difference.
    code: String,
}

/// Make a link code
///
/// It lets one more device in, within five minutes.
#[utoipa::path(
    post,
    path = "/players/me/link-codes",
    operation_id = "create_link_code",
    tag = "Devices",
    security(("token" = [])),
    responses((status = CREATED, body = NewCode)),
)]
pub(super) async fn link_code(State(app): State<App>, me: Credential) -> Result<(StatusCode, Json<NewCode>), Problem> {
    app.limits.check(rates::NEW_CODES, me.player.id)?;
    let (code, expires_in_ms) = (codes::new_link_code(&app.store, &me).await?, LINK_CODE_LIFETIME.num_milliseconds());
    Ok((StatusCode::CREATED, Json(NewCode { code, expires_in_ms: Some(expires_in_ms) })))
}

/// Make a recovery code
///
/// It lets any number of devices in, until a new one replaces it or this device is cut off.
#[utoipa::path(
    post,
    path = "/players/me/recovery-code",
    operation_id = "create_recovery_code",
    tag = "Devices",
    security(("token" = [])),
    params(Replacing),
    responses((status = CREATED, body = NewCode)),
)]
pub(super) async fn recovery_code(
    State(app): State<App>,
    me: Credential,
    Query(Replacing { replace }): Query<Replacing>,
) -> Result<(StatusCode, Json<NewCode>), Problem> {
    app.limits.check(rates::NEW_CODES, me.player.id)?;
    let code = codes::new_recovery_code(&app.store, &me, replace != Some(Switch::False)).await?;
    let code = code.ok_or_else(|| Problem::new(ProblemCode::Conflict, "you have a recovery code already"))?;
    Ok((StatusCode::CREATED, Json(NewCode { code, expires_in_ms: None })))
}

/// Add a device
///
/// Answers the code's player, with a token for this device.
#[utoipa::path(
    post,
    path = "/devices",
    operation_id = "create_device",
    tag = "Devices",
    request_body = TypedCode,
    responses((status = CREATED, body = Identity)),
)]
pub(super) async fn create(
    State(app): State<App>,
    Extension(client): Extension<Address>,
    headers: HeaderMap,
    Body(TypedCode { code }): Body<TypedCode>,
) -> Result<(StatusCode, Json<Identity>), Problem> {
    let code = GoodCode::find(&app.store, &code, client).await?;
    app.limits.check(rates::NEW_DEVICES, code.player.id)?;
    let token = code.redeem(&app.store, user_agent(&headers)).await?;
    Ok((StatusCode::CREATED, Json(Identity { player: code.player, token })))
}

/// Find the player that a code belongs to
///
/// It does not use the code up. A wrong link code counts as a guess.
#[utoipa::path(
    post,
    path = "/devices/preview",
    operation_id = "preview_code",
    tag = "Devices",
    request_body = TypedCode,
    responses((status = OK, body = Player)),
)]
pub(super) async fn preview(
    State(app): State<App>,
    Extension(client): Extension<Address>,
    Body(TypedCode { code }): Body<TypedCode>,
) -> Result<Json<Player>, Problem> {
    Ok(Json(GoodCode::find(&app.store, &code, client).await?.player))
}

/// Get a browser's token back
///
/// From the cookie that `POST /players/me/presence` sets. No other route reads that.
#[utoipa::path(
    post,
    path = "/devices/restore",
    operation_id = "restore_device",
    tag = "Devices",
    responses((status = OK, body = Identity), (status = NO_CONTENT, description = "There is nobody to restore.")),
)]
pub(super) async fn restore(State(app): State<App>, headers: HeaderMap) -> Result<Response, Problem> {
    let Some(token) = cookie::token_in(&app, &headers).await? else {
        return Ok(StatusCode::NO_CONTENT.into_response());
    };
    Ok(match app.devices.with_token(&token).await? {
        Some(Credential { player, .. }) => Json(Identity { player, token }).into_response(),
        None => StatusCode::NO_CONTENT.into_response(),
    })
}

/// List your devices
#[utoipa::path(
    get,
    path = "/players/me/devices",
    operation_id = "list_my_devices",
    tag = "Devices",
    security(("token" = [])),
    responses((status = OK, body = DeviceList)),
)]
pub(super) async fn list(State(app): State<App>, me: Credential) -> Result<Json<DeviceList>, Problem> {
    let mut tx = app.store.begin_read().await?;
    let rows = tx.devices_of(me.player.id).await?;
    let device = |row: &DeviceRow| Device {
        id: row.id,
        current: row.id == me.device,
        label: row.label.clone(),
        created_at: row.created_at,
        last_used_at: if row.id == me.device { Utc::now() } else { row.used_at },
        made_recovery_code: row.made_recovery_code,
        linked_account: row.linked_account,
        linked_devices: linked_through(&rows, row.id, me.device),
    };
    let mut devices: Vec<_> = rows.iter().map(device).collect();
    devices.sort_by_key(|device| !device.current);
    let signed_on = match &app.site.sign_on {
        Some(provider) => tx.has_account(me.player.id, &provider.issuer).await?,
        None => false,
    };
    let recovery_code_created_at = tx.recovery_code_created_at(me.player.id).await?;
    Ok(Json(DeviceList { devices, recovery_code_created_at, signed_on }))
}

/// Remove a device
///
/// Its token, its cookie and its link codes end, and its sockets close. The recovery code and the sign-on link end too,
/// if it made them. Its `linked_devices` are cut off in the same way. A device that names itself only signs out.
#[utoipa::path(
    delete,
    path = "/players/me/devices/{id}",
    operation_id = "cut_off_device",
    tag = "Devices",
    security(("token" = [])),
    params(("id" = Uuid, Path), Keeping),
    responses((status = NO_CONTENT)),
)]
pub(super) async fn cut_off(
    State(app): State<App>,
    me: Credential,
    Path(id): Path<Named<Uuid>>,
    Query(Keeping { keep_linked }): Query<Keeping>,
) -> Result<StatusCode, Problem> {
    let missing = || Problem::new(ProblemCode::NotFound, "you have no device with this id");
    let existed = cutting_off::cut_off(&app.store, &me, id.found()?, keep_linked == Some(Switch::True)).await?;
    existed.then_some(StatusCode::NO_CONTENT).ok_or_else(missing)
}
