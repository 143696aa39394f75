/** Faces and tiles as pictures. The nearest `data-theme` picks the sprite, in CSS. */

import { h } from "../../base/dom.ts";

const SPRITE_COLUMNS = 6;

/** A bare face, `--size` wide. */
export function faceArt(face: number): HTMLElement {
  const art = h("span", { class: "face" });
  const cell = [face % SPRITE_COLUMNS, Math.floor(face / SPRITE_COLUMNS)];
  art.style.backgroundPosition = cell
    .map((index) => `${(100 * index) / (SPRITE_COLUMNS - 1)}%`)
    .join(" ");
  return art;
}

/** A face on the theme's tile, `--size` wide; give that in any unit but `em`. */
export function tileArt(face: number): HTMLElement {
  return h("span", { class: "slab" }, faceArt(face));
}
