/** The grid that is painted on. It shows rows, and reports strokes. */

import type { Pos } from "../../api/types.ts";
import { fill, h } from "../../base/dom.ts";
import { t } from "../../base/i18n.ts";
import { keyOf } from "../../base/keys.ts";
import { render, setAttribute } from "../../base/render.ts";
import { ARROWS } from "../../board/cursor.ts";
import { tileArt } from "../../ui/theme/art.ts";
import { brushName, brushOf, cellArt } from "./brushes.ts";
import { MAX_SIDE, type Rows, widthOf } from "./rows.ts";

interface Painter {
  /** Called before the first cell of each stroke. */
  begin(): void;
  paint(cells: Pos[]): void;
}

export class Canvas {
  readonly element = h("div", {
    class: "canvas",
    role: "application",
    "aria-label": t("editor-canvas"),
  });
  #cells: HTMLElement[][] = [];

  constructor(painter: Painter, signal: AbortSignal) {
    addEventListener("resize", () => this.#measure(), { signal });
    let last: Pos | undefined;
    this.element.onpointerdown = (event) => {
      last = event.button ? undefined : this.#cellAt(event);
      if (!last) return;
      this.element.setPointerCapture(event.pointerId);
      painter.begin();
      painter.paint([last]);
    };
    this.element.onpointermove = (event) => {
      const cell = last && this.#cellAt(event);
      if (!last || !cell || String(cell) === String(last)) return;
      painter.paint(cellsBetween(last, cell));
      last = cell;
    };
    this.element.onlostpointercapture = () => {
      last = undefined;
    };
    this.element.onkeydown = (event) => this.#onKey(event, painter);
  }

  /** Shows as much of an oversized layout as it takes to see that it is one. */
  show(whole: Rows): void {
    const rows = whole.slice(0, MAX_SIDE + 1).map((row) => row.slice(0, MAX_SIDE + 1));
    render(
      this.element,
      rows.map((row) => row.length),
      () => this.#build(rows),
    );
    for (const [y, row] of rows.entries()) {
      for (const [x, symbol] of row.entries()) {
        const cell = this.#cells[y]?.[x];
        if (cell && cell.dataset.symbol !== symbol) drawCell(cell, symbol, [x, y]);
      }
    }
    this.#clearFault();
    this.#measure();
  }

  /** Pins a message to a row of the text, counted from 1, or else to the whole layout. */
  showFault(message: string, row?: number): void {
    this.#clearFault();
    const note = h("p", { class: "canvas-fault", role: "alert" }, message);
    const line = row ? this.element.children[row - 1] : undefined;
    line?.classList.add("faulty");
    (line ?? this.element).append(note);
    note.scrollIntoView({ block: "center" });
  }

  #measure(): void {
    this.element.style.setProperty("--width", `${this.element.clientWidth}px`);
  }

  #clearFault(): void {
    this.element.querySelector(".canvas-fault")?.remove();
    this.element.querySelector(".faulty")?.classList.remove("faulty");
  }

  #build(rows: Rows): HTMLElement[] {
    this.#cells = rows.map((row, y) =>
      row.map((_, x) => h("button", { tabIndex: x || y ? -1 : 0 })),
    );
    const columns = widthOf(rows) || 1;
    this.element.style.setProperty("--columns", String(columns));
    this.element.style.setProperty("--rows", String(rows.length || 1));
    return this.#cells.map((row) => h("div", { class: "canvas-row" }, ...row));
  }

  #cellAt({ clientX, clientY }: PointerEvent): Pos | undefined {
    return this.#placeOf(document.elementFromPoint(clientX, clientY));
  }

  #placeOf(node: unknown): Pos | undefined {
    for (const [y, row] of this.#cells.entries()) {
      const x = row.indexOf(node as HTMLElement);
      if (x >= 0) return [x, y];
    }
    return undefined;
  }

  #onKey(event: KeyboardEvent, painter: Painter): void {
    const from = this.#placeOf(event.target);
    const key = keyOf(event) ?? "";
    const step = ARROWS[key];
    if (!from || !(step || key === "Enter" || key === " ")) return;
    event.preventDefault();
    const to: Pos = step ? [from[0] + step[0], from[1] + step[1]] : from;
    const target = this.#cells[to[1]]?.[to[0]];
    if (!target) return;
    for (const cell of this.#cells.flat()) cell.tabIndex = cell === target ? 0 : -1;
    target.focus();
    if (step && !event.shiftKey) return;
    painter.begin();
    painter.paint([from, to]);
  }
}

function drawCell(cell: HTMLElement, symbol: string, [x, y]: Pos): void {
  const face = symbol.length === 1 ? Number.parseInt(symbol, 36) : Number.NaN;
  const brush = brushOf(symbol);
  const name = brush && brushName(brush);
  cell.dataset.symbol = symbol;
  cell.className = symbol === "#" ? "wall" : "";
  setAttribute(
    cell,
    "aria-label",
    t("editor-cell", { content: name ?? symbol, row: y + 1, column: x + 1 }),
  );
  if (brush) fill(cell, ...cellArt(symbol));
  else fill(cell, face >= 0 ? tileArt(face) : symbol);
}

/** A fast drag skips cells, which the stroke should still cover. */
function cellsBetween([x0, y0]: Pos, [x1, y1]: Pos): Pos[] {
  const steps = Math.max(Math.abs(x1 - x0), Math.abs(y1 - y0));
  return Array.from({ length: steps }, (_, step) => {
    const part = (step + 1) / steps;
    return [Math.round(x0 + (x1 - x0) * part), Math.round(y0 + (y1 - y0) * part)];
  });
}
