/** Gravity in words and arrows, as the player sees it on a board that may be transposed. */

import type { Gravity } from "../api/types.ts";
import { svg } from "../base/dom.ts";
import { t } from "../base/i18n.ts";

interface Look {
  transposed: Gravity | "shear_horizontal_reversed" | "shear_vertical_reversed";
  /** Strokes on a 24 × 24 grid. */
  arrows: string;
}

const LOOKS: Record<Gravity, Look> = {
  none: { transposed: "none", arrows: "M7 7h10v10H7z" },
  down: { transposed: "right", arrows: "M12 4v16m-6-6 6 6 6-6" },
  up: { transposed: "left", arrows: "M12 20V4m-6 6 6-6 6 6" },
  left: { transposed: "up", arrows: "M20 12H4m6-6-6 6 6 6" },
  right: { transposed: "down", arrows: "M4 12h16m-6-6 6 6-6 6" },
  split_vertical: {
    transposed: "split_horizontal",
    arrows: "M12 10V2M8 6l4-4 4 4m-4 8v8m-4-4 4 4 4-4",
  },
  split_horizontal: {
    transposed: "split_vertical",
    arrows: "M10 12H2m4-4-4 4 4 4m8-4h8m-4-4 4 4-4 4",
  },
  squeeze_vertical: {
    transposed: "squeeze_horizontal",
    arrows: "M12 2v8M8 6l4 4 4-4m-4 16v-8m-4 4 4-4 4 4",
  },
  squeeze_horizontal: {
    transposed: "squeeze_vertical",
    arrows: "M2 12h8M6 8l4 4-4 4m16-4h-8m4-4-4 4 4 4",
  },
  shear_horizontal: {
    transposed: "shear_vertical_reversed",
    arrows: "M20 7H4m4-4L4 7l4 4m-4 6h16m-4-4 4 4-4 4",
  },
  shear_vertical: {
    transposed: "shear_horizontal_reversed",
    arrows: "M7 4v16m-4-4 4 4 4-4m6 4V4m-4 4 4-4 4 4",
  },
  outward: {
    transposed: "outward",
    arrows: "M9 9 4 4m0 5V4h5m6 5 5-5m-5 0h5v5M9 15l-5 5m0-5v5h5m6-5 5 5m0-5v5h-5",
  },
  inward: {
    transposed: "inward",
    arrows: "m4 4 5 5M4 9h5V4m11 0-5 5m0-5v5h5M4 20l5-5m-5 0h5v5m11 0-5-5m5 0h-5v5",
  },
};

export const GRAVITIES = Object.keys(LOOKS) as Gravity[];

export function gravityName(gravity: Gravity, transposed: boolean): string {
  return t(`gravity-${transposed ? LOOKS[gravity].transposed : gravity}`);
}

export function gravityIcon(gravity: Gravity, transposed: boolean): SVGSVGElement {
  const transform = transposed ? "matrix(0 1 1 0 0 0)" : "";
  return svg(
    "svg",
    { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" },
    svg("path", { d: LOOKS[gravity].arrows, transform }),
  );
}
