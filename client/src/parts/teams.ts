/** The sides of a game of teams. Each has the colour of the seat with its number. */

import { h } from "../base/dom.ts";
import { t } from "../base/i18n.ts";

interface Member {
  team?: number | undefined;
  score: number;
}

export function teamName(team: number): string {
  return [t("team-pink"), t("team-blue"), t("team-orange")][team] ?? "";
}

export function teamBadge(team: number, words = teamName(team)): HTMLElement {
  return h("span", { class: "badge", "data-seat": team }, words);
}

/** The sides that have anyone on them, in order. */
export function teamsOf(members: Member[]): number[] {
  return [...new Set(members.flatMap(({ team }) => team ?? []))].sort();
}

export function teamScore(members: Member[], team: number): number {
  return members.reduce((sum, member) => sum + (member.team === team ? member.score : 0), 0);
}

/** Partners side by side. */
export function byTeam<T extends Member>(members: T[]): T[] {
  return [...members].sort((a, b) => (a.team ?? 0) - (b.team ?? 0));
}
