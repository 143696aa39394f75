/** What sizes, levels and players are called, wherever they appear. */

import type { Contestant, Player, Size, Strength } from "../api/types.ts";
import { island } from "../base/dom.ts";
import { t } from "../base/i18n.ts";

export const SIZES = ["small", "medium", "large"] as const satisfies Size[];
export const STRENGTHS = ["easy", "medium", "hard"] as const satisfies Strength[];

export function levelName(level: number): string {
  return t("name-level", { level });
}

/** For any sentence or label. A bot is named in the player's language; null, or no name, is someone who has erased themselves. */
export function playerName(player: (Player & Partial<Contestant>) | null): string {
  // The label comes first, so that cutting a long name short leaves it.
  const labelled = (name: string) =>
    player?.declared_bot ? t("name-declared-bot", { name }) : name;
  const number = player?.hidden ? player.number : player?.hidden_as;
  if (number) return labelled(t("name-numbered", { number }));
  if (!player?.name) return t("name-erased");
  if (!player.bot) return labelled(island(player.name));
  // The server numbers a room's bots of one strength, from the second on.
  return t(`name-bot-${player.bot}`) + (/ \d+$/.exec(player.name)?.[0] ?? "");
}

/** The server's bots have no profile, and a hidden player's `id` is a stand-in that leads to none. */
export function hasProfile(player: Player): boolean {
  return !player.bot && player.hidden_as === undefined;
}
