/** Layouts as small pictures. */

import { MODES } from "../../api/modes.ts";
import type { Settings, Size } from "../../api/types.ts";
import { svg } from "../../base/dom.ts";
import { isTransposed, portrait, type Shape } from "../../board/geometry.ts";
import { ALL_SPECIALS, SPECIALS } from "../../board/specials.ts";

/** What the server deals for a size, to show before there is a room to ask. */
export const PRESETS: Record<Size, { width: number; height: number; timeLimitMs: number }> = {
  small: { width: 8, height: 6, timeLimitMs: 120_000 },
  medium: { width: 12, height: 7, timeLimitMs: 240_000 },
  large: { width: 16, height: 9, timeLimitMs: 420_000 },
};

export function layoutOf({
  size,
  layout,
  upright,
}: Pick<Settings, "size" | "layout" | "upright">): string {
  const { width, height } = PRESETS[size];
  const [columns, rows] = upright ? [height, width] : [width, height];
  return layout ?? Array(rows).fill("?".repeat(columns)).join("\n");
}

/**
 * Whether a board is never turned to fit an upright screen. The server deals such a board to suit
 * the screen, so that down is down and a picture stands upright.
 */
export function keepsUpright({
  mode,
  level,
  layout,
  gravity,
  contest,
}: Partial<Settings>): boolean {
  const isOwnBoard = mode !== undefined && MODES[mode].solo && !contest;
  return Boolean(level) || (isOwnBoard && !layout && gravity !== "none");
}

export function shapeOf(layout: string): Shape {
  const rows = layout.split("\n");
  return { width: rows[0]?.length ?? 0, height: rows.length };
}

export function tileCount(layout: string): number {
  return layout.replace(/[.#%\s]/g, "").length;
}

/** Tiles in the colour of the text, walls in grey, and special tiles in their own colours. */
export function shapePicture(layout: string): SVGSVGElement {
  const rows = layout.split("\n");
  const squares = (symbol: RegExp) =>
    rows
      .flatMap((row, y) =>
        [...row.matchAll(symbol)].map(({ index }) => `M${index} ${y}h.5v.5h-.5z`),
      )
      .join("");
  const viewBox = `-.25 -.25 ${rows[0]?.length} ${rows.length}`;
  return svg(
    "svg",
    { class: "shape", viewBox, "aria-hidden": "true" },
    svg("path", { d: squares(/[^.#%*@+]/g) }),
    ...ALL_SPECIALS.map((special) =>
      svg("path", {
        d: squares(RegExp(`[${SPECIALS[special].symbol}]`, "g")),
        class: `shape-${special}`,
      }),
    ),
    svg("path", { d: squares(/#/g), class: "shape-walls" }),
  );
}

const phone = matchMedia("(max-width: 520px), (max-height: 520px)");

/** Whether a game's board has rows and columns exchanged. A phone that is turned after the deal would get tiny tiles otherwise. */
export function isTurnedIn(settings: Settings, shape: Shape): boolean {
  if (!keepsUpright(settings)) return isTransposed(shape);
  const isTurnedSinceTheDeal = phone.matches && Boolean(settings.upright) !== portrait.matches;
  return (
    isTurnedSinceTheDeal &&
    (portrait.matches ? shape.width > shape.height : shape.height > shape.width)
  );
}
