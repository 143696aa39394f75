/** Decoration. The board has already changed when these run, and nothing waits for them. */

import type { Pos } from "../api/types.ts";
import { h, svg } from "../base/dom.ts";
import { heatOf, isMilestone } from "../ui/heat.ts";
import { animate, animateAway } from "../ui/motion.ts";
import type { Geometry } from "./geometry.ts";
import { seeOff, specialArt } from "./specials.ts";

/** A link's path as a glowing line: wide to narrow, the last one white. */
export function pathLine(path: Pos[], seat: number, geometry: Geometry): SVGSVGElement {
  const points = path.map((cell) => geometry.centre(cell)).join(" ");
  return svg(
    "svg",
    {
      class: "link-path",
      viewBox: `0 0 ${geometry.columns * geometry.aspect} ${geometry.rows}`,
      "data-seat": seat,
    },
    ...["haze", "glow", "line", "core"].map((layer) => svg("polyline", { class: layer, points })),
  );
}

export function fadePath(line: Element): void {
  animateAway(line, [{ opacity: 1 }, { opacity: 1, offset: 0.5 }, { opacity: 0 }], {
    duration: 480,
  });
}

export function pop(tile: Element): void {
  animateAway(
    tile,
    [
      { transform: "scale(1)" },
      { transform: "scale(1.2)", opacity: 1, offset: 0.35 },
      { transform: "scale(.2)", opacity: 0 },
    ],
    { duration: 280 },
  );
}

export function appear(tile: Element): void {
  animate(
    tile,
    [
      { transform: "scale(.3)", opacity: 0 },
      { transform: "scale(1.1)", opacity: 1, offset: 0.7 },
      { transform: "scale(1)" },
    ],
    {
      duration: 260,
    },
  );
}

export function shake(tile: Element): void {
  const sideways = [0, -11, 10, -7, 4, 0].map((by) => ({ transform: `translateX(${by}%)` }));
  animate(tile, sideways, { duration: 320 });
  const flash = h("span", { class: "refusal" });
  tile.append(flash);
  animateAway(flash, [{ opacity: 1 }, { opacity: 1, offset: 0.6 }, { opacity: 0 }], {
    duration: 520,
  });
}

export function sparks(seat: number, combo: number): HTMLElement {
  const burst = h("span", { class: "cell sparks", "data-seat": seat });
  animateAway(
    burst,
    [
      { transform: "scale(.4) rotate(0)", opacity: 0 },
      { opacity: 1, offset: 0.5 },
      { transform: `scale(${1.9 + 0.9 * heatOf(combo)}) rotate(25deg)`, opacity: 0 },
    ],
    { duration: 520, easing: "cubic-bezier(.2, .6, .4, 1)" },
  );
  return burst;
}

export function floatingPoints(points: number, seat: number, combo: number): HTMLElement {
  const heat = heatOf(combo);
  const words = heat ? h("i", { "data-heat": heat }, `×${combo}`) : h("b", {}, `+${points}`);
  const label = h("span", { class: "cell points", "data-seat": seat }, words);
  animateAway(
    label,
    [
      { transform: "scale(.5)", opacity: 0 },
      { transform: "translateY(-25%)", opacity: 1, offset: 0.2 },
      { transform: "translateY(-50%)", opacity: 1, offset: 0.7 },
      { transform: "translateY(-70%)", opacity: 0 },
    ],
    { duration: 750 },
  );
  return label;
}

/** A flash around the whole board, which covers no tile. */
export function rimGlow(combo: number): HTMLElement {
  const glow = h("span", { class: "rim-glow", "data-heat": heatOf(combo) });
  const swell = isMilestone(combo) ? 1.07 : 1;
  animateAway(
    glow,
    [
      { opacity: 0.9, transform: "scale(1)" },
      { opacity: 0, transform: `scale(${swell})` },
    ],
    { duration: 700 },
  );
  return glow;
}

export function risingClock(): HTMLElement {
  const clock = h("span", { class: "cell" }, specialArt("clock"));
  seeOff("clock", clock);
  return clock;
}
