use axum::extract::State;
use axum::http::StatusCode;
use serde::Deserialize;
use utoipa::ToSchema;
use uuid::Uuid;

use crate::features::access::moderation::reports::{self, Subject};
use crate::http::app::App;
use crate::http::extract::{Bearer, Body};
use crate::http::limits::rates;
use crate::http::problem::Problem;

/// Give one of the three.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct NewReport {
    /// For their name.
    player_id: Option<Uuid>,
    /// For a ranked run.
    game_id: Option<Uuid>,
    /// For a tile set. From its owner, this asks the admins to approve it.
    set_id: Option<Uuid>,
}

/// Report a name, a run or a set to the admins
///
/// Its owner is not told. Reporting it again changes nothing.
#[utoipa::path(
    post,
    path = "/reports",
    operation_id = "create_report",
    tag = "Players",
    security(("token" = [])),
    request_body = NewReport,
    responses((status = NO_CONTENT)),
)]
pub(super) async fn create(
    State(app): State<App>,
    Bearer(reporter): Bearer,
    Body(new): Body<NewReport>,
) -> Result<StatusCode, Problem> {
    let subject = match (new.player_id, new.game_id, new.set_id) {
        (Some(player), None, None) => Subject::Name { player },
        (None, Some(game), None) => Subject::Run { game },
        (None, None, Some(id)) => Subject::Set { id },
        _ => return Err(Problem::bad_request("give either `player_id`, `game_id` or `set_id`")),
    };
    app.limits.check(rates::CHOICES, reporter.id)?;
    reports::report(&app.store, reporter.id, subject).await?;
    Ok(StatusCode::NO_CONTENT)
}
