/** Kinds of link, in words and pictures, as this screen shows a board. */

import type { LinkKind, OpenLink } from "../../api/types.ts";
import { svg } from "../../base/dom.ts";
import { defineText } from "../../base/i18n.ts";
import { portrait } from "../../board/geometry.ts";

export const kindName = defineText<Record<LinkKind, string>>({
  two_corners: { en: "Links with two corners", zh: "拐两个弯的连线" },
  round_the_edge: { en: "Links round the edge", zh: "绕边的连线" },
  far_apart: { en: "Pairs that are far apart", zh: "相隔很远的对子" },
  left: { en: "The left of the board", zh: "棋盘左半边" },
  right: { en: "The right of the board", zh: "棋盘右半边" },
  top: { en: "The top of the board", zh: "棋盘上半边" },
  bottom: { en: "The bottom of the board", zh: "棋盘下半边" },
  middle: { en: "The middle of the board", zh: "棋盘中间" },
});

const lookThere = {
  en: "When you run dry, look there first.",
  zh: "找不到的时候，先往那里看。",
};

export const kindAdvice = defineText<Record<LinkKind, string>>({
  two_corners: {
    en: "Find an empty lane, and compare all the tiles that open onto it.",
    zh: "先找一条空道，再比对所有朝它敞开的牌。",
  },
  round_the_edge: {
    en: "Run your eye along each side: any two matching tiles on it link.",
    zh: "沿着每条边扫一遍：同一条边上的两张相同的牌一定能连。",
  },
  far_apart: {
    en: "When a lane opens, follow it to its far end.",
    zh: "每打通一条路，就顺着它看到尽头。",
  },
  left: lookThere,
  right: lookThere,
  top: lookThere,
  bottom: lookThere,
  middle: lookThere,
});

const t = defineText({
  corners: {
    en: (corners: number) => ["a straight line", "one corner", "two corners"][corners] ?? "",
    zh: (corners) => ["一条直线", "拐一个弯", "拐两个弯"][corners] ?? "",
  },
  neighbours: { en: "side by side", zh: "紧挨着" },
  roundTheEdge: { en: "round the edge", zh: "绕边" },
  farApart: { en: "far apart", zh: "相隔很远" },
  comma: { en: ", ", zh: "，" },
});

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
  if (path.length === 2 && Math.abs(ax - bx) + Math.abs(ay - by) === 1) return t.neighbours;
  const words = [
    t.corners(path.length - 2),
    kinds.includes("round_the_edge") && t.roundTheEdge,
    kinds.includes("far_apart") && t.farApart,
  ];
  return words.filter(Boolean).join(t.comma);
}
