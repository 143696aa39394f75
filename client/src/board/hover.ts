import type { Pos } from "../api/types.ts";
import { h } from "../base/dom.ts";
import type { Tiles } from "./tiles.ts";

/** A halo around the tile under the mouse. With `:hover`, each move would repaint every tile. */
export class Hover {
  readonly element = h("span", { class: "cell hover", hidden: true });
  readonly #tiles: Tiles;
  #cell: Pos | undefined;

  constructor(tiles: Tiles) {
    this.#tiles = tiles;
  }

  moveTo(cell: Pos | undefined): void {
    this.#cell = cell;
    this.draw();
  }

  /** For when tiles have come or gone under a mouse at rest. */
  draw(): void {
    const cell = this.#cell;
    this.element.toggleAttribute("hidden", !cell || !this.#tiles.at(cell));
    if (cell) this.#tiles.geometry.place(this.element, cell);
  }
}
