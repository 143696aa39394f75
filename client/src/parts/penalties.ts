/** A run's time is its clock plus its penalties, so that is the time on which it is played back. */

import type { TimedEvent } from "../api/types.ts";

export function penaltyOf(event: TimedEvent): number {
  return "penalty_ms" in event ? event.penalty_ms : 0;
}

/** Each event later by the penalties before it, as if the player had stood still for them. */
export function withPenaltiesServed(events: TimedEvent[]): TimedEvent[] {
  let served = 0;
  return events.map((event) => {
    const at_ms = event.at_ms + served;
    served += penaltyOf(event);
    return { ...event, at_ms };
  });
}
