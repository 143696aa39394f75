//! Who may use a group of routes. These are layers, so that a new route has its group's rule without asking for it.

use axum::extract::{FromRequestParts, Request, State};
use axum::http::header;
use axum::middleware::Next;
use axum::response::Response;

use super::app::App;
use super::problem::{Problem, ProblemCode};
use crate::features::players::devices::Credential;

/// Every player is a member, since on such a site it takes an invitation or a sign-on to become one.
pub(super) async fn members(State(app): State<App>, request: Request, next: Next) -> Result<Response, Problem> {
    if !app.site.settings.members_only {
        return Ok(next.run(request).await);
    }
    if !request.headers().contains_key(header::AUTHORIZATION) {
        let detail = "this site is for members only; send a member's token, as `Authorization: Bearer TOKEN`";
        return Err(Problem::new(ProblemCode::Unauthorized, detail));
    }
    let (mut parts, body) = request.into_parts();
    Credential::from_request_parts(&mut parts, &app).await?;
    Ok(next.run(Request::from_parts(parts, body)).await)
}

pub(super) async fn admins(caller: Credential, request: Request, next: Next) -> Result<Response, Problem> {
    if !caller.is_admin {
        return Err(Problem::new(ProblemCode::Forbidden, "only an admin can do that"));
    }
    Ok(next.run(request).await)
}
