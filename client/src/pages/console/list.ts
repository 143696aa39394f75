/** The lists that the console is made of. */

import { type Child, h } from "../../base/dom.ts";
import { t } from "../../base/i18n.ts";
import { renderList, show, write } from "../../base/render.ts";

/** So that a full hall does not bury the cards below it. */
const SHOWN_AT_FIRST = 6;

/** It says so when it is empty. */
export function listCard<Item>(
  empty: string,
  keyOf: (item: Item) => string | number,
  row: (item: Item) => HTMLElement,
  isFolded = true,
) {
  const [heading, note] = [h("h2"), h("p", { class: "muted", hidden: true }, empty)];
  const list = h("ul", { class: "row-list single console-list" });
  const more = h(
    "button",
    { class: "button small", hidden: true, onclick: unfold },
    t("console-show-all"),
  );
  let [latest, most]: [Item[], number] = [[], isFolded ? SHOWN_AT_FIRST : Infinity];

  function drawList(): void {
    show(note, latest.length === 0);
    show(more, latest.length > most);
    renderList(list, latest.slice(0, most), keyOf, row);
  }

  function unfold(): void {
    most = Infinity;
    drawList();
  }

  return {
    element: h("section", { class: "card stack" }, heading, note, list, more),
    draw(title: string, items: Item[]): void {
      latest = items;
      write(heading, title);
      drawList();
    },
  };
}

export function listRow(title: Child, detail: Child, ...actions: Child[]): HTMLElement {
  const words = h("div", {}, h("strong", {}, title), h("small", { class: "muted" }, detail));
  return h("li", { class: "row wrap" }, words, h("span", { class: "row" }, ...actions));
}

export function smallButton(label: string, onclick: () => void): HTMLElement {
  return h("button", { class: "button small", onclick }, label);
}

export function smallLink(label: string, href: string): HTMLElement {
  return h("a", { class: "button small", href }, label);
}
