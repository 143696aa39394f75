/** Where the player stands once the commands that are still on their way have been carried out. */

import type { Item, Request, Seat, Snapshot } from "../../api/types.ts";

export interface Intent {
  ready: boolean;
  paused: boolean;
  items: Item[];
  hints_used: number;
  shuffles_used: number;
  /** Whether the tiles are about to be put in other places. */
  rearranges: boolean;
}

export function settledIntent({ phase }: Snapshot, me: Seat | undefined): Intent {
  const { ready = false, items = [], hints_used = 0, shuffles_used = 0 } = me ?? {};
  return { ready, items, hints_used, shuffles_used, paused: phase === "paused", rearranges: false };
}

export function intentAfter(intent: Intent, request: Request): Intent {
  switch (request.type) {
    case "ready":
    case "rematch":
    case "unready":
      return { ...intent, ready: request.type !== "unready" };
    case "pause":
    case "resume":
      return { ...intent, paused: request.type === "pause" };
    case "hint":
      return { ...intent, hints_used: intent.hints_used + 1 };
    case "shuffle":
      return { ...intent, shuffles_used: intent.shuffles_used + 1, rearranges: true };
    case "undo":
    case "rewind":
      return { ...intent, rearranges: true };
    case "use_item": {
      const used = intent.items.indexOf(request.item);
      const rearranges = intent.rearranges || request.item === "shuffle" || request.item === "bomb";
      return { ...intent, items: intent.items.filter((_, index) => index !== used), rearranges };
    }
    default:
      return intent;
  }
}
