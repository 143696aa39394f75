//! Routes. A handler holds no rule of the game, no policy and no SQL.

mod access;
mod api;
mod app;
mod base_path;
mod cookie;
mod cutoff;
mod extract;
mod guard;
mod headers;
mod health;
mod limits;
mod listen;
mod lookups;
mod openapi;
mod pages;
pub(crate) mod paths;
mod problem;
mod refusal;
mod replies;
mod security;
mod site;
mod socket;
#[cfg(test)]
mod typescript;
mod upload;

use axum::Router;
use axum::body::Bytes;
use axum::extract::DefaultBodyLimit;
use axum::http::{Method, header};
use axum::middleware::{from_fn, from_fn_with_state, map_response};
use axum::routing::get;
use tokio::net::TcpListener;
use tokio_util::sync::CancellationToken;
use tower_http::compression::CompressionLayer;
use tower_http::cors::{Any, CorsLayer};
use utoipa_swagger_ui::{Config, SwaggerUi};

pub(crate) use app::App;
pub(crate) use limits::{LimitFlags, Limits};
use problem::{Problem, ProblemCode};
pub(crate) use site::{Site, SiteFlags, invitation_url};

/// The largest layout takes about 7 KiB, even in full-width characters with spaces between.
const MAX_MESSAGE_BYTES: usize = 16 * 1024;

/// Serves until `closing`, and then until the requests under way have been answered.
pub(crate) fn serve(listener: TcpListener, app: App, closing: CancellationToken) -> impl Future<Output = ()> {
    listen::serve(listener, base_path::mount(router(app.clone())), app, closing)
}

fn router(app: App) -> Router {
    let (api, document) = api::routes(&app).split_for_parts();
    // The base layout has no logo, whose inline style the policy would block.
    let config = Config::from(paths::address(paths::OPENAPI)).validator_url("none").use_base_layout();
    let viewer = Router::from(SwaggerUi::new(paths::API_VIEWER).config(config));
    let document = Bytes::from(openapi::for_generators(&document).to_string());
    Router::new()
        .merge(api)
        .route(paths::OPENAPI, get(async || ([(header::CONTENT_TYPE, "application/json")], document)))
        .merge(socket::routes())
        .merge(viewer.route_layer(map_response(base_path::correct_redirect)))
        .merge(health::routes())
        .merge(pages::routes())
        .method_not_allowed_fallback(async |method: Method| {
            Problem::new(ProblemCode::MethodNotAllowed, format!("this route does not take {method}"))
        })
        .layer(DefaultBodyLimit::max(MAX_MESSAGE_BYTES))
        .layer(map_response(replies::note_length))
        .layer(CompressionLayer::new())
        .layer(from_fn(replies::prepare))
        .layer(from_fn_with_state(app.clone(), guard::admit))
        .layer(
            CorsLayer::new().allow_origin(Any).allow_methods([Method::GET]).allow_headers([api::feed::LAST_EVENT_ID]),
        )
        .with_state(app)
}
