/** The leaderboards and the ladders, as players know them. */

import type { Ladder, Leaderboard } from "../api/types.ts";
import { defineText } from "../base/i18n.ts";

export const BOARDS = [
  "timed-small",
  "timed-medium",
  "timed-large",
  "daily",
  "duel",
  "race",
] as const;

export const boardName = defineText<Record<Leaderboard | Ladder, string>>({
  "timed-small": { en: "Small", zh: "小棋盘" },
  "timed-medium": { en: "Medium", zh: "中棋盘" },
  "timed-large": { en: "Large", zh: "大棋盘" },
  daily: { en: "Daily", zh: "每日挑战" },
  duel: { en: "Duel", zh: "对决" },
  race: { en: "Race", zh: "竞速" },
});
