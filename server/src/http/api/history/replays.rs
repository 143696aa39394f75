//! A player's own games in full, to keep.

use std::time::Duration;

use axum::extract::State;
use axum::response::{IntoResponse, Response};
use axum::{Extension, Json};
use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use super::HistoryQuery;
use crate::base::{CostAccount, ThreadPool};
use crate::http::api::cursor;
use crate::http::api::games::StoredGame;
use crate::http::app::App;
use crate::http::extract::{DataOwner, Query};
use crate::http::guard::permit_for_costly_work;
use crate::http::problem::Problem;
use crate::store::{self, HistoryPage};

/// A page ends with the game that takes its events past this.
const PAGE_BYTES: usize = 1 << 20;
/// On the async workers, for its query.
const FETCHING_A_REPLAY: Duration = Duration::from_micros(50);

#[derive(Serialize, TS, ToSchema)]
pub(in crate::http) struct ReplayPage {
    /// Newest first. There are fewer than `limit` if they are long.
    games: Vec<StoredGame>,
    /// Null on the last page.
    next_cursor: Option<String>,
}

/// Download your games
///
/// Your history, with each game in full, as `/games/{id}` has it. A suspended player can download them too.
#[utoipa::path(
    get,
    path = "/players/me/replays",
    operation_id = "list_my_replays",
    tag = "Games",
    security(("token" = [])),
    params(HistoryQuery),
    responses((status = OK, body = ReplayPage)),
)]
pub(in crate::http::api) async fn list(
    State(app): State<App>,
    Extension(cost_account): Extension<CostAccount>,
    DataOwner(player): DataOwner,
    Query(query): Query<HistoryQuery>,
) -> Result<Response, Problem> {
    // The permit comes first, so that a client has one page in memory at a time.
    let permit = permit_for_costly_work(&cost_account).await?;
    let HistoryPage { games, mut next } = query.read(&app, &cost_account, player.id, Some(player.id)).await?;
    let (mut games, mut packed, mut bytes) = (games.into_iter(), Vec::new(), 0);
    while let Some((key, game)) = games.next() {
        cost_account.charge_serving(FETCHING_A_REPLAY);
        let Some(replay) = app.store.replay(key.game_id).await? else { continue };
        bytes += replay.json_bytes();
        packed.push((key.game_id, game, replay));
        if bytes >= PAGE_BYTES && games.len() > 0 {
            next = Some(key);
            break;
        }
    }
    let answer = || {
        let games = packed.into_iter().map(|(id, game, replay)| StoredGame::unpack(id, game, replay));
        let next_cursor = next.map(|key| cursor::encode(&player.id.to_string(), &key));
        Ok(Json(ReplayPage { games: games.collect::<store::Result<_>>()?, next_cursor }).into_response())
    };
    permit.run(ThreadPool::Heavy, answer).await
}
