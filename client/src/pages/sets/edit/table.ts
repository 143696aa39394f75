/** The pairs of words, to correct before they are saved. */

import type { Content, Side } from "../../../api/types.ts";
import { h } from "../../../base/dom.ts";
import { leftToRight } from "../../../base/format.ts";
import { t } from "../../../base/i18n.ts";
import { renderList, show, type View, write } from "../../../base/render.ts";
import { contentArt } from "../../../board/faces.ts";
import { button, iconButton } from "../../../ui/buttons.ts";
import { type Draft, type Row, textOf } from "./draft.ts";
import { isTooLong, shorten } from "./shorten.ts";

const PAGE_SIZE = 50;

export function pairTable(draft: Draft, onSwap: () => void): View {
  const title = h("h2");
  const list = h("ul", { class: "set-rows" });
  const range = h("span", { class: "number muted" });
  const previous = iconButton("back", t("contest-previous"), () => turnTo(first - PAGE_SIZE));
  const next = iconButton("forward", t("contest-next"), () => turnTo(first + PAGE_SIZE));
  const pager = h("div", { class: "row spread" }, previous, range, next);
  const swap = button("mirror", t("set-swap"), swapSides, "button small");
  const longNote = h("p", { role: "status" });
  const long = h(
    "div",
    { class: "row wrap set-warning" },
    longNote,
    button("edit", t("set-shorten"), shortenAll, "button gold small"),
  );
  const restore = button("undo", t("set-unshorten"), restoreAll, "button small");
  const words = () => draft.rows.filter(({ a }) => "text" in a);
  /** Raised when a button rewrites the rows, which rebuilds their inputs. Typing does not raise it. */
  let edition = 0;
  let first = 0;

  function turnTo(index: number): void {
    first = index;
    draw();
    title.scrollIntoView({ block: "start" });
  }

  function rewrite(edit: (row: Row) => void): void {
    edition++;
    draft.change(() => words().forEach(edit));
  }

  function swapSides(): void {
    rewrite((row) => {
      if (textOf(row.b)) Object.assign(row, { a: row.b, b: row.a, full: row.full?.reverse() });
    });
    onSwap();
  }

  function shortenAll(): void {
    const short = (side: Content) => ("text" in side ? { text: shorten(side.text) } : side);
    rewrite(
      (row) =>
        hasLongSide(row) &&
        Object.assign(row, { a: short(row.a), b: short(row.b), full: [row.a, row.b] }),
    );
  }

  function restoreAll(): void {
    rewrite(
      (row) => row.full && Object.assign(row, { a: row.full[0], b: row.full[1], full: undefined }),
    );
  }

  function addRow(): void {
    first = Math.floor(words().length / PAGE_SIZE) * PAGE_SIZE;
    draft.change(() => draft.rows.push(draft.rowOf({ a: { text: "" } })));
    list.lastElementChild?.querySelector("input")?.focus();
  }

  function build(row: Row): HTMLElement {
    const remove = iconButton("trash", t("set-remove-pair"), () => draft.remove(row));
    const last = sideInput(draft, row, "b");
    last.onkeydown = ({ key, isComposing }) => {
      if (key === "Enter" && !isComposing && row === words().at(-1)) addRow();
    };
    return h("li", {}, sideInput(draft, row, "a"), last, remove);
  }

  function draw(): void {
    const rows = words();
    first = Math.min(first, Math.max(0, Math.ceil(rows.length / PAGE_SIZE) - 1) * PAGE_SIZE);
    const shown = rows.slice(first, first + PAGE_SIZE);
    const items = shown.map(({ key }) => ({ key, edition }));
    renderList(
      list,
      items,
      ({ key }) => key,
      (item) => build(shown[items.indexOf(item)] as Row),
    );
    write(title, rows.length > 0 ? t("set-pairs", { count: rows.length }) : t("set-table"));
    write(range, leftToRight(`${first + 1}–${first + shown.length} / ${rows.length}`));
    [previous.disabled, next.disabled] = [first === 0, first + PAGE_SIZE >= rows.length];
    const count = rows.filter(hasLongSide).length;
    write(longNote, t("set-too-long", { count }));
    show(long, count > 0);
    show(
      restore,
      rows.some(({ full }) => full),
    );
    show(pager, rows.length > PAGE_SIZE);
    show(
      swap,
      rows.some(({ b }) => textOf(b)),
    );
    show(list, rows.length > 0);
  }

  const element = h(
    "section",
    { class: "card stack" },
    h("div", { class: "row wrap spread" }, title, swap),
    long,
    restore,
    list,
    pager,
    button("plus", t("set-add-pair"), addRow),
  );
  return { element, draw };
}

export function sideInput(
  draft: Draft,
  row: Row,
  side: Side,
  label = t(`set-side-${side}`),
): HTMLElement {
  const content = row[side];
  if ("image" in content) return contentArt(content);
  const input = h("input", {
    class: "input",
    dir: "auto",
    value: content.text,
    placeholder: label,
    maxLength: 1000,
    autocapitalize: "none",
    "aria-label": label,
  });
  const mark = () => input.classList.toggle("too-long", isTooLong(input.value));
  input.oninput = () => {
    mark();
    draft.setSide(row, side, { text: input.value });
  };
  mark();
  return input;
}

function hasLongSide({ a, b }: Row): boolean {
  return isTooLong(textOf(a)) || isTooLong(textOf(b));
}
