//! The admins' console.

pub(in crate::http) mod acts;
pub(in crate::http) mod bans;
pub(in crate::http) mod invitations;
pub(in crate::http) mod overview;
pub(in crate::http) mod players;
pub(in crate::http) mod queue;

use axum::middleware::from_fn_with_state;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::http::access;
use crate::http::app::App;

pub(super) fn routes(app: &App) -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(overview::read))
        .routes(routes!(players::find))
        .routes(routes!(bans::list))
        .routes(routes!(queue::read))
        .routes(routes!(invitations::list))
        .routes(routes!(acts::perform, acts::log))
        .route_layer(from_fn_with_state(app.clone(), access::admins))
}
