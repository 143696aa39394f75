//! Best times and ratings over time. Every recent game is used, and one older game for each day.

use std::collections::BTreeMap;

use chrono::{DateTime, Utc};
use lianliankan_shared::game::RunFigures;
use lianliankan_shared::wire::Player;
use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;
use uuid::Uuid;

use crate::base::day_of;
use crate::features::players::bots::League;
use crate::features::rankings::leaderboards::Leaderboard;
use crate::features::rankings::ratings::Ladder;
use crate::store::{EntryRow, RatedGame, Result, RunRow, Store};

const RECENT_GAMES: usize = 200;
/// Enough for ten years with a run on every board on every day.
const MAX_ENTRIES: i64 = 20_000;
const MAX_RATED_GAMES: i64 = 5_000;

#[derive(Debug, Clone, Copy, Serialize, TS, ToSchema)]
pub(crate) struct RankedRun {
    board: Leaderboard,
    #[serde(flatten)]
    figures: RunFigures,
    game_id: Uuid,
    finished_at: DateTime<Utc>,
}

/// What a game did to a rating.
#[derive(Debug, Serialize, TS, ToSchema)]
pub(crate) struct RatingPoint {
    mode: Ladder,
    before: i32,
    after: i32,
    game_id: Uuid,
    finished_at: DateTime<Utc>,
}

/// All that progress is worked out from.
pub(crate) struct Evidence {
    /// The rankings keep each day's best for good, so no search goes through all of a player's runs.
    entries: Vec<RankedRun>,
    recent_runs: Vec<RankedRun>,
    rated_games: Vec<(Ladder, Vec<RatedGame>)>,
}

/// Newest first.
pub(crate) async fn recent_runs(store: &Store, player: Uuid) -> Result<Vec<RankedRun>> {
    let run = |RunRow { game_id, finished_at, ranked }| {
        Ok(RankedRun { board: Leaderboard::of_run(&ranked)?, figures: ranked.figures, game_id, finished_at })
    };
    store.recent_runs(player, RECENT_GAMES as i64).await?.into_iter().map(run).collect()
}

/// The runs that are the player's entries on the leaderboards, in any period.
async fn ranked_entries(store: &Store, player: &Player) -> Result<Vec<RankedRun>> {
    let (entries, mut runs) = (store.ranking_entries_of(player.id, MAX_ENTRIES).await?, Vec::new());
    for board in Leaderboard::ALL {
        let name = League::of(player).ranking(board.name()).0;
        let on_board: Vec<_> = entries.iter().filter(|entry| entry.ranking.0.starts_with(&name)).collect();
        let figures = board.figures(store, on_board.iter().map(|entry| (entry.game_id, entry.score)).collect()).await?;
        runs.extend(on_board.into_iter().filter_map(|&EntryRow { game_id, achieved_at, .. }| {
            Some(RankedRun { board, figures: *figures.get(&game_id)?, game_id, finished_at: achieved_at })
        }));
    }
    Ok(runs)
}

impl Evidence {
    pub(crate) async fn read(store: &Store, player: &Player) -> Result<Self> {
        let mut rated_games = Vec::new();
        for ladder in Ladder::ALL {
            rated_games.push((ladder, store.rated_games(player.id, ladder.mode(), MAX_RATED_GAMES).await?));
        }
        Ok(Self {
            entries: ranked_entries(store, player).await?,
            recent_runs: recent_runs(store, player.id).await?,
            rated_games,
        })
    }

    pub(crate) fn rows(&self) -> usize {
        let rated_games: usize = self.rated_games.iter().map(|(_, games)| games.len()).sum();
        self.entries.len() + self.recent_runs.len() + rated_games
    }

    /// The runs that beat all before them on their board, oldest first.
    pub(crate) fn bests(&self) -> Vec<RankedRun> {
        let mut runs: Vec<_> = self.entries.iter().chain(&self.recent_runs).copied().collect();
        runs.sort_by_key(|run| run.finished_at);
        let mut bests = BTreeMap::new();
        runs.retain(|run| {
            let (key, best) = (run.figures.key(), bests.entry(run.board.name()).or_insert(i64::MAX));
            key < std::mem::replace(best, key.min(*best))
        });
        runs
    }

    /// By ladder, and oldest first.
    pub(crate) fn ratings(&self) -> Vec<RatingPoint> {
        let mut points = Vec::new();
        for &(mode, ref games) in &self.rated_games {
            let ends_its_day = |index: usize| day_of(games[index].finished_at) != day_of(games[index - 1].finished_at);
            for index in (0..games.len()).rev().filter(|&index| index < RECENT_GAMES || ends_its_day(index)) {
                let RatedGame { game_id, finished_at, rating } = games[index];
                points.push(RatingPoint { mode, before: rating.before, after: rating.after, game_id, finished_at });
            }
        }
        points
    }
}
