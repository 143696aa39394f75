/** What the rest of the site knows of contests. */

import { callAsVisitor } from "../api/identity.ts";
import { MODES } from "../api/modes.ts";
import type { ContestInfo, ContestList, ContestRound, ContestSummary, Mode } from "../api/types.ts";
import { apiAt } from "../base/addresses.ts";
import { defineText, locale } from "../base/i18n.ts";

export const contestText = defineText({
  round: { en: (round: number) => `Round ${round}`, zh: (round) => `第 ${round} 轮` },
  roundOf: {
    en: (round: number, rounds: number) => `Round ${round} of ${rounds}`,
    zh: (round, rounds) => `第 ${round} 轮 / 共 ${rounds} 轮`,
  },
  afterRound: {
    en: (round: number, rounds: number) => `After round ${round} of ${rounds}`,
    zh: (round, rounds) => `已赛 ${round} 轮 / 共 ${rounds} 轮`,
  },
  arenaDuel: { en: "Arena duel", zh: "擂台对决" },
  arenaOn: { en: "Arena in play", zh: "擂台赛进行中" },
  notStarted: { en: "Not started yet", zh: "尚未开始" },
  starts: { en: (when: string) => `Starts ${when}`, zh: (when) => `${when} 开始` },
  finished: { en: "Finished", zh: "已结束" },
  players: {
    en: (count: number) => `${count} ${count === 1 ? "player" : "players"}`,
    zh: (count) => `${count} 人`,
  },
});
const t = contestText;

/** A room, to be drawn in `root`. */
export interface RoomVisit {
  root: HTMLElement;
  code: string;
  signal: AbortSignal;
  watch?: boolean;
  /** For a contest's page. It is called in place of showing a result, or that the room is gone. */
  onOver?(): void;
}

export function contestGameName(mode: Mode, { round }: ContestRound): string {
  return MODES[mode].solo ? t.round(round) : t.arenaDuel;
}

/** How far a contest has got. */
export function phaseText({ phase, round, rounds, starts_at }: ContestInfo): string {
  if (phase === "finished") return t.finished;
  if (phase === "lobby") return starts_at ? t.starts(dayAndTime(starts_at)) : t.notStarted;
  if (rounds === null) return t.arenaOn;
  return phase === "playing" ? t.roundOf(round, rounds) : t.afterRound(round, rounds);
}

function dayAndTime(instant: string): string {
  const parts = { month: "short", day: "numeric", hour: "numeric", minute: "2-digit" } as const;
  return new Date(instant).toLocaleString(locale(), parts);
}

/** A room names its contest by an id, which only those who are in it can turn into an address. */
export async function findOwnContest(
  id: string,
  signal: AbortSignal,
): Promise<ContestSummary | undefined> {
  const { contests } = await callAsVisitor<ContestList>(apiAt.myContests, { signal });
  return contests.find((contest) => contest.id === id);
}
