//! What a player can learn from several of their games. One game's review is `lianliankan_shared::review`.

use chrono::{DateTime, Utc};
use lianliankan_shared::Ms;
use lianliankan_shared::game::{Outcome, Unranked};
use lianliankan_shared::review::{BlindSpots, Habits, Stall, stalls};
use lianliankan_shared::settings::Settings;
use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;
use uuid::Uuid;

use crate::base::today;
use crate::features::players::bots::League;
use crate::features::rankings::leaderboards::{Leaderboard, Period};
use crate::store::{GameRow, HistoryFilter, HistoryKey, OwnReplay, Result, Store};

const RECENT_GAMES: i64 = 20;
/// As JSON. It leaves out marathons of undo and most games on outsize boards.
const LONGEST_GAME_BYTES: u64 = 256 << 10;
const POSITIONS_A_GAME: usize = 3;
const MOST_POSITIONS: usize = 30;
/// Twice the cells of the `large` board. A phone cannot show many more.
const MOST_PRACTICE_CELLS: usize = 2 * 16 * 9;
const GAMES_SEARCHED_FOR_A_BEST: usize = 50;

/// One of a player's stalls, to try again.
#[derive(Debug, Serialize, TS, ToSchema)]
pub(crate) struct PracticePosition {
    game_id: Uuid,
    finished_at: DateTime<Utc>,
    /// The stall's `open` lists every link that was possible.
    stall: Stall,
}

pub(crate) async fn recent_games(store: &Store, player: Uuid) -> Result<Vec<OwnReplay>> {
    store.recent_replays(player, RECENT_GAMES, LONGEST_GAME_BYTES).await
}

pub(crate) fn blind_spots(games: Vec<OwnReplay>) -> Result<BlindSpots> {
    let mut habits = Habits::default();
    for game in games {
        let (seat, (settings, events)) = (game.seat, game.unpack()?);
        // With a set, a player looks for meanings and not for paths.
        if settings.set.is_none() {
            habits.observe(&settings, &events, seat);
        }
    }
    Ok(habits.blind_spots())
}

pub(crate) fn practice(games: Vec<OwnReplay>) -> Result<Vec<PracticePosition>> {
    let mut positions = Vec::new();
    for game in games {
        let OwnReplay { game_id, finished_at, seat, .. } = game;
        let (settings, events) = game.unpack()?;
        if settings.set.is_some() {
            continue;
        }
        let room = POSITIONS_A_GAME.min(MOST_POSITIONS - positions.len());
        let puzzles = stalls(&settings, &events, seat).into_iter().filter(is_a_puzzle).take(room);
        positions.extend(puzzles.map(|stall| PracticePosition { game_id, finished_at, stall }));
        if positions.len() == MOST_POSITIONS {
            break;
        }
    }
    Ok(positions)
}

/// The last pair on a board needs no finding.
fn is_a_puzzle(Stall { board, available, open, .. }: &Stall) -> bool {
    open.len() == *available && board.tile_count() > 2 && board.positions().count() <= MOST_PRACTICE_CELLS
}

/// For a solo game, its player's quickest other clearance of such a board: on the leaderboard, or of late.
/// It is one that `viewer` could find in the player's history.
pub(crate) async fn best_other_game(
    store: &Store,
    id: Uuid,
    game: &GameRow,
    viewer: Option<Uuid>,
) -> Result<Option<Uuid>> {
    let player = game.standings.first().and_then(|standing| standing.player.as_ref());
    let Some(player) = player.filter(|_| game.settings.mode.is_solo()) else { return Ok(None) };
    let recent =
        store.history(player.id, HistoryFilter::seen_by(viewer), HistoryKey::NEWEST, GAMES_SEARCHED_FOR_A_BEST);
    let mut games: Vec<_> = recent.await?.games.into_iter().map(|(key, game)| (key.game_id, game)).collect();
    let ranking = Leaderboard::of(&game.settings).map(|board| board.ranking(League::of(player), Period::All, today()));
    if let Some(ranking) = ranking
        && let Some((best, _)) = store.ranking_entry(&ranking, player.id).await?
    {
        games.extend(store.game(best.game_id).await?.map(|game| (best.game_id, game)));
    }
    games.retain(|(other_id, other)| *other_id != id && are_alike(&other.settings, &game.settings));
    let times = games.iter().filter_map(|(id, other)| Some((fair_time(&other.standing_of(player.id)?.outcome)?, *id)));
    Ok(times.min().map(|(_, id)| id))
}

/// A run that does not count is nobody's best. Runs with custom settings are compared only with each other.
fn fair_time(outcome: &Outcome) -> Option<Ms> {
    outcome.time_ms.filter(|_| matches!(outcome.unranked_reason, None | Some(Unranked::CustomSettings)))
}

/// A time on a deal that was played before is no measure.
fn are_alike(other: &Settings, this: &Settings) -> bool {
    let board = |settings: &Settings| (settings.mode, settings.size, settings.physics(), settings.level);
    let terms =
        |settings: &Settings| (settings.time_limit_ms, settings.contest.is_some(), settings.set, settings.specials);
    board(other) == board(this) && terms(other) == terms(this) && other.layout == this.layout && other.deal_of.is_none()
}
