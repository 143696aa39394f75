/** How a player did, in the same words on every page. */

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
  idle: { en: "Too slow", zh: "超时出局" },
});

/** The time in which the board was cleared, or else how much of it was left. */
export function timeOrTilesLeft({ time_ms, tiles_left }: Standing): string {
  return time_ms === null ? standingText.tilesLeft(tiles_left) : formatTime(time_ms);
}
