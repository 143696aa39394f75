use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;
use uuid::Uuid;

use crate::features::access::invitations::{self, InvitationError, MAX_INVITATIONS};
use crate::http::app::App;
use crate::http::extract::{Bearer, Body};
use crate::http::paths;
use crate::http::problem::Problem;
use crate::store::InvitationRow;

#[derive(Serialize, TS, ToSchema)]
pub(in crate::http) struct InvitationList {
    /// Newest first. One that has expired is listed for another day.
    invitations: Vec<Invitation>,
}

#[derive(Serialize, TS, ToSchema)]
struct Invitation {
    id: Uuid,
    /// The path of its link.
    url: String,
    label: Option<String>,
    created_at: DateTime<Utc>,
    expires_at: Option<DateTime<Utc>>,
    max_uses: Option<i64>,
    uses: i64,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(in crate::http::api) struct TypedInvitation {
    /// The code at the end of the link that `lianliankan admin-link` prints.
    invitation: String,
}

/// List the invitations
#[utoipa::path(
    get,
    path = "/console/invitations",
    operation_id = "list_invitations",
    tag = "Console",
    security(("token" = [])),
    responses((status = OK, body = InvitationList)),
)]
pub(super) async fn list(State(app): State<App>) -> Result<Json<InvitationList>, Problem> {
    let invitation = |InvitationRow { id, code, label, created_at, expires_at, max_uses, uses }| {
        let url = paths::address(&paths::invitation(&code?, false));
        Some(Invitation { id, url, label, created_at, expires_at, max_uses, uses })
    };
    let rows = app.store.invitations(MAX_INVITATIONS).await?;
    Ok(Json(InvitationList { invitations: rows.into_iter().filter_map(invitation).collect() }))
}

/// Become an admin
///
/// By a one-time link from the command line. Someone who has no player yet gives its code to `POST /players`.
#[utoipa::path(
    post,
    path = "/players/me/admin",
    operation_id = "become_admin",
    tag = "Console",
    security(("token" = [])),
    request_body = TypedInvitation,
    responses((status = NO_CONTENT)),
)]
pub(in crate::http::api) async fn become_admin(
    State(app): State<App>,
    Bearer(player): Bearer,
    Body(link): Body<TypedInvitation>,
) -> Result<StatusCode, Problem> {
    let (link, mut tx) =
        (invitations::Invitation::find(&app.store, &link.invitation).await?, app.store.begin_write().await?);
    if !link.spend(&mut tx, &player).await? {
        return Err(InvitationError::Dead.into());
    }
    tx.commit().await?;
    Ok(StatusCode::NO_CONTENT)
}

#[derive(Serialize, TS, ToSchema)]
pub(in crate::http) struct InvitationPreview {
    /// Whether it is an admin's link from the command line.
    makes_admin: bool,
}

/// Check an invitation
///
/// It does not use the invitation up. One that is mistyped, expired, used up or revoked gets 403.
#[utoipa::path(
    post,
    path = "/invitations/preview",
    operation_id = "preview_invitation",
    tag = "Players",
    request_body = TypedInvitation,
    responses((status = OK, body = InvitationPreview)),
)]
pub(in crate::http::api) async fn preview(
    State(app): State<App>,
    Body(typed): Body<TypedInvitation>,
) -> Result<Json<InvitationPreview>, Problem> {
    let makes_admin = invitations::Invitation::find(&app.store, &typed.invitation).await?.makes_admin;
    Ok(Json(InvitationPreview { makes_admin }))
}
