use axum::Json;
use axum::extract::State;
use chrono::{DateTime, Utc};
use lianliankan_shared::Ms;
use lianliankan_shared::wire::Player;
use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;
use uuid::Uuid;

use super::games::PlayedGame;
use crate::base::today;
use crate::features::leaderboards::Leaderboard;
use crate::features::ratings::Ladder;
use crate::http::app::App;
use crate::http::extract::{Named, Path};
use crate::http::problem::{Problem, ProblemCode};
use crate::store::{self, RunRow, Store};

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

#[derive(Serialize, TS, ToSchema)]
struct RankedRun {
    board: Leaderboard,
    #[schema(value_type = u64)]
    time_ms: Ms,
    game_id: Uuid,
    finished_at: DateTime<Utc>,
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
    Ok(Json(Profile {
        player,
        created_at,
        bests: bests(store, id).await?,
        ratings: ratings(store, id).await?,
        recent_games: store.recent_results(id, RECENT_GAMES).await?.into_iter().map(PlayedGame::from).collect(),
        runs: runs(store, id).await?,
    }))
}

async fn bests(store: &Store, player: Uuid) -> store::Result<Vec<Best>> {
    let mut bests = Vec::new();
    for board in Leaderboard::ALL {
        let ranking = board.ranking(board.periods()[0], today());
        bests.extend(store.ranking_entry(&ranking, player).await?.map(|(entry, total)| Best {
            board,
            rank: entry.rank,
            total,
            time_ms: entry.key.score as Ms,
            game_id: entry.game_id,
            finished_at: entry.key.achieved_at,
        }));
    }
    Ok(bests)
}

async fn ratings(store: &Store, player: Uuid) -> store::Result<Vec<Rating>> {
    let mut ratings = Vec::new();
    for mode in Ladder::ALL {
        if let Some((entry, total)) = store.ranking_entry(&mode.ranking(), player).await? {
            ratings.push(Rating { mode, rank: entry.rank, total, rating: Ladder::rating(entry.key) });
        }
    }
    Ok(ratings)
}

async fn runs(store: &Store, player: Uuid) -> store::Result<Vec<RankedRun>> {
    let run = |RunRow { game_id, finished_at, ranked }| {
        Ok(RankedRun { board: Leaderboard::of_run(&ranked)?, time_ms: ranked.time_ms, game_id, finished_at })
    };
    store.recent_runs(player, RECENT_RUNS).await?.into_iter().map(run).collect()
}
