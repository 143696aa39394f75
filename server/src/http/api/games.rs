use axum::extract::State;
use axum::http::header;
use axum::response::{IntoResponse, Response};
use axum::{Extension, Json};
use chrono::{DateTime, Utc};
use lianliankan_shared::game::{Finish, Outcome, TimedEvent};
use lianliankan_shared::settings::Settings;
use lianliankan_shared::wire::{Player, RatingChange, Standing};
use serde::Serialize;
use serde_json::value::{RawValue, to_raw_value};
use ts_rs::TS;
use utoipa::ToSchema;
use uuid::Uuid;

use crate::base::{CostAccount, ThreadPool};
use crate::features::sets::PairsOfGame;
use crate::http::app::App;
use crate::http::extract::{Bearer, Named, Path};
use crate::http::guard::permit_for_costly_work;
use crate::http::lookups::no_such_game;
use crate::http::problem::Problem;
use crate::store::{self, GameRow, HistoryKey, Replay};

/// A finished game.
#[derive(Debug, Serialize, TS, ToSchema)]
pub(in crate::http) struct StoredGame {
    id: Uuid,
    finished_at: DateTime<Utc>,
    settings: Settings,
    standings: Vec<Standing>,
    /// Whether the site has dropped its events for their age.
    replay_expired: bool,
    /// As they were sent to the room. Folding them replays the game. If no person made a link, there are none, but
    /// for a solo game's `started`.
    #[ts(as = "Vec<TimedEvent>")]
    #[schema(value_type = Vec<TimedEvent>)]
    events: Box<RawValue>,
}

#[derive(Serialize, TS, ToSchema)]
pub(in crate::http) struct RunBoards {
    /// In order. Only those at most 100 boards from the game that was asked about.
    boards: Vec<RunBoard>,
}

#[derive(Serialize, TS, ToSchema)]
struct RunBoard {
    board: u32,
    game_id: Uuid,
}

impl StoredGame {
    /// Slow for a long game.
    pub(super) fn unpack(id: Uuid, game: GameRow, replay: Replay, pairs: &PairsOfGame) -> store::Result<Self> {
        let GameRow { finished_at, settings, standings, is_expired } = game;
        let events = if pairs.bytes() == 0 {
            replay.into_raw()?
        } else {
            let mut events = replay.into_events()?;
            events.first_mut().map(|first| pairs.restore(first)).transpose()?;
            to_raw_value(&events).expect("wire types have no fallible fields")
        };
        Ok(Self { id, finished_at, settings, standings, replay_expired: is_expired, events })
    }
}

impl IntoResponse for StoredGame {
    /// Like `Json`, but the buffer has the right size from the start, since the events can be many megabytes.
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
    /// The other players, on any side, in the order of their seats. Erased players are left out.
    others: Vec<Player>,
}

impl PlayedGame {
    /// `None` if `player` had no seat in it.
    pub(super) fn of(player: Uuid, game_id: Uuid, game: GameRow) -> Option<Self> {
        let Standing { outcome, rating, .. } = game.standing_of(player)?.clone();
        let GameRow { finished_at, settings, standings, .. } = game;
        let last_place = standings.iter().map(|standing| standing.outcome.place).max()?;
        let result = outcome.finish(settings.mode, last_place);
        let others =
            standings.into_iter().filter_map(|standing| standing.player).filter(|other| other.id != player).collect();
        Some(Self { game_id, finished_at, settings, outcome, rating, result, others })
    }

    pub(super) fn all_of(player: Uuid, games: Vec<(HistoryKey, GameRow)>) -> Vec<Self> {
        games.into_iter().filter_map(|(key, game)| Self::of(player, key.game_id, game)).collect()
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
    Extension(cost_account): Extension<CostAccount>,
    viewer: Option<Bearer>,
    Path(id): Path<Named<Uuid>>,
) -> Result<Response, Problem> {
    let (id, viewer) = (id.found()?, viewer.map(|Bearer(player)| player));
    let game = app.game(id, viewer.as_ref()).await?;
    // The permit comes first, so that a client has one replay in memory at a time.
    let permit = permit_for_costly_work(&cost_account).await?;
    let replay = app.store.replay(id).await?.ok_or_else(no_such_game)?;
    let pairs = PairsOfGame::read(&app.store, &game.settings).await?;
    let answer = || Ok(StoredGame::unpack(id, game, replay, &pairs)?.into_response());
    permit.run(ThreadPool::Heavy, answer).await
}

/// List the boards of a classic run
///
/// `id` is any of its games. For a game of another mode, the list is empty.
#[utoipa::path(
    get,
    path = "/games/{id}/boards",
    operation_id = "list_run_boards",
    tag = "Games",
    security((), ("token" = [])),
    params(("id" = Uuid, Path)),
    responses((status = OK, body = RunBoards)),
)]
pub(super) async fn run_boards(
    State(app): State<App>,
    viewer: Option<Bearer>,
    Path(id): Path<Named<Uuid>>,
) -> Result<Json<RunBoards>, Problem> {
    const REACH: u32 = 100;
    let (id, viewer) = (id.found()?, viewer.map(|Bearer(player)| player));
    let boards = match app.game(id, viewer.as_ref()).await?.settings.run {
        Some(run) => app.store.boards_around(id, run, REACH).await?,
        None => Vec::new(),
    };
    Ok(Json(RunBoards { boards: boards.into_iter().map(|(board, game_id)| RunBoard { board, game_id }).collect() }))
}
