/** The calls that let a player in. When a whole hall arrives, they wait for a busy server and do not fail. */

import { changes } from "../base/changes.ts";
import { failedWith } from "./http.ts";

const PATIENCE_MS = 120_000;
/** Spread out, so that a hall does not come back all at once. */
const [SHORTEST_REST_MS, LONGEST_REST_MS] = [1000, 4000];

const changed = changes();
let waiting = 0;

/**
 * Repeats `attempt` while the server is busy or a rate limit refuses it, so it must be safe to repeat.
 * Meanwhile the page says that many people are joining, so use it only for a newcomer's way in.
 */
export async function patiently<T>(attempt: () => Promise<T>): Promise<T> {
  const giveUpAt = Date.now() + PATIENCE_MS;
  let isQueued = false;
  try {
    for (;;) {
      try {
        return await attempt();
      } catch (error) {
        if (!failedWith(error, "unavailable", "rate_limited") || Date.now() > giveUpAt) throw error;
      }
      if (!isQueued) count(1);
      isQueued = true;
      const rest = SHORTEST_REST_MS + Math.random() * (LONGEST_REST_MS - SHORTEST_REST_MS);
      await new Promise((resolve) => setTimeout(resolve, rest));
    }
  } finally {
    if (isQueued) count(-1);
  }
}

function count(change: number): void {
  waiting += change;
  changed.tell();
}

export function watchQueue(listener: (isWaiting: boolean) => void): void {
  changed.watch(() => listener(waiting > 0));
}
