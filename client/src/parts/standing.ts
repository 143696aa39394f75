/** How a player did, in the same words on every page. */

import type { ModeTraits } from "../api/modes.ts";
import type { Settings, Standing } from "../api/types.ts";
import { formatTime } from "../base/format.ts";
import { t } from "../base/i18n.ts";

/** The time in which the board was cleared, or else how much of it was left. */
export function timeOrTilesLeft({
  time_ms,
  tiles_left,
}: Pick<Standing, "time_ms" | "tiles_left">): string {
  return time_ms === null ? t("standing-tiles-left", { tiles: tiles_left }) : formatTime(time_ms);
}

/** Nothing for someone who played to the end. In a contest, one who seems to have given up may have been removed. */
export function whyOut(
  { out, disconnected }: Pick<Standing, "out" | "disconnected">,
  { contest }: Settings,
): string {
  if (contest && out === "resigned" && !disconnected) return t("seat-out");
  return out ? t(`standing-out-${disconnected ? "disconnected" : out}`) : "";
}

/** What a mode's places go by: points on a shared board, and otherwise time. */
export function mainFigure(standing: Standing, { rivals, own_boards }: ModeTraits): string {
  return rivals && !own_boards
    ? t("standing-points", { points: standing.score })
    : timeOrTilesLeft(standing);
}
