//! Best times and ratings over time. Lately every game counts, and further back one a day.

use std::collections::BTreeMap;

use chrono::{DateTime, Utc};
use lianliankan_shared::Ms;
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
    #[schema(value_type = u64)]
    time_ms: Ms,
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
    league: League,
    /// The rankings keep each day's best for good, so no search goes through all of a player's runs.
    entries: Vec<EntryRow>,
    recent_runs: Vec<RankedRun>,
    rated_games: Vec<(Ladder, Vec<RatedGame>)>,
}

/// Newest first.
pub(crate) async fn recent_runs(store: &Store, player: Uuid) -> Result<Vec<RankedRun>> {
    let run = |RunRow { game_id, finished_at, ranked }| {
        Ok(RankedRun { board: Leaderboard::of_run(&ranked)?, time_ms: ranked.time_ms, game_id, finished_at })
    };
    store.recent_runs(player, RECENT_GAMES as i64).await?.into_iter().map(run).collect()
}

impl Evidence {
    pub(crate) async fn read(store: &Store, player: &Player) -> Result<Self> {
        let mut rated_games = Vec::new();
        for ladder in Ladder::ALL {
            rated_games.push((ladder, store.rated_games(player.id, ladder.mode(), MAX_RATED_GAMES).await?));
        }
        Ok(Self {
            league: League::of(player),
            entries: store.ranking_entries_of(player.id, MAX_ENTRIES).await?,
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
        let boards = Leaderboard::ALL.map(|board| (board, self.league.ranking(board.name()).0));
        let run = |entry: &EntryRow| {
            let &(board, _) = boards.iter().find(|(_, name)| entry.ranking.0.starts_with(name))?;
            Some(RankedRun {
                board,
                time_ms: entry.score as Ms,
                game_id: entry.game_id,
                finished_at: entry.achieved_at,
            })
        };
        let mut runs: Vec<_> = self.entries.iter().filter_map(run).chain(self.recent_runs.iter().copied()).collect();
        runs.sort_by_key(|run| run.finished_at);
        let mut best_ms = BTreeMap::new();
        runs.retain(|run| {
            let best_ms = best_ms.entry(run.board.name()).or_insert(Ms::MAX);
            run.time_ms < std::mem::replace(best_ms, run.time_ms.min(*best_ms))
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
