/** How far a seat had got at each moment of a game. */

import { MODES } from "../../../api/modes.ts";
import type { StoredGame } from "../../../api/types.ts";

export interface Point {
  ms: number;
  pairs: number;
}

/** A casual game can lie for days between two moves, which would flatten the rest of its graph. */
const BREAK_MS = 5 * 60_000;

/** The time of each event, with the breaks cut out. Without a clock, time away is a break too. */
export function timeline({ events, settings }: StoredGame): number[] {
  let [cutMs, isAway] = [0, false];
  return events.map(({ at_ms, type }, index) => {
    const gap = at_ms - (events[index - 1]?.at_ms ?? 0);
    if (gap >= BREAK_MS || isAway) cutMs += gap;
    isAway =
      !MODES[settings.mode].clock && (type === "seat_away" || (isAway && type !== "seat_back"));
    return at_ms - cutMs;
  });
}

/** The pairs that are off a seat's own board, or that it took from a shared one. */
export function progressOf(game: StoredGame, seat: number): Point[] {
  const { events, settings } = game;
  const { solo, own_boards } = MODES[settings.mode];
  const board = own_boards ? seat : 0;
  const times = timeline(game);
  const points: Point[] = [];
  let [dealt, pairs] = [0, 0];
  for (const [index, event] of events.entries()) {
    const isOver = event.type === "ended" || (event.type === "seat_out" && event.seat === seat);
    if (event.type === "started") dealt = event.boards[board]?.tiles.length ?? 0;
    else if (event.type === "removed" && event.seat === seat) pairs++;
    else if (event.type === "rearranged" && event.board === board && (solo || own_boards))
      pairs = (dealt - event.tiles.length) / 2;
    else if (!isOver) continue;
    points.push({ ms: times[index] ?? 0, pairs });
    if (isOver) break;
  }
  return points;
}
