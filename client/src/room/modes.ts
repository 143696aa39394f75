/** Which kind of game a room holds, as far as that decides what is shown. */

import type { Mode, Settings } from "../api/types.ts";

export function isSolo(mode: Mode): boolean {
  return mode !== "duel" && mode !== "race" && mode !== "coop";
}

export function hasGhost({ mode, deal_of }: Settings): boolean {
  return mode === "timed" && deal_of !== null;
}

export function canBeRanked({ mode, deal_of }: Settings): boolean {
  return (mode === "timed" || mode === "daily") && !deal_of;
}
