//! Routes. A handler holds no rule of the game, no policy and no SQL.

mod api;
mod app;
mod extract;
mod health;
mod limits;
mod listen;
mod pages;
pub(crate) mod paths;
mod problem;
mod security;
mod socket;
#[cfg(test)]
mod typescript;

use std::time::Duration;

use axum::extract::{DefaultBodyLimit, Request, State};
use axum::http::Method;
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Extension, Router};
use tokio::net::TcpListener;
use tokio_util::sync::CancellationToken;
use tower_http::compression::CompressionLayer;
use tower_http::cors::{Any, CorsLayer};
use utoipa_swagger_ui::{Config, SwaggerUi};

pub(crate) use app::App;
use limits::Address;
pub(crate) use limits::{LimitFlags, Limits};
use problem::{Problem, ProblemCode};

/// The largest layout takes about 7 KiB, even in full-width characters with spaces between.
const MAX_MESSAGE_BYTES: usize = 16 * 1024;
const REQUEST_TIMEOUT: Duration = Duration::from_secs(5);

/// Serves until `closing`, and then until the requests under way have been answered.
pub(crate) fn serve(listener: TcpListener, app: App, closing: CancellationToken) -> impl Future<Output = ()> {
    listen::serve(listener, router(app.clone()), app, closing)
}

fn router(app: App) -> Router {
    let (api, document) = api::routes().split_for_parts();
    // The base layout has no logo, whose inline style the policy would block.
    let viewer =
        SwaggerUi::new(paths::API_VIEWER).config(Config::from(paths::OPENAPI).validator_url("none").use_base_layout());
    let document = axum::Json(document);
    Router::new()
        .merge(api)
        .route(paths::OPENAPI, get(async || document))
        .merge(socket::routes())
        .merge(viewer)
        .merge(health::routes())
        .merge(pages::routes())
        .method_not_allowed_fallback(async |method: Method| {
            Problem::new(ProblemCode::MethodNotAllowed, format!("this route does not take {method}"))
        })
        .layer(DefaultBodyLimit::max(MAX_MESSAGE_BYTES))
        .layer(middleware::from_fn_with_state(app.clone(), guard))
        .layer(CorsLayer::new().allow_origin(Any).allow_methods([Method::GET]))
        .layer(CompressionLayer::new())
        .with_state(app)
}

/// Bounds the rate and the time of requests, and gives every response the security headers.
async fn guard(
    State(app): State<App>,
    Extension(client): Extension<Address>,
    request: Request,
    next: Next,
) -> Response {
    let timed_out = |_| Problem::new(ProblemCode::Unavailable, "the request took too long; try again").into_response();
    let mut response = match app.limits.requests.check(client) {
        Ok(()) => tokio::time::timeout(REQUEST_TIMEOUT, next.run(request)).await.unwrap_or_else(timed_out),
        Err(problem) => problem.into_response(),
    };
    security::add_headers(response.headers_mut());
    response
}
