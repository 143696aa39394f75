/** One position on the whole screen, with a few words and buttons beside it. */

import type { Board, OpenLink, SetPair, Tile } from "../../../api/types.ts";
import { type Child, h } from "../../../base/dom.ts";
import { t } from "../../../base/i18n.ts";
import { goBack } from "../../../base/navigation.ts";
import { render, write } from "../../../base/render.ts";
import { portrait } from "../../../board/geometry.ts";
import { BoardView } from "../../../board/view.ts";
import { iconButton } from "../../../ui/buttons.ts";
import { makeWayFor } from "../../../ui/make-way.ts";

/** Each is a seat's, since that is how a path takes its colour. */
export const COLOURS = { pink: 0, blue: 1, orange: 2, green: 4 };

/** Links that are drawn alike, and what the key calls them. */
export interface Layer {
  label: string;
  colour: number;
  links: OpenLink[];
}

interface StageOptions {
  /** Where closing leads, for someone who came straight here. */
  parent: string;
  buttons: Child[];
  /** Those of the game's set. */
  faces?: SetPair[];
  onPick?(tile: Tile): void;
  signal: AbortSignal;
}

export class Stage {
  readonly element: HTMLElement;
  readonly view: BoardView;
  readonly #faces: SetPair[] | undefined;
  readonly #title = h("h1");
  readonly #detail = h("p");
  readonly #key = h("p", { class: "review-key" });
  #shown: { board: Board; layers: Layer[] } | undefined;

  constructor({ parent, buttons, faces, onPick, signal }: StageOptions) {
    this.#faces = faces;
    this.view = new BoardView({ signal, onPick });
    const close = iconButton("close", t("ui-close"), () => goBack(parent));
    this.element = h(
      "section",
      { class: "review-stage" },
      h("div", { class: "review-stage-board" }, this.view.element),
      h(
        "div",
        { class: "card review-stage-panel" },
        h("div", { role: "status" }, this.#title, this.#detail, this.#key),
        h("div", { class: "row" }, close, ...buttons),
      ),
    );
    makeWayFor("game", signal);
    portrait.addEventListener("change", () => this.#redrawPaths(), { signal });
  }

  say(title: string, detail: string): void {
    write(this.#title, title);
    write(this.#detail, detail);
  }

  /** The first layer lies on top, and its tiles are marked. */
  show(board: Board, layers: Layer[] = []): void {
    this.#shown = { board, layers };
    this.view.show(board, this.#faces);
    for (const { links, colour } of [...layers].reverse())
      for (const { path } of links) this.view.trace(path, colour);
    this.view.mark("hinted", ...(layers[0]?.links ?? []).flatMap(({ a, b }) => [a, b]));
    const drawn = layers.filter(({ links }) => links.length > 0);
    const key = drawn.map((layer) => ({ ...layer, links: this.#describe(layer) }));
    render(this.#key, key, () =>
      key.map(({ label, colour, links }) =>
        h("span", { "data-seat": colour }, label, h("span", { class: "visually-hidden" }, links)),
      ),
    );
  }

  /** A board turns with the screen by itself, and its paths do not. */
  #redrawPaths(): void {
    if (this.#shown?.layers.length) this.show(this.#shown.board, this.#shown.layers);
  }

  /** For those who cannot see the path. */
  #describe({ links: [link, another] }: Layer): string {
    return link && !another
      ? `: ${this.view.describe(link.a)}; ${this.view.describe(link.b)}.`
      : "";
  }
}
