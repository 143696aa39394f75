//! The browser client. Every page has the same shell, and the client draws what the address asks for.

use axum::Router;
use axum::body::Bytes;
use axum::extract::State;
use axum::http::{HeaderMap, StatusCode, Uri, header};
use axum::response::{Html, IntoResponse, Response};
use axum::routing::get;
use lianliankan_client::asset;

use super::app::App;
use super::headers::{is_https, language, text, wants_page};
use super::problem::{Problem, ProblemCode};
use super::{paths, security};

pub(super) fn routes() -> Router<App> {
    let pages = paths::PAGES.iter().fold(Router::new(), |router, path| router.route(path, get(shell)));
    pages.route(paths::ASSETS, get(static_asset)).fallback(not_found)
}

async fn shell(State(app): State<App>, uri: Uri, headers: HeaderMap) -> impl IntoResponse {
    // These two only shape the link preview in the sender's own copy of the page, so they need no trust.
    let origin = format!("{}://{}", if is_https(&headers) { "https" } else { "http" }, text(&headers, "host"));
    let html = app.site.page(&origin, language(&headers), paths::is_room_page(uri.path()), &app.bulletin.borrow());
    let policy = [(header::CONTENT_SECURITY_POLICY, security::page_policy(&headers))];
    (policy, [(header::CACHE_CONTROL, "private, no-cache")], Html(html))
}

async fn static_asset(State(app): State<App>, uri: Uri) -> Result<impl IntoResponse, Problem> {
    let (content_type, body) = (asset(uri.path()).map(|asset| (asset.content_type, Bytes::from_static(asset.body))))
        .or_else(|| app.site.file(uri.path()).map(|file| (file.content_type, file.body.clone())))
        .ok_or_else(|| Problem::new(ProblemCode::NotFound, "this version has no such file"))?;
    let for_ever = "public, max-age=31536000, immutable";
    Ok(([(header::CONTENT_TYPE, content_type), (header::CACHE_CONTROL, for_ever)], body))
}

async fn not_found(app: State<App>, uri: Uri, headers: HeaderMap) -> Response {
    if wants_page(&uri, &headers) {
        return (StatusCode::NOT_FOUND, shell(app, uri, headers).await).into_response();
    }
    let viewer = paths::address(paths::API_VIEWER);
    Problem::new(ProblemCode::NotFound, format!("there is no such route; see {viewer}")).into_response()
}
