/** What a tile shows in a game with a set. Nothing here may tell which side matches which. */

import type { Content, SetPair, Tile } from "../api/types.ts";
import { apiAt } from "../base/addresses.ts";
import { fill, h, island } from "../base/dom.ts";
import { t } from "../base/i18n.ts";
import { faceArt, tileArt } from "../ui/theme/art.ts";
import { fitWordIn } from "./fit-words.ts";

/** Whether these faces need wide tiles. */
export function areWide(faces: SetPair[]): boolean {
  return faces.some(({ a, b }) => b || "text" in a);
}

export function contentOf({ face, side }: Tile, faces: SetPair[]): Content | undefined {
  return faces[face]?.[side ?? "a"];
}

/** A tile of the theme, if the set has nothing for it. */
export function setTile(tile: Tile, faces: SetPair[]): HTMLElement {
  const [content, pair] = [contentOf(tile, faces), faces[tile.face]];
  if (!content || !pair) return tileArt(tile.face);
  const slab = h("span", { class: "slab own", "data-side": tile.side }, contentArt(content));
  const show = (art: HTMLElement) => {
    fill(slab, art);
    fitWordIn(slab);
  };
  if ("text" in content) fitWordIn(slab);
  // A picture that does not load gives way to something that can still be matched.
  slab.querySelector("img")?.addEventListener("error", () => {
    const other = tile.side && pair[tile.side === "a" ? "b" : "a"];
    show(other ? contentArt(other) : faceArt(tile.face));
    slab.querySelector("img")?.addEventListener("error", () => show(faceArt(tile.face)));
  });
  // The theme's face also stands in for as long as a picture takes to arrive.
  if (!tile.side && "image" in content) slab.prepend(faceArt(tile.face));
  return slab;
}

export function contentArt(content: Content): HTMLElement {
  if ("image" in content)
    return h("img", { src: apiAt.image(content.image), alt: "", draggable: false });
  return h("span", { class: "word", dir: "auto", translate: "no" }, content.text);
}

/** For screen readers. */
export function nameOf(tile: Tile, content: Content): string {
  const number = String(1 + (tile.side ? tile.id : tile.face));
  const name = "text" in content ? island(content.text) : t("board-own-picture", { number });
  return tile.side ? t(`board-side-${tile.side}`, { name }) : name;
}
