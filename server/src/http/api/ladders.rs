use axum::Json;
use axum::extract::State;
use chrono::{DateTime, Utc};
use lianliankan_shared::wire::Player;
use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;
use uuid::Uuid;

use super::league::Bots;
use super::paging::{Cursors, Paging};
use crate::features::rankings::ratings::Ladder;
use crate::http::app::App;
use crate::http::extract::{Named, Path, Query};
use crate::http::problem::Problem;
use crate::store::Entry;

#[derive(Serialize, TS, ToSchema)]
pub(in crate::http) struct LadderPage {
    mode: Ladder,
    total: u64,
    entries: Vec<LadderEntry>,
    /// Null on the first page.
    prev_cursor: Option<String>,
    /// Null on the last page.
    next_cursor: Option<String>,
}

#[derive(Serialize, TS, ToSchema)]
struct LadderEntry {
    rank: u64,
    player: Player,
    rating: i32,
    /// The player's last rated game.
    game_id: Uuid,
    finished_at: DateTime<Utc>,
}

/// Read a page of a rating ladder
///
/// Glicko-2 ratings from quick-match games between people, or between declared bots, highest first.
#[utoipa::path(
    get,
    path = "/ladders/{mode}",
    operation_id = "get_ladder",
    tag = "Leaderboards",
    params(("mode" = Ladder, Path), Bots, Paging),
    responses((status = OK, body = LadderPage)),
)]
pub(super) async fn page(
    State(app): State<App>,
    Path(mode): Path<Named<Ladder>>,
    Query(bots): Query<Bots>,
    Query(paging): Query<Paging>,
) -> Result<Json<LadderPage>, Problem> {
    let mode = mode.found()?;
    let (page, Cursors { prev_cursor, next_cursor }) = paging.read(&app.store, &mode.ranking(bots.league())).await?;
    let entry = |entry: Entry| LadderEntry {
        rank: entry.rank,
        rating: Ladder::rating(entry.key),
        game_id: entry.game_id,
        finished_at: entry.key.achieved_at,
        player: entry.player,
    };
    Ok(Json(LadderPage {
        mode,
        total: page.total,
        entries: page.entries.into_iter().map(entry).collect(),
        prev_cursor,
        next_cursor,
    }))
}
