use axum::Extension;
use axum::extract::State;
use axum::http::header;
use axum::response::{IntoResponse, Response};
use chrono::{DateTime, Utc};
use lianliankan_shared::game::{Finish, Outcome, TimedEvent};
use lianliankan_shared::settings::Settings;
use lianliankan_shared::wire::{RatingChange, Standing};
use serde::Serialize;
use serde_json::value::RawValue;
use ts_rs::TS;
use utoipa::ToSchema;
use uuid::Uuid;

use crate::base::{Lane, Payer};
use crate::http::app::{App, no_such_game};
use crate::http::extract::{Bearer, Named, Path};
use crate::http::guard::turn_to_work;
use crate::http::problem::Problem;
use crate::store::{GameRow, ResultRow};

/// A finished game.
#[derive(Debug, Serialize, TS, ToSchema)]
pub(in crate::http) struct StoredGame {
    id: Uuid,
    finished_at: DateTime<Utc>,
    settings: Settings,
    standings: Vec<Standing>,
    /// As they were sent to the room. Folding them replays the game. If no person made a link, there are none, but
    /// for a solo game's `started`.
    #[ts(as = "Vec<TimedEvent>")]
    #[schema(value_type = Vec<TimedEvent>)]
    events: Box<RawValue>,
}

impl IntoResponse for StoredGame {
    /// As `Json` would, but into a buffer of the right size from the start, since the events can be many megabytes.
    fn into_response(self) -> Response {
        const OTHER_FIELDS_BYTES: usize = 8 * 1024;
        let mut json = Vec::with_capacity(self.events.get().len() + OTHER_FIELDS_BYTES);
        serde_json::to_writer(&mut json, &self).expect("it has no fallible fields");
        ([(header::CONTENT_TYPE, "application/json")], json).into_response()
    }
}

/// A finished game, as one of its players did in it.
#[derive(Debug, Serialize, TS, ToSchema)]
pub(in crate::http) struct PlayedGame {
    game_id: Uuid,
    finished_at: DateTime<Utc>,
    settings: Settings,
    #[serde(flatten)]
    outcome: Outcome,
    rating: Option<RatingChange>,
    /// Null in a mode without rivals.
    result: Option<Finish>,
}

impl From<ResultRow> for PlayedGame {
    fn from(ResultRow { game_id, finished_at, settings, outcome, rating, last_place }: ResultRow) -> Self {
        let result = outcome.finish(settings.mode, last_place);
        Self { game_id, finished_at, settings, outcome, rating, result }
    }
}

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
    Extension(payer): Extension<Payer>,
    viewer: Option<Bearer>,
    Path(id): Path<Named<Uuid>>,
) -> Result<Response, Problem> {
    let (id, viewer) = (id.found()?, viewer.map(|Bearer(player)| player));
    let GameRow { finished_at, settings, standings } = app.game(id, viewer.as_ref()).await?;
    // The turn comes first, so that a client has one replay in memory at a time.
    let turn = turn_to_work(&payer).await?;
    let replay = app.store.replay(id).await?.ok_or_else(no_such_game)?;
    let answer = || Ok(StoredGame { id, finished_at, settings, standings, events: replay.into_raw()? }.into_response());
    turn.run(Lane::Heavy, answer).await
}
