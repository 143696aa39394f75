/** How each mode is shown. What it is, `api/modes.ts` says: ask that for a trait, never a mode for its name. */

import { MODES } from "../api/modes.ts";
import type { Mode, Settings } from "../api/types.ts";
import { defineText } from "../base/i18n.ts";
import type { IconName } from "../ui/icons.ts";

export const ALL_MODES = Object.keys(MODES) as Mode[];
export const ROOM_MODES = ALL_MODES.filter((mode) => !MODES[mode].solo);

export const MODE_ICONS: Record<Mode, IconName> = {
  timed: "clock",
  daily: "calendar",
  casual: "cup",
  levels: "map",
  duel: "swords",
  race: "flag",
  coop: "heart",
};

export const modeName = defineText<Record<Mode, string>>({
  timed: { en: "Timed", zh: "计时赛" },
  daily: { en: "Daily board", zh: "每日挑战" },
  casual: { en: "Casual", zh: "休闲" },
  levels: { en: "Levels", zh: "闯关" },
  duel: { en: "Duel", zh: "对决" },
  race: { en: "Race", zh: "竞速" },
  coop: { en: "Co-op", zh: "合作" },
});

export const modeGoal = defineText<Record<Mode, string>>({
  timed: { en: "Clear the board fast and climb the leaderboard.", zh: "尽快消完，冲上排行榜。" },
  daily: { en: "One deal for everyone. Your first try counts.", zh: "每天一副牌，只计首次成绩。" },
  casual: { en: "No clock. Hints and undo are free.", zh: "不限时间，提示、撤销随便用。" },
  levels: { en: "Shapes, walls and sliding tiles.", zh: "形状、墙壁、会滑动的牌。" },
  duel: { en: "One shared board. The highest score wins.", zh: "同一棋盘抢着消，得分最高者胜。" },
  race: {
    en: "A copy of the board each. First to clear wins.",
    zh: "同一副牌各消各的，先消完者胜。",
  },
  coop: { en: "Clear one board together, against the clock.", zh: "齐心协力，限时消完同一棋盘。" },
});

const t = defineText({
  roundGoal: {
    en: "Everyone has this board. Clear it first!",
    zh: "大家都是同一副牌，看谁先消完！",
  },
});

export function goalOf({ mode, contest }: Settings): string {
  return contest && MODES[mode].solo ? t.roundGoal : modeGoal[mode];
}

export function hasGhost({ mode, deal_of }: Settings): boolean {
  return MODES[mode].clock && deal_of !== null;
}
