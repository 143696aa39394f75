use axum::Json;
use axum::extract::State;
use uuid::Uuid;

use crate::http::app::App;
use crate::http::extract::{Bearer, Named, Path};
use crate::http::problem::Problem;
use crate::store::StoredGame;

/// Read a finished game
///
/// A game of today's daily deal needs the token of its own player, or of someone who has had their attempt.
#[utoipa::path(
    get,
    path = "/games/{id}",
    operation_id = "get_game",
    tag = "Games",
    security((), ("token" = [])),
    params(("id" = Uuid, Path)),
    responses((status = OK, body = StoredGame)),
)]
pub(super) async fn one(
    State(app): State<App>,
    viewer: Option<Bearer>,
    Path(id): Path<Named<Uuid>>,
) -> Result<Json<StoredGame>, Problem> {
    Ok(Json(app.game(id.found()?, viewer.map(|Bearer(player)| player).as_ref()).await?))
}
