/** What sizes, levels and players are called, wherever they appear. */

import type { Contestant, Player, Size, Strength } from "../api/types.ts";
import { island } from "../base/dom.ts";
import { defineText } from "../base/i18n.ts";

export const SIZES = ["small", "medium", "large"] as const satisfies Size[];
export const STRENGTHS = ["easy", "medium", "hard"] as const satisfies Strength[];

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
  declaredBot: { en: (name: string) => `[Bot] ${name}`, zh: (name) => `[机器人] ${name}` },
  numbered: { en: (number: number) => `Player ${number}`, zh: (number) => `${number} 号玩家` },
  erased: { en: "A former player", zh: "已注销的玩家" },
});

export function levelName(level: number): string {
  return t.level(level);
}

/** For any sentence or label. A bot is named in the player's language; null, or no name, is someone who has erased themselves. */
export function playerName(player: (Player & Partial<Contestant>) | null): string {
  // The label comes first, so that cutting a long name short leaves it.
  const labelled = (name: string) => (player?.declared_bot ? t.declaredBot(name) : name);
  const number = player?.hidden ? player.number : player?.hidden_as;
  if (number) return labelled(t.numbered(number));
  if (!player?.name) return t.erased;
  return player.bot ? t.bot(strengthName[player.bot]) : labelled(island(player.name));
}

/** The server's bots have no profile, and a hidden player's `id` is a stand-in that leads to none. */
export function hasProfile(player: Player): boolean {
  return !player.bot && player.hidden_as === undefined;
}
