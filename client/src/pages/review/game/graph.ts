/** Pairs against time, with a cursor. It is stretched to its box, so its words lie beside it. */

import { h, svg } from "../../../base/dom.ts";
import { formatElapsed } from "../../../base/format.ts";
import { t } from "../../../base/i18n.ts";
import type { Point } from "./progress.ts";

export interface Line {
  label: string;
  colour: number;
  points: Point[];
}

interface GraphOptions {
  /** The first is the one under review. */
  lines: Line[];
  /** From when to when. */
  stalls: [number, number][];
  jams: number[];
  /** A finger or the mouse is at this time. */
  onScrub(ms: number): void;
}

export function paceGraph({ lines, stalls, jams, onScrub }: GraphOptions) {
  const most = (of: keyof Point) =>
    lines.flatMap(({ points }) => points).reduce((top, point) => Math.max(top, point[of]), 1);
  const [endMs, topPairs] = [most("ms"), most("pairs")];
  const x = (ms: number) => (100 * ms) / endMs;
  const y = (pairs: number) => 100 - (100 * pairs) / topPairs;
  const steps = ({ points, colour }: Line, index: number) =>
    svg("path", {
      class: index === 0 ? "own" : "other",
      "data-seat": colour,
      d: `M0 100${points.map(({ ms, pairs }) => `H${x(ms)}V${y(pairs)}`).join("")}`,
    });
  const picture = svg(
    "svg",
    { viewBox: "0 0 100 100", preserveAspectRatio: "none", "aria-hidden": "true" },
    ...stalls.map(([from, to]) => svg("rect", { x: x(from), width: x(to - from), height: 100 })),
    ...jams.map((ms) => svg("path", { class: "jam", d: `M${x(ms)} 0V100` })),
    ...lines.map(steps).reverse(),
  );
  const scale = h("small", { class: "pace-scale number" }, t("review-pairs", { pairs: topPairs }));
  const cursor = h("span", { class: "pace-cursor" });
  const plot = h("div", { class: "pace-plot" }, picture, scale, cursor);

  function scrub({ clientX }: PointerEvent): void {
    const { left, width } = plot.getBoundingClientRect();
    onScrub((endMs * (clientX - left)) / width);
  }
  plot.onpointerdown = (event) => {
    plot.setPointerCapture(event.pointerId);
    scrub(event);
  };
  plot.onpointermove = (event) => plot.hasPointerCapture(event.pointerId) && scrub(event);

  const ends = [0, endMs].map((ms) => h("small", {}, formatElapsed(ms)));
  return {
    element: h(
      "div",
      { dir: "ltr" },
      plot,
      h("div", { class: "row spread muted number" }, ...ends),
    ),
    moveTo: (ms: number) => cursor.style.setProperty("left", `${x(ms)}%`),
  };
}
