/** The leaderboards and the ladders, as players know them. */

import type { Ladder, Leaderboard, LeaderboardEntry } from "../api/types.ts";
import { formatNumber, formatTime } from "../base/format.ts";

/** In the order in which they are shown. They are a record's keys so that `tsc` asks for a new one. */
export const BOARDS = Object.keys({
  "timed-small": true,
  "timed-medium": true,
  "timed-large": true,
  daily: true,
  classic: true,
  duel: true,
  race: true,
} satisfies Record<Leaderboard | Ladder, true>) as (Leaderboard | Ladder)[];

/** What a run is ranked by: points in a classic run, and otherwise time. */
export function runFigure({ score, time_ms }: Pick<LeaderboardEntry, "score" | "time_ms">): string {
  return score === undefined ? formatTime(time_ms) : formatNumber(score);
}
