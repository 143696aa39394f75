use axum::Json;
use axum::extract::State;
use chrono::{DateTime, Datelike, NaiveDate, Utc};
use lianliankan_shared::game::RunFigures;
use lianliankan_shared::typed::optional_keyword;
use lianliankan_shared::wire::Player;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::{IntoParams, ToSchema};
use uuid::Uuid;

use super::league::Bots;
use super::paging::{Cursors, Paging};
use crate::base::today;
use crate::features::rankings::leaderboards::{Leaderboard, Period};
use crate::features::rankings::ratings::Ladder;
use crate::http::app::App;
use crate::http::extract::{Named, Path, Query};
use crate::http::problem::Problem;
use crate::store::Entry;

#[derive(Serialize, TS, ToSchema)]
pub(in crate::http) struct LeaderboardList {
    boards: Vec<LeaderboardInfo>,
    /// The rating ladders, each at `/ladders/{mode}`.
    ladders: Vec<Ladder>,
}

#[derive(Serialize, TS, ToSchema)]
struct LeaderboardInfo {
    board: Leaderboard,
    /// The default comes first.
    periods: Vec<Period>,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct When {
    /// By default `all`. `daily` has only `day`.
    #[param(inline)]
    #[serde(default, deserialize_with = "optional_keyword")]
    period: Option<Period>,
    /// Any day in the period wanted; by default, today in the site's time zone.
    #[serde(default, deserialize_with = "optional_keyword")]
    date: Option<NaiveDate>,
}

impl When {
    fn on(&self, board: Leaderboard) -> Result<(Period, NaiveDate), Problem> {
        let (period, date) = (self.period.unwrap_or(board.periods()[0]), self.date.unwrap_or(today()));
        if !board.periods().contains(&period) {
            return Err(Problem::bad_request(format!("`period` must be `day` on `{}`", board.name())));
        }
        // Otherwise 26-12-25 would be read, without a word, as a day in the first century.
        if !(1000..=9999).contains(&date.year()) {
            return Err(Problem::bad_request("`date` must be YYYY-MM-DD, with a year of four digits"));
        }
        Ok((period, date))
    }
}

#[derive(Serialize, TS, ToSchema)]
pub(in crate::http) struct LeaderboardPage {
    board: Leaderboard,
    period: Period,
    /// The period's first day. Null for `all`.
    starts_on: Option<NaiveDate>,
    total: u64,
    entries: Vec<LeaderboardEntry>,
    /// Null on the first page.
    prev_cursor: Option<String>,
    /// Null on the last page.
    next_cursor: Option<String>,
}

#[derive(Serialize, TS, ToSchema)]
struct LeaderboardEntry {
    rank: u64,
    player: Player,
    #[serde(flatten)]
    figures: RunFigures,
    game_id: Uuid,
    finished_at: DateTime<Utc>,
}

/// List the leaderboards
#[utoipa::path(
    get,
    path = "/leaderboards",
    operation_id = "list_leaderboards",
    tag = "Leaderboards",
    responses((status = OK, body = LeaderboardList)),
)]
pub(super) async fn list() -> Json<LeaderboardList> {
    let boards = Leaderboard::ALL.map(|board| LeaderboardInfo { board, periods: board.periods().to_vec() });
    Json(LeaderboardList { boards: boards.into(), ladders: Ladder::ALL.into() })
}

/// Read a page of a leaderboard
///
/// It has each player's best run of the period. `classic` ranks by `score`, highest first, and the others by `time_ms`,
/// lowest first. Of two equal runs, the earlier is ahead.
#[utoipa::path(
    get,
    path = "/leaderboards/{board}",
    operation_id = "get_leaderboard",
    tag = "Leaderboards",
    params(("board" = Leaderboard, Path), When, Bots, Paging),
    responses((status = OK, body = LeaderboardPage)),
)]
pub(super) async fn page(
    State(app): State<App>,
    Path(board): Path<Named<Leaderboard>>,
    Query(when): Query<When>,
    Query(bots): Query<Bots>,
    Query(paging): Query<Paging>,
) -> Result<Json<LeaderboardPage>, Problem> {
    let board = board.found()?;
    let (period, date) = when.on(board)?;
    let ranking = board.ranking(bots.league(), period, date);
    let (page, Cursors { prev_cursor, next_cursor }) = paging.read(&app.store, &ranking).await?;
    let figures =
        board.figures(&app.store, page.entries.iter().map(|entry| (entry.game_id, entry.key.score)).collect()).await?;
    let entry = |Entry { rank, key, player, game_id }| {
        Some(LeaderboardEntry { rank, player, figures: *figures.get(&game_id)?, game_id, finished_at: key.achieved_at })
    };
    let entries = page.entries.into_iter().filter_map(entry).collect();
    Ok(Json(LeaderboardPage {
        board,
        period,
        starts_on: period.start(date),
        total: page.total,
        entries,
        prev_cursor,
        next_cursor,
    }))
}
