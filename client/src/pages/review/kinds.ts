/** Kinds of link, in words and pictures, as this screen shows a board. */

import type { LinkKind, OpenLink } from "../../api/types.ts";
import { svg } from "../../base/dom.ts";
import { t } from "../../base/i18n.ts";
import { portrait } from "../../board/geometry.ts";

const TRANSPOSED: Partial<Record<LinkKind, LinkKind>> = {
  left: "top",
  top: "left",
  right: "bottom",
  bottom: "right",
};

/** On a 24 × 24 grid, over a board from 5 to 21. */
const STROKES: Record<LinkKind, string> = {
  two_corners: "M8 9h5v8h5",
  round_the_edge: "M8 8V2h10v6",
  far_apart: "M8 8v10h10",
  left: "M7 7h5v12H7z",
  right: "M14 7h5v12h-5z",
  top: "M7 7h12v5H7z",
  bottom: "M7 14h12v5H7z",
  middle: "M10 10h6v6h-6z",
};

/** Only wide boards have sides, and an upright screen turns all of those. */
export function asSeen(kind: LinkKind): LinkKind {
  return (portrait.matches && TRANSPOSED[kind]) || kind;
}

export function kindPicture(kind: LinkKind): SVGSVGElement {
  const d = STROKES[kind];
  return svg(
    "svg",
    { class: "kind-picture", viewBox: "1 0 24 24", "aria-hidden": "true" },
    svg("rect", { x: 5, y: 5, width: 16, height: 16, rx: 3 }),
    svg("path", { d, class: d.endsWith("z") ? "area" : "" }),
  );
}

/** `two corners, round the edge`. */
export function shapeOf({ path, kinds }: OpenLink): string {
  const [[ax, ay] = [0, 0], [bx, by] = [0, 0]] = path;
  if (path.length === 2 && Math.abs(ax - bx) + Math.abs(ay - by) === 1)
    return t("shape-neighbours");
  let shape = t("shape-corners", { corners: path.length - 2 });
  if (kinds.includes("round_the_edge")) shape = t("shape-round-the-edge", { shape });
  return kinds.includes("far_apart") ? t("shape-far-apart", { shape }) : shape;
}
