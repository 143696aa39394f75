import type { TimedEvent } from "../../src/api/types.ts";
import type { Server } from "./server.ts";

/**
 * Rewrites every stored game as if each link had taken a second, but for the waits given by link.
 * The server restarts, so no page should be in a room.
 */
export function plantStalls(server: Server, waits: Record<number, number>): Promise<void> {
  return server.rewrite((line) => {
    const { row } = JSON.parse(line);
    if (row?.table !== "games") return line;
    const events: TimedEvent[] = JSON.parse(row.values.events);
    let [links, now] = [0, 0];
    for (const event of events) {
      if (event.type === "removed") now += waits[links++] ?? 1000;
      event.at_ms = now;
    }
    row.values.events = JSON.stringify(events);
    return JSON.stringify({ row });
  });
}
