use axum::extract::State;
use axum::{Extension, Json};
use chrono::{DateTime, Utc};
use lianliankan_shared::game::RunFigures;
use lianliankan_shared::level::Level;
use lianliankan_shared::wire::Player;
use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;
use uuid::Uuid;

use super::games::PlayedGame;
use super::history;
use crate::base::{CostAccount, today};
use crate::features::history::progress::{RankedRun, recent_runs};
use crate::features::players::bots::League;
use crate::features::rankings::leaderboards::Leaderboard;
use crate::features::rankings::ratings::Ladder;
use crate::features::solo::campaign::Campaign;
use crate::http::app::App;
use crate::http::extract::{Bearer, Named, Path};
use crate::http::lookups::no_such_player;
use crate::http::problem::Problem;
use crate::store::{self, Entry, HistoryFilter, HistoryKey, Store};

const RECENT_GAMES: usize = 20;

#[derive(Serialize, TS, ToSchema)]
pub(in crate::http) struct Profile {
    #[serde(flatten)]
    player: Player,
    created_at: DateTime<Utc>,
    /// The player's best run of all time on each board. On `daily`, today's run.
    bests: Vec<Best>,
    ratings: Vec<Rating>,
    /// Won in the campaign.
    stars: u32,
    /// All that the campaign has.
    stars_possible: usize,
    /// The last 20 that are public or that you played in, newest first.
    recent_games: Vec<PlayedGame>,
    /// The last 200 ranked runs, newest first.
    runs: Vec<RankedRun>,
}

#[derive(Serialize, TS, ToSchema)]
struct Best {
    board: Leaderboard,
    rank: u64,
    total: u64,
    #[serde(flatten)]
    figures: RunFigures,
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
    security((), ("token" = [])),
    params(("id" = Uuid, Path)),
    responses((status = OK, body = Profile)),
)]
pub(super) async fn profile(
    State(app): State<App>,
    Extension(cost_account): Extension<CostAccount>,
    viewer: Option<Bearer>,
    Path(id): Path<Named<Uuid>>,
) -> Result<Json<Profile>, Problem> {
    let (store, id) = (&app.store, id.found()?);
    let (player, created_at) = store.player(id).await?.ok_or_else(no_such_player)?;
    let visible = HistoryFilter::seen_by(viewer.map(|Bearer(viewer)| viewer.id));
    let recent = history::read_page(&app, &cost_account, id, visible, HistoryKey::NEWEST, RECENT_GAMES).await?;
    Ok(Json(Profile {
        created_at,
        bests: bests(store, &player).await?,
        ratings: ratings(store, &player).await?,
        stars: Campaign::of(store, id).await?.stars(),
        stars_possible: 3 * Level::all().len(),
        player,
        recent_games: PlayedGame::all_of(id, recent.games),
        runs: recent_runs(store, id).await?,
    }))
}

async fn bests(store: &Store, player: &Player) -> store::Result<Vec<Best>> {
    let mut bests = Vec::new();
    for board in Leaderboard::ALL {
        let ranking = board.ranking(League::of(player), board.periods()[0], today());
        if let Some((Entry { rank, key, game_id, .. }, total)) = store.ranking_entry(&ranking, player.id).await? {
            let figures = board.figures(store, vec![(game_id, key.score)]).await?.remove(&game_id);
            bests.extend(figures.map(|figures| Best {
                board,
                rank,
                total,
                figures,
                game_id,
                finished_at: key.achieved_at,
            }));
        }
    }
    Ok(bests)
}

async fn ratings(store: &Store, player: &Player) -> store::Result<Vec<Rating>> {
    let mut ratings = Vec::new();
    for mode in Ladder::ALL {
        if let Some((entry, total)) = store.ranking_entry(&mode.ranking(League::of(player)), player.id).await? {
            ratings.push(Rating { mode, rank: entry.rank, total, rating: Ladder::rating(entry.key) });
        }
    }
    Ok(ratings)
}
