use axum::extract::State;
use axum::http::{HeaderMap, StatusCode};
use axum::{Extension, Json};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::players::{Identity, made_up_name};
use crate::features::access::sign_on::{self, Provider, Visitor};
use crate::features::players::devices::Credential;
use crate::http::app::App;
use crate::http::extract::{self, Bearer, Body, user_agent};
use crate::http::limits::{Address, rates};
use crate::http::problem::{Problem, ProblemCode};

#[derive(Serialize, TS, ToSchema)]
pub(in crate::http) struct SignOnAttempt {
    /// The provider's page. It leads back to this site's `/sign-on`, with a `code` and a `state`.
    url: String,
    /// Keep it until then.
    secret: String,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct SignOnAnswer {
    secret: String,
    code: String,
    state: String,
    /// The code at the end of an invitation's link. One use is spent if the account becomes a new player.
    invitation: Option<String>,
}

/// Begin to sign in
///
/// 404 unless the site has an OpenID Connect provider.
#[utoipa::path(
    post,
    path = "/sign-on/attempts",
    operation_id = "begin_sign_on",
    tag = "Devices",
    responses((status = OK, body = SignOnAttempt)),
)]
pub(super) async fn begin(
    State(app): State<App>,
    Extension(client): Extension<Address>,
) -> Result<Json<SignOnAttempt>, Problem> {
    let (url, secret) = provider(&app, client)?.begin().await?;
    Ok(Json(SignOnAttempt { url, secret }))
}

/// Finish signing in
///
/// Answers the account's player. An account that has none yet takes yours, if you send a token. Otherwise it
/// becomes a new player. On a site for members only, that needs an `invitation`, or an account that the site admits.
/// A 403 has `sign_on` if the account is refused.
#[utoipa::path(
    post,
    path = "/sign-on",
    operation_id = "finish_sign_on",
    tag = "Devices",
    security((), ("token" = [])),
    request_body = SignOnAnswer,
    responses((status = OK, body = Identity)),
)]
pub(super) async fn finish(
    State(app): State<App>,
    Extension(client): Extension<Address>,
    guest: Option<Credential>,
    headers: HeaderMap,
    Body(SignOnAnswer { secret, code, state, invitation }): Body<SignOnAnswer>,
) -> Result<Json<Identity>, Problem> {
    let account = provider(&app, client)?.finish(&secret, &state, &code).await?;
    let visitor = Visitor { guest, invitation, made_up_name: made_up_name(&headers), user_agent: user_agent(&headers) };
    let (player, token) = sign_on::admit(&app.store, &account, visitor, app.site.settings.members_only).await?;
    let token = token.map_or_else(|| extract::token(&headers).map(str::to_owned), Ok)?;
    Ok(Json(Identity { player, token }))
}

/// Disconnect your account
///
/// Signing on with it no longer leads to you. Your devices stay. A hash of it is kept until you are erased.
#[utoipa::path(
    delete,
    path = "/players/me/account",
    operation_id = "disconnect_my_account",
    tag = "Devices",
    security(("token" = [])),
    responses((status = NO_CONTENT)),
)]
pub(super) async fn disconnect(State(app): State<App>, Bearer(player): Bearer) -> Result<StatusCode, Problem> {
    sign_on::disconnect(&app.store, player.id).await?;
    Ok(StatusCode::NO_CONTENT)
}

fn provider(app: &App, client: Address) -> Result<&Provider, Problem> {
    app.limits.check(rates::SIGN_ONS, client)?;
    app.site.sign_on.as_ref().ok_or_else(|| Problem::new(ProblemCode::NotFound, "this site has no single sign-on"))
}
