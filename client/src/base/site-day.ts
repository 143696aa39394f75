/** The site's day, by which the daily board and the leaderboards turn. */

import { site } from "./site.ts";

const DAY_MS = 86_400_000;

/** The server's word as the page loaded. Later days are taken to have 24 hours. */
const first = site.day ?? { time_zone: "UTC", date: "1970-01-01", ends_at: "1970-01-02" };

export const timeZone = first.time_zone;

/** As `YYYY-MM-DD`. */
export function today(): string {
  return new Date(Date.parse(first.date) + Math.max(0, turns()) * DAY_MS).toJSON().slice(0, 10);
}

export function nextTurn(): Date {
  return new Date(Date.parse(first.ends_at) + turns() * DAY_MS);
}

function turns(): number {
  return Math.floor((Date.now() - Date.parse(first.ends_at)) / DAY_MS) + 1;
}
