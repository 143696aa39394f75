//! The base path is taken off a request before it is routed, so that no route, guard or handler need know of it.

use axum::Router;
use axum::extract::Request;
use axum::http::{HeaderValue, header};
use axum::middleware::{Next, from_fn};
use axum::response::{IntoResponse, Redirect, Response};
use tower::Layer;

use super::problem::{Problem, ProblemCode};
use super::{paths, security};

/// axum's `nest` would leave the base path in each `MatchedPath`.
pub(super) fn mount(site: Router) -> Router {
    if paths::base().is_empty() { site } else { Router::new().fallback_service(from_fn(enter).layer(site)) }
}

async fn enter(mut request: Request, next: Next) -> Response {
    let target = request.uri().path_and_query().map_or("", |target| target.as_str());
    let mut outside = match target.strip_prefix(paths::base()) {
        Some(rest) if rest.starts_with('/') => match rest.parse() {
            Ok(uri) => {
                *request.uri_mut() = uri;
                return next.run(request).await;
            }
            Err(_) => elsewhere(),
        },
        Some(query) if query.is_empty() || query.starts_with('?') => {
            Redirect::temporary(&(paths::home() + query)).into_response()
        }
        // What checks a server's health asks it directly, and need not know the path.
        _ if [paths::HEALTH, paths::READY].contains(&request.uri().path()) => return next.run(request).await,
        _ => elsewhere(),
    };
    security::add_headers(outside.headers_mut());
    outside
}

/// A redirect would go round for ever behind a proxy that takes the path off.
fn elsewhere() -> Response {
    let detail = format!("this site is under {}; a proxy must pass that part of the address on", paths::home());
    Problem::new(ProblemCode::NotFound, detail).into_response()
}

/// For a library's routes, which redirect as if the site were at the root.
pub(super) async fn correct_redirect(mut response: Response) -> Response {
    let target = response.headers().get(header::LOCATION).and_then(|target| target.to_str().ok());
    if let Some(Ok(target)) = target.map(paths::address).map(HeaderValue::try_from) {
        response.headers_mut().insert(header::LOCATION, target);
    }
    response
}
