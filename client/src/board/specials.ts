/** How ice, covers, clocks and stones look, and how they go. */

import type { Tile } from "../api/types.ts";
import { h } from "../base/dom.ts";
import { type IconName, icon } from "../ui/icons.ts";
import { animateAway } from "../ui/motion.ts";

/** In the order in which the campaign teaches them, each with its symbol in a layout. */
export const SPECIALS = {
  ice: { icon: "snow", symbol: "*" },
  stone: { icon: "stone", symbol: "%" },
  cover: { icon: "help", symbol: "@" },
  clock: { icon: "clock", symbol: "+" },
} as const satisfies Record<string, { icon: IconName; symbol: string }>;

export type Special = keyof typeof SPECIALS;

export const ALL_SPECIALS = Object.keys(SPECIALS) as Special[];

export function specialOf(tile: Tile): Special | undefined {
  return (["ice", "cover", "clock"] as const).find((special) => tile[special]);
}

/** It fills the cell that it is put in. */
export function specialArt(special: Special): HTMLElement {
  return h(
    "span",
    { class: `special ${special}` },
    special !== "stone" && icon(SPECIALS[special].icon),
  );
}

const EXITS: Record<Special, Keyframe[]> = {
  ice: [
    { transform: "scale(1.12)", opacity: 1, offset: 0.2 },
    { transform: "translateY(45%) scale(1.1, .1)", opacity: 0 },
  ],
  stone: [
    { transform: "rotate(-9deg)", offset: 0.15 },
    { transform: "rotate(9deg) scale(1.1)", opacity: 1, offset: 0.35 },
    { transform: "translateY(35%) rotate(40deg) scale(.3)", opacity: 0 },
  ],
  cover: [{ transform: "translate(35%, -70%) rotate(28deg)", opacity: 0 }],
  clock: [
    { transform: "translateY(-30%) scale(2.2)", opacity: 1, offset: 0.4 },
    { transform: "translateY(-120%) scale(2.2)", opacity: 0 },
  ],
};

/** Plays its exit, and then removes `art`. */
export function seeOff(special: Special, art: Element): void {
  const duration = { ice: 420, stone: 420, cover: 220, clock: 800 }[special];
  animateAway(art, [{ transform: "none", opacity: 1 }, ...EXITS[special]], { duration });
}
