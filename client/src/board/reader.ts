import { h } from "../base/dom.ts";
import { show, write } from "../base/render.ts";

/** Tall letters stand out of their line by less than this. */
const CLIPPED_PX = 6;

/** Shows the whole of a text that is too long for its tile, until the next press on the board. */
export class Reader {
  readonly element = h("p", {
    class: "board-reader",
    dir: "auto",
    translate: "no",
    "aria-hidden": true,
    hidden: true,
  });

  /** It stands at the end of the board that is further from the tile. */
  read(tile: HTMLElement | undefined): void {
    const word = tile?.querySelector<HTMLElement>(".word");
    const isCut = Boolean(word && word.scrollHeight > word.clientHeight + CLIPPED_PX);
    show(this.element, isCut);
    if (!tile || !isCut) return;
    write(this.element, word?.textContent ?? "");
    this.element.classList.toggle("below", Number.parseFloat(tile.style.top) < 50);
  }
}
