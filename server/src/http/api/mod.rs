//! The REST API. Its OpenAPI document is generated from these handlers.

pub(super) mod challenges;
pub(super) mod console;
pub(super) mod contests;
mod cursor;
pub(super) mod daily;
pub(super) mod devices;
pub(super) mod downloads;
pub(super) mod feed;
pub(super) mod games;
pub(super) mod history;
pub(super) mod ladders;
pub(super) mod leaderboards;
pub(super) mod league;
pub(super) mod levels;
mod paging;
pub(super) mod players;
pub(super) mod presence;
pub(super) mod profile;
mod qr_codes;
mod reports;
pub(super) mod reviews;
pub(super) mod rivals;
mod room_info;
pub(super) mod rooms;
pub(super) mod sets;
pub(super) mod sign_on;

use axum::middleware::{from_fn, from_fn_with_state};
use utoipa::OpenApi;
use utoipa::openapi::path::Operation;
use utoipa::openapi::security::{Http, HttpAuthScheme, SecurityRequirement, SecurityScheme};
use utoipa::openapi::{Content, Ref, ResponseBuilder, Server};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::app::App;
use super::problem::{self, Problem};
use super::{access, guard, paths};

#[derive(OpenApi)]
#[openapi(
    info(
        title = "Lianliankan",
        description = "Players, rooms, contests, leaderboards, replays and a feed. Games are played over a websocket."
    ),
    // The page of docs lists these first, and most programmers come for the leaderboards.
    tags((name = "Leaderboards"), (name = "Players"), (name = "Games"), (name = "Feed")),
    components(schemas(Problem, feed::FeedEvent))
)]
struct Document;

pub(super) fn routes(app: &App) -> OpenApiRouter<App> {
    let mut inside = inside()
        .merge(feed::routes(app))
        .merge(console::routes(app))
        .route_layer(from_fn(guard::limit_concurrent_requests))
        .merge(uploads())
        .route_layer(from_fn_with_state(app.clone(), access::members));
    if app.site.settings.members_only {
        let needs_token = SecurityRequirement::new("token", Vec::<String>::new());
        operations(inside.get_openapi_mut()).for_each(|operation| operation.security = Some(vec![needs_token.clone()]));
    }
    let outside = ways_in().merge(own_data()).routes(routes!(sets::images::one));
    let routes = outside.route_layer(from_fn(guard::limit_concurrent_requests)).merge(inside).merge(signing_on());
    let mut api = OpenApiRouter::with_openapi(Document::openapi()).nest(paths::API, routes);
    describe_what_all_routes_share(api.get_openapi_mut());
    api
}

/// The routes that give someone a token. On a site for members only, a stranger can use no others.
fn ways_in() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(players::create))
        .routes(routes!(devices::create))
        .routes(routes!(devices::preview))
        .routes(routes!(devices::restore))
        .routes(routes!(console::invitations::preview))
}

/// Not counted among concurrent requests, because a provider that hangs would block a whole address.
fn signing_on() -> OpenApiRouter<App> {
    OpenApiRouter::new().routes(routes!(sign_on::begin)).routes(routes!(sign_on::finish))
}

/// These need a token or a ticket on any site, and serve a suspended player too.
fn own_data() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(history::replays::list))
        .routes(routes!(players::erase))
        .routes(routes!(downloads::create, downloads::fetch))
}

/// Their bodies are long, and have limits of their own.
fn uploads() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(sets::editing::create))
        .routes(routes!(sets::editing::replace))
        .routes(routes!(sets::lists::read))
        .routes(routes!(sets::images::create))
}

fn inside() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(players::me, players::rename))
        .routes(routes!(devices::link_code))
        .routes(routes!(devices::recovery_code))
        .routes(routes!(devices::list))
        .routes(routes!(devices::cut_off))
        .routes(routes!(sign_on::disconnect))
        .routes(routes!(rivals::list, rivals::set_visibility))
        .routes(routes!(rivals::one, rivals::block))
        .routes(routes!(challenges::create))
        .routes(routes!(challenges::list))
        .routes(routes!(challenges::one))
        .routes(routes!(challenges::accept))
        .routes(routes!(challenges::decline))
        .routes(routes!(challenges::withdraw))
        .routes(routes!(challenges::mark_seen))
        .routes(routes!(presence::report))
        .routes(routes!(presence::give_up_seat))
        .routes(routes!(profile::profile))
        .routes(routes!(history::list))
        .routes(routes!(history::progress::one))
        .routes(routes!(rooms::create, rooms::list))
        .routes(routes!(rooms::one))
        .routes(routes!(rooms::unfinished))
        .routes(routes!(contests::create, contests::list))
        .routes(routes!(contests::mine))
        .routes(routes!(contests::page::one, contests::organiser::change, contests::homework::delete))
        .routes(routes!(contests::players::join, contests::roster::list))
        .routes(routes!(contests::players::set_break, contests::players::leave))
        .routes(routes!(contests::organiser::start))
        .routes(routes!(contests::organiser::end_round))
        .routes(routes!(contests::organiser::end))
        .routes(routes!(contests::roster::change))
        .routes(routes!(contests::roster::results))
        .routes(routes!(contests::homework::board))
        .routes(routes!(contests::homework::code))
        .routes(routes!(contests::homework::take_over))
        .routes(routes!(contests::words::list))
        .routes(routes!(contests::words::report))
        .routes(routes!(contests::words::report_csv))
        .routes(routes!(sets::one, sets::editing::delete))
        .routes(routes!(sets::mine))
        .routes(routes!(sets::starters))
        .routes(routes!(sets::lists::csv))
        .routes(routes!(sets::images::of_room))
        .routes(routes!(leaderboards::list))
        .routes(routes!(leaderboards::page))
        .routes(routes!(ladders::page))
        .routes(routes!(games::one))
        .routes(routes!(games::run_boards))
        .routes(routes!(reviews::one))
        .routes(routes!(reviews::blind_spots))
        .routes(routes!(reviews::practice))
        .routes(routes!(levels::list))
        .routes(routes!(daily::today))
        .routes(routes!(qr_codes::draw))
        .routes(routes!(reports::create))
        .routes(routes!(console::invitations::become_admin))
}

fn describe_what_all_routes_share(document: &mut utoipa::openapi::OpenApi) {
    document.servers = (!paths::base().is_empty()).then(|| vec![Server::new(paths::base())]);
    let token = SecurityScheme::Http(Http::new(HttpAuthScheme::Bearer));
    document.components.get_or_insert_default().add_security_scheme("token", token);
    let error = ResponseBuilder::new()
        .description("An error. Its `code` is stable, and its `detail` names the cause.")
        .content(problem::CONTENT_TYPE, Content::new(Some(Ref::from_schema_name("Problem"))))
        .build();
    for operation in operations(document) {
        operation.responses.responses.insert("default".into(), error.clone().into());
    }
}

fn operations(document: &mut utoipa::openapi::OpenApi) -> impl Iterator<Item = &mut Operation> {
    let paths = document.paths.paths.values_mut();
    paths.flat_map(|path| [&mut path.get, &mut path.post, &mut path.put, &mut path.patch, &mut path.delete]).flatten()
}
