/** Faces and tiles as pictures. The nearest `data-theme` picks the sprite, in CSS. */

import { h } from "../dom.ts";

const SPRITE_COLUMNS = 6;

/** A bare face, `--size` wide. */
export function faceArt(face: number): HTMLElement {
  return h("span", {
    class: "face",
    "--column": face % SPRITE_COLUMNS,
    "--row": Math.floor(face / SPRITE_COLUMNS),
  });
}

/** A face on the theme's tile, `--size` wide. */
export function tileArt(face: number): HTMLElement {
  return h("span", { class: "slab" }, faceArt(face));
}
