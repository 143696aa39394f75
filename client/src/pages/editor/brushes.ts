/** What can be painted, and how a painted cell looks. */

import { type Child, h } from "../../base/dom.ts";
import { t } from "../../base/i18n.ts";
import { ALL_SPECIALS, SPECIALS, specialArt } from "../../board/specials.ts";

/** Each with its symbol in a layout. */
export const BRUSHES = {
  tile: "?",
  wall: "#",
  empty: ".",
  ice: SPECIALS.ice.symbol,
  stone: SPECIALS.stone.symbol,
  cover: SPECIALS.cover.symbol,
  clock: SPECIALS.clock.symbol,
};

export type Brush = keyof typeof BRUSHES;

export function brushOf(symbol: string): Brush | undefined {
  return (Object.keys(BRUSHES) as Brush[]).find((brush) => BRUSHES[brush] === symbol);
}

export function brushName(brush: Brush): string {
  return brush === "tile" || brush === "wall" || brush === "empty"
    ? t(`editor-brush-${brush}`)
    : t(`special-name-${brush}`);
}

/** A wall is drawn by its cell's class. */
export function cellArt(symbol: string): Child[] {
  const special = ALL_SPECIALS.find((special) => SPECIALS[special].symbol === symbol);
  return [/^[?*@+]$/.test(symbol) && h("span", { class: "slab" }), special && specialArt(special)];
}
