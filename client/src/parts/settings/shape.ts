/** Layouts as small pictures. */

import type { Settings, Size } from "../../api/types.ts";
import { svg } from "../../base/dom.ts";
import type { Shape } from "../../board/geometry.ts";

/** What the server deals for a size, to show before there is a room to ask. */
export const PRESETS: Record<Size, { width: number; height: number; timeLimitMs: number }> = {
  small: { width: 8, height: 6, timeLimitMs: 120_000 },
  medium: { width: 12, height: 7, timeLimitMs: 240_000 },
  large: { width: 16, height: 9, timeLimitMs: 420_000 },
};

export function layoutOf({ size, layout }: Pick<Settings, "size" | "layout">): string {
  const { width, height } = PRESETS[size];
  return layout ?? Array(height).fill("?".repeat(width)).join("\n");
}

export function shapeOf(layout: string): Shape {
  const rows = layout.split("\n");
  return { width: rows[0]?.length ?? 0, height: rows.length };
}

export function tileCount(layout: string): number {
  return layout.replace(/[.#\s]/g, "").length;
}

/** Tiles in the colour of the text, and walls in grey. */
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
    svg("path", { d: squares(/[^.#]/g) }),
    svg("path", { d: squares(/#/g), class: "shape-walls" }),
  );
}
