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

/// Give one of the two.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct NewReport {
    /// For their name.
    player_id: Option<Uuid>,
    /// For a ranked run.
    game_id: Option<Uuid>,
}

/// Report a name or a run to the admins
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
    let subject = match (new.player_id, new.game_id) {
        (Some(player), None) => Subject::Name { player },
        (None, Some(game)) => Subject::Run { game },
        _ => return Err(Problem::bad_request("give either `player_id` or `game_id`")),
    };
    app.limits.check(rates::CHOICES, reporter.id)?;
    reports::report(&app.store, reporter.id, subject).await?;
    Ok(StatusCode::NO_CONTENT)
}
