/** The leaderboards and the ladders, as players know them. */

import type { LeaderboardEntry } from "../api/types.ts";
import { formatNumber, formatTime } from "../base/format.ts";

export const BOARDS = [
  "timed-small",
  "timed-medium",
  "timed-large",
  "daily",
  "classic",
  "duel",
  "race",
] as const;

/** What a run is ranked by: points in a classic run, and otherwise time. */
export function runFigure({ score, time_ms }: Pick<LeaderboardEntry, "score" | "time_ms">): string {
  return score === undefined ? formatTime(time_ms) : formatNumber(score);
}
