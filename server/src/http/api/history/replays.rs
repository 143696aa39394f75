//! A player's own games in full, to keep.

use std::io;
use std::time::Duration;

use axum::body::Bytes;
use axum::extract::State;
use axum::response::{IntoResponse, Response};
use axum::{Extension, Json};
use futures_util::{Stream, stream};
use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;
use uuid::Uuid;

use super::HistoryQuery;
use crate::base::{CostAccount, ThreadPool};
use crate::features::sets::PairsOfGame;
use crate::http::api::cursor;
use crate::http::api::games::StoredGame;
use crate::http::app::App;
use crate::http::cutoff::Cutoff;
use crate::http::extract::{DataOwner, Query};
use crate::http::guard::permit_for_costly_work;
use crate::http::problem::Problem;
use crate::http::replies;
use crate::store::{self, GameRow, HistoryPage, QUERY_TIMEOUT, Replay};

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
    let permit = permit_for_costly_work(&cost_account).await?;
    let page = PackedPage::read(&app, &cost_account, player.id, &query).await?;
    permit.run(ThreadPool::Heavy, || Ok(Json(page.unpack()?).into_response())).await
}

/// All of the player's games as lines of JSON, a page at a time. It slows down to stay within the client's allowance.
pub(in crate::http::api) fn lines(
    app: App,
    cost_account: CostAccount,
    cutoff: Cutoff,
    player: Uuid,
) -> impl Stream<Item = io::Result<Bytes>> {
    let first = HistoryQuery { mode: None, rival: None, limit: Some("100".into()), cursor: None };
    stream::try_unfold((app, cost_account, cutoff, Some(first)), move |(app, cost_account, cutoff, query)| async move {
        let Some(query) = query else { return Ok(None) };
        while let Some(wait) = cost_account.overdraft() {
            cutoff.set(wait + QUERY_TIMEOUT);
            tokio::time::sleep(wait).await;
        }
        cutoff.reset();
        // The status has been sent, so a failure can only break the download off.
        let (text, cursor) = page_as_lines(&app, &cost_account, player, &query).await.or(Err(io::ErrorKind::Other))?;
        let next = cursor.map(|cursor| HistoryQuery { cursor: Some(cursor), ..query });
        Ok(Some((text, (app, cost_account, cutoff, next))))
    })
}

/// Also returns the next page's cursor.
async fn page_as_lines(
    app: &App,
    cost_account: &CostAccount,
    player: Uuid,
    query: &HistoryQuery,
) -> Result<(Bytes, Option<String>), Problem> {
    // A page that waits for its reader counts as a request under way, so a client has only a few in memory.
    let _under_way = cost_account.begin_request().await;
    let permit = cost_account.work_permit().await;
    let page = PackedPage::read(app, cost_account, player, query).await?;
    let write = || {
        let line = |game: &StoredGame| serde_json::to_string(game).expect("it has no fallible fields") + "\n";
        page.unpack().map(|page| (page.games.iter().map(line).collect::<String>(), page.next_cursor))
    };
    let (text, next_cursor) = permit.run(ThreadPool::Heavy, write).await?;
    Ok((replies::unsent(cost_account, text.into()).await, next_cursor))
}

struct PackedPage {
    games: Vec<(Uuid, GameRow, Replay, PairsOfGame)>,
    next_cursor: Option<String>,
}

impl PackedPage {
    /// Take the client's work permit first, so that it has one page in memory at a time.
    async fn read(app: &App, cost_account: &CostAccount, player: Uuid, query: &HistoryQuery) -> Result<Self, Problem> {
        let HistoryPage { games, mut next } = query.read(app, cost_account, player, Some(player)).await?;
        let (mut games, mut packed, mut bytes) = (games.into_iter(), Vec::new(), 0);
        while let Some((key, game)) = games.next() {
            cost_account.charge_serving(FETCHING_A_REPLAY);
            let Some(replay) = app.store.replay(key.game_id).await? else { continue };
            let pairs = PairsOfGame::read(&app.store, &game.settings).await?;
            bytes += replay.json_bytes() + pairs.bytes();
            packed.push((key.game_id, game, replay, pairs));
            if bytes >= PAGE_BYTES && games.len() > 0 {
                next = Some(key);
                break;
            }
        }
        Ok(Self { games: packed, next_cursor: next.map(|key| cursor::encode(&player.to_string(), &key)) })
    }

    fn unpack(self) -> store::Result<ReplayPage> {
        let games =
            self.games.into_iter().map(|(id, game, replay, pairs)| StoredGame::unpack(id, game, replay, &pairs));
        Ok(ReplayPage { games: games.collect::<store::Result<_>>()?, next_cursor: self.next_cursor })
    }
}
