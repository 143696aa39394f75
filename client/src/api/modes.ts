// Generated from the Rust types. To update it: UPDATE_EXPECT=1 cargo test current

import type { Mode } from "./types.ts";

/**
 * The ways in which modes differ. Code asks for a trait, and never for a mode by its name.
 */
export type ModeTraits = { 
/**
 * One seat, no lobby, and the game can be paused.
 */
solo: boolean, 
/**
 * Each seat has a board of its own.
 */
own_boards: boolean, 
/**
 * Seats play against each other: for points on one board, and to be first on their own. The last one in has won.
 */
rivals: boolean, 
/**
 * Strangers can be matched, and are rated on a ladder.
 */
quick_match: boolean, 
/**
 * Results are ranked on a leaderboard.
 */
leaderboard: boolean, 
/**
 * A room can choose its size, layout, gravity and edge paths.
 */
custom_board: boolean, 
/**
 * A room can play a finished game's deal again, through `deal_of`.
 */
same_deal: boolean, 
/**
 * Everyone gets the same deal for a day, and one ranked attempt at it.
 */
daily: boolean, 
/**
 * The board, the clock and the aids are those of a level.
 */
campaign: boolean, 
/**
 * Each game is one board of a long run, which has one score and a number of lives.
 */
run: boolean, 
/**
 * The game has a time limit.
 */
clock: boolean, 
/**
 * A link adds to the time limit.
 */
link_bonus: boolean, 
/**
 * A seat that goes too long without a link is out.
 */
idle_limit: boolean, 
/**
 * Hints and shuffles never run out.
 */
unlimited_aids: boolean, 
/**
 * All seats draw on one allowance of hints and shuffles.
 */
pooled_aids: boolean, 
/**
 * Hints and shuffles add to the time.
 */
penalties: boolean, 
/**
 * A seat can ask for a shuffle.
 */
shuffles: boolean, 
/**
 * Moves can be taken back: `undo`, `check` and `rewind`.
 */
undo: boolean, 
/**
 * Picking a tile marks the others with its face.
 */
marks_equals: boolean, 
/**
 * A room can turn items on.
 */
items: boolean, };

export const MODES: Record<Mode, ModeTraits> = {
  "timed": {"campaign":false,"clock":true,"custom_board":true,"daily":false,"idle_limit":false,"items":false,"leaderboard":true,"link_bonus":false,"marks_equals":false,"own_boards":false,"penalties":true,"pooled_aids":false,"quick_match":false,"rivals":false,"run":false,"same_deal":true,"shuffles":true,"solo":true,"undo":false,"unlimited_aids":false},
  "daily": {"campaign":false,"clock":true,"custom_board":false,"daily":true,"idle_limit":false,"items":false,"leaderboard":true,"link_bonus":false,"marks_equals":false,"own_boards":false,"penalties":true,"pooled_aids":false,"quick_match":false,"rivals":false,"run":false,"same_deal":false,"shuffles":true,"solo":true,"undo":false,"unlimited_aids":false},
  "casual": {"campaign":false,"clock":false,"custom_board":true,"daily":false,"idle_limit":false,"items":false,"leaderboard":false,"link_bonus":false,"marks_equals":true,"own_boards":false,"penalties":false,"pooled_aids":false,"quick_match":false,"rivals":false,"run":false,"same_deal":true,"shuffles":true,"solo":true,"undo":true,"unlimited_aids":true},
  "levels": {"campaign":true,"clock":true,"custom_board":false,"daily":false,"idle_limit":false,"items":false,"leaderboard":false,"link_bonus":true,"marks_equals":false,"own_boards":false,"penalties":true,"pooled_aids":false,"quick_match":false,"rivals":false,"run":false,"same_deal":false,"shuffles":true,"solo":true,"undo":false,"unlimited_aids":false},
  "classic": {"campaign":false,"clock":true,"custom_board":false,"daily":false,"idle_limit":false,"items":false,"leaderboard":true,"link_bonus":false,"marks_equals":false,"own_boards":false,"penalties":false,"pooled_aids":false,"quick_match":false,"rivals":false,"run":true,"same_deal":false,"shuffles":true,"solo":true,"undo":false,"unlimited_aids":false},
  "duel": {"campaign":false,"clock":true,"custom_board":true,"daily":false,"idle_limit":false,"items":false,"leaderboard":false,"link_bonus":false,"marks_equals":false,"own_boards":false,"penalties":false,"pooled_aids":false,"quick_match":true,"rivals":true,"run":false,"same_deal":false,"shuffles":false,"solo":false,"undo":false,"unlimited_aids":false},
  "race": {"campaign":false,"clock":true,"custom_board":true,"daily":false,"idle_limit":true,"items":true,"leaderboard":false,"link_bonus":false,"marks_equals":false,"own_boards":true,"penalties":false,"pooled_aids":false,"quick_match":true,"rivals":true,"run":false,"same_deal":false,"shuffles":true,"solo":false,"undo":false,"unlimited_aids":false},
  "coop": {"campaign":false,"clock":true,"custom_board":true,"daily":false,"idle_limit":false,"items":false,"leaderboard":false,"link_bonus":false,"marks_equals":false,"own_boards":false,"penalties":false,"pooled_aids":true,"quick_match":false,"rivals":false,"run":false,"same_deal":false,"shuffles":true,"solo":false,"undo":false,"unlimited_aids":false},
};
