use axum::Json;
use axum::extract::State;
use chrono::{DateTime, Utc};
use lianliankan_shared::Ms;
use lianliankan_shared::wire::Player;
use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;
use uuid::Uuid;

use crate::http::app::App;
use crate::http::extract::{Named, Path};
use crate::http::problem::{Problem, ProblemCode};
use crate::store::{Ladder, Leaderboard, PlayedGame, RankedRun};

const RECENT_GAMES: i64 = 20;
const RECENT_RUNS: i64 = 200;

#[derive(Serialize, TS, ToSchema)]
pub(in crate::http) struct Profile {
    #[serde(flatten)]
    player: Player,
    created_at: DateTime<Utc>,
    /// Of all time, and today's on `daily`.
    bests: Vec<Best>,
    ratings: Vec<Rating>,
    /// The last 20, newest first.
    recent_games: Vec<PlayedGame>,
    /// The last 200 ranked runs, newest first.
    runs: Vec<RankedRun>,
}

#[derive(Serialize, TS, ToSchema)]
struct Best {
    board: Leaderboard,
    rank: u64,
    total: u64,
    #[schema(value_type = u64)]
    time_ms: Ms,
    game_id: Uuid,
    finished_at: DateTime<Utc>,
}

#[derive(Serialize, TS, ToSchema)]
struct Rating {
    mode: Ladder,
    rank: u64,
    total: u64,
    rating: i32,
}

/// Read a player's profile
#[utoipa::path(
    get,
    path = "/players/{id}",
    operation_id = "get_player",
    tag = "Players",
    params(("id" = Uuid, Path)),
    responses((status = OK, body = Profile)),
)]
pub(super) async fn profile(State(app): State<App>, Path(id): Path<Named<Uuid>>) -> Result<Json<Profile>, Problem> {
    let (store, id) = (&app.store, id.found()?);
    let missing = || Problem::new(ProblemCode::NotFound, "there is no player with this id");
    let (player, created_at) = store.player(id).await?.ok_or_else(missing)?;
    let (mut bests, mut ratings) = (Vec::new(), Vec::new());
    for board in Leaderboard::ALL {
        let ranking = board.ranking(board.periods()[0], Utc::now().date_naive());
        bests.extend(store.ranking_entry(&ranking, id).await?.map(|(entry, total)| Best {
            board,
            rank: entry.rank,
            total,
            time_ms: entry.key.score as Ms,
            game_id: entry.game_id,
            finished_at: entry.achieved_at(),
        }));
    }
    for mode in Ladder::ALL {
        let found = store.ranking_entry(&mode.ranking(), id).await?;
        ratings.extend(found.map(|(entry, total)| Rating {
            mode,
            rank: entry.rank,
            total,
            rating: Ladder::rating(entry.key),
        }));
    }
    let (recent_games, runs) = (store.recent_games(id, RECENT_GAMES).await?, store.recent_runs(id, RECENT_RUNS).await?);
    Ok(Json(Profile { player, created_at, bests, ratings, recent_games, runs }))
}
