/** What the rest of the site knows of contests. */

import { callAsVisitor } from "../api/identity.ts";
import { MODES } from "../api/modes.ts";
import type {
  ContestInfo,
  ContestList,
  ContestRound,
  ContestSummary,
  Mode,
  Settings,
} from "../api/types.ts";
import { apiAt } from "../base/addresses.ts";
import { locale, t } from "../base/i18n.ts";
import type { View } from "../base/render.ts";

/** A room, to be drawn in `root`. */
export interface RoomVisit {
  root: HTMLElement;
  code: string;
  signal: AbortSignal;
  watch?: boolean;
  /** For a contest's page. It is called in place of showing a result, or that the room is gone. */
  onOver?(): void;
  /** For a contest's page: something more for the game's menu. */
  menuEntry?(): HTMLElement;
  /** For homework: what stands in the place of a clock. */
  gauge?: View;
}

/** Only homework has a contest's games without a clock. */
export function isHomework({ mode, contest }: Pick<Settings, "mode" | "contest">): boolean {
  return Boolean(contest) && !MODES[mode].clock;
}

export function contestGameName(mode: Mode, contest: ContestRound): string {
  const { round } = contest;
  if (isHomework({ mode, contest })) return t("homework");
  return MODES[mode].solo ? t("contest-summary-round", { round }) : t("contest-summary-arena-duel");
}

/** How far a contest has got. */
export function phaseText({ phase, round, rounds, starts_at, due_at }: ContestInfo): string {
  if (due_at)
    return t(phase === "finished" ? "homework-closed-at" : "homework-due-at", {
      when: dayAndTime(due_at),
    });
  if (phase === "finished") return t("contest-summary-finished");
  if (phase === "lobby")
    return starts_at
      ? t("contest-summary-starts", { when: dayAndTime(starts_at) })
      : t("contest-summary-not-started");
  if (rounds === null) return t("contest-summary-arena-on");
  return phase === "playing"
    ? t("contest-summary-round-of", { round, rounds })
    : t("contest-summary-after-round", { round, rounds });
}

export function dayAndTime(instant: string): string {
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
