/** How far a seat had got at each moment of a game. */

import { MODES } from "../../../api/modes.ts";
import type { StoredGame, TimedEvent } from "../../../api/types.ts";

export interface Point {
  ms: number;
  pairs: number;
}

/** A casual game can lie for days between two moves, which would flatten the rest of its graph. */
const BREAK_MS = 5 * 60_000;

/** The time of each event, with the breaks cut out. */
export function timeline(events: TimedEvent[]): number[] {
  let cutMs = 0;
  return events.map(({ at_ms }, index) => {
    const gap = at_ms - (events[index - 1]?.at_ms ?? 0);
    if (gap >= BREAK_MS) cutMs += gap;
    return at_ms - cutMs;
  });
}

/** The pairs that are off a seat's own board, or that it took from a shared one. */
export function progressOf({ events, settings }: StoredGame, seat: number): Point[] {
  const { solo, own_boards } = MODES[settings.mode];
  const board = own_boards ? seat : 0;
  const times = timeline(events);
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
