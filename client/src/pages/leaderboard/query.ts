/** Which part of which ranking is shown. It lives in the address, so it can be shared and gone back to. */

import { MODES } from "../../api/modes.ts";
import type { Ladder, Leaderboard, Mode, Period } from "../../api/types.ts";
import { apiAt } from "../../base/addresses.ts";
import { today } from "../../base/site-day.ts";
import { BOARDS } from "../../parts/rankings.ts";

export const PERIODS: Period[] = ["all", "month", "week", "day"];

export type Query = {
  board: Leaderboard | Ladder;
  period: Period;
  /** Any day of the period; by default, today. */
  date?: string;
  /** Set for the ranking of declared bots. */
  bots?: "true";
  cursor?: string;
  around?: string;
};

export function isLadder(board: Query["board"]): board is Ladder {
  return board in MODES && MODES[board as Mode].quick_match;
}

/** Whatever makes no sense in the address takes its default. */
export function readQuery(): Query {
  const search = new URLSearchParams(location.search);
  const get = (name: keyof Query) => search.get(name) || undefined;
  const board = BOARDS.find((board) => board === get("board")) ?? "timed-medium";
  let period = PERIODS.find((period) => period === get("period")) ?? "all";
  if (board === "daily") period = "day";
  if (isLadder(board)) period = "all";
  const date = period !== "all" && isDay(get("date")) ? get("date") : undefined;
  const bots = get("bots") === "true" ? "true" : undefined;
  return { board, period, date, bots, cursor: get("cursor"), around: get("around") };
}

export function apiPathOf({ board, period, date, ...paging }: Query): string {
  return isLadder(board)
    ? apiAt.ladder(board, paging)
    : apiAt.leaderboard(board, { period, date, ...paging });
}

export function dayOf(instant: Date): string {
  return instant.toJSON()?.slice(0, 10);
}

export function isDay(text = ""): boolean {
  return /^[1-9]/.test(text) && dayOf(new Date(text)) === text;
}

/** The first day of the period that is `steps` after the query's. Weeks start on Monday. */
export function periodStart({ period, date = today() }: Query, steps = 0): Date {
  const day = new Date(date);
  if (period === "month") day.setUTCMonth(day.getUTCMonth() + steps, 1);
  else if (period === "day") day.setUTCDate(day.getUTCDate() + steps);
  else day.setUTCDate(day.getUTCDate() - ((day.getUTCDay() + 6) % 7) + 7 * steps);
  return day;
}

export function isPast(query: Query): boolean {
  return query.period !== "all" && periodStart(query, 1) <= new Date(today());
}
