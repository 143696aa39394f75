import { h } from "../base/dom.ts";
import { show, write } from "../base/render.ts";

/** A text counts as cut off if it overflows by more than this. Tall letters alone overflow by less. */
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

  /** Shows the text at the top or the bottom of the board, whichever is further from the tile. */
  read(tile: HTMLElement | undefined): void {
    const word = tile?.querySelector<HTMLElement>(".word");
    const isCut = Boolean(word && word.scrollHeight > word.clientHeight + CLIPPED_PX);
    show(this.element, isCut);
    if (!tile || !isCut) return;
    write(this.element, word?.textContent ?? "");
    this.element.classList.toggle("below", Number.parseFloat(tile.style.top) < 50);
  }
}
