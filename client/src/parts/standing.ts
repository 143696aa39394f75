/** How a player did, in the same words on every page. */

import type { ModeTraits } from "../api/modes.ts";
import type { Standing } from "../api/types.ts";
import { formatTime } from "../base/format.ts";
import { defineText } from "../base/i18n.ts";

export const standingText = defineText({
  place: { en: (place: number) => `No. ${place}`, zh: (place) => `第 ${place} 名` },
  tilesLeft: { en: (tiles: number) => `${tiles} tiles left`, zh: (tiles) => `还剩 ${tiles} 张` },
  wins: {
    en: (wins: number) => `${wins} ${wins === 1 ? "win" : "wins"}`,
    zh: (wins) => `${wins} 胜`,
  },
  resigned: { en: "Gave up", zh: "认输" },
  disconnected: { en: "Lost connection", zh: "掉线出局" },
  points: {
    en: (points: number) => `${points} ${points === 1 ? "point" : "points"}`,
    zh: (points) => `${points} 分`,
  },
  idle: { en: "Too slow", zh: "超时出局" },
});

/** The time in which the board was cleared, or else how much of it was left. */
export function timeOrTilesLeft({
  time_ms,
  tiles_left,
}: Pick<Standing, "time_ms" | "tiles_left">): string {
  return time_ms === null ? standingText.tilesLeft(tiles_left) : formatTime(time_ms);
}

/** Nothing for someone who played to the end. */
export function whyOut({ out, disconnected }: Pick<Standing, "out" | "disconnected">): string {
  return out ? standingText[disconnected ? "disconnected" : out] : "";
}

/** What a mode's places go by: points on a shared board, and otherwise time. */
export function mainFigure(standing: Standing, { rivals, own_boards }: ModeTraits): string {
  return rivals && !own_boards ? standingText.points(standing.score) : timeOrTilesLeft(standing);
}
