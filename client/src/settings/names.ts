/** What modes, sizes, levels and bots are called, wherever they appear. */

import type { Mode, Player, Size, Strength } from "../api/types.ts";
import { island } from "../dom.ts";
import { defineText } from "../i18n.ts";
import type { IconName } from "../ui/icons.ts";

export const SIZES = ["small", "medium", "large"] as const satisfies Size[];
export const STRENGTHS = ["easy", "medium", "hard"] as const satisfies Strength[];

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
  daily: { en: "One deal for everyone. Your first try counts.", zh: "每天同一局，只计首次成绩。" },
  casual: { en: "No clock. Hints and undo are free.", zh: "不限时间，提示、撤销随便用。" },
  levels: { en: "Shapes, walls and sliding tiles.", zh: "形状、墙壁、会滑动的牌。" },
  duel: { en: "One shared board. The highest score wins.", zh: "同一棋盘抢着消，得分最高者胜。" },
  race: {
    en: "A copy of the board each. First to clear wins.",
    zh: "牌面相同各消各的，先消完者胜。",
  },
  coop: { en: "Clear one board together, against the clock.", zh: "齐心协力，限时消完同一棋盘。" },
});

export const sizeName = defineText<Record<Size, string>>({
  small: { en: "Small", zh: "小棋盘" },
  medium: { en: "Medium", zh: "中棋盘" },
  large: { en: "Large", zh: "大棋盘" },
});

export const strengthName = defineText<Record<Strength, string>>({
  easy: { en: "Easy", zh: "简单" },
  medium: { en: "Medium", zh: "普通" },
  hard: { en: "Hard", zh: "困难" },
});

const t = defineText({
  level: { en: (level: number) => `Level ${level}`, zh: (level) => `第 ${level} 关` },
  bot: { en: (strength: string) => `${strength} bot`, zh: (strength) => `${strength}机器人` },
  erased: { en: "A former player", zh: "已注销的玩家" },
});

export function levelName(level: number): string {
  return t.level(level);
}

/** For any sentence or label. A bot is named in the player's language; null is someone who has erased themselves. */
export function playerName(player: Player | null): string {
  if (!player) return t.erased;
  return player.bot ? t.bot(strengthName[player.bot]) : island(player.name);
}
