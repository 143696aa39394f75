/** The canvas with its brushes and its size. It shows the board as it is written, on any screen. */

import type { Pos } from "../../api/types.ts";
import { h } from "../../base/dom.ts";
import { t } from "../../base/i18n.ts";
import { show, write } from "../../base/render.ts";
import { isTransposed, TIGHT_CELL_PX } from "../../board/geometry.ts";
import { cellOnPhone } from "../../board/phone.ts";
import { iconButton } from "../../ui/buttons.ts";
import { field, segmented, toggle } from "../../ui/controls.ts";
import { BRUSHES, type Brush, brushName, cellArt } from "./brushes.ts";
import { Canvas } from "./canvas.ts";
import type { Draft } from "./draft.ts";
import { MAX_SIDE, type Rows, resized } from "./rows.ts";

export function studioCard(draft: Draft, signal: AbortSignal) {
  const brush = { symbol: BRUSHES.tile, isMirrored: false };
  const canvas = new Canvas({ begin: () => draft.remember(), paint }, signal);
  const [columns, rows] = [sideSelect(resize), sideSelect(resize)];
  const undo = iconButton("undo", t("editor-undo"), () => draft.undo());
  const clear = iconButton("trash", t("editor-clear"), () => resize([]));
  const turned = h("p", { class: "muted" }, t("editor-turned"));
  const tooSmall = h("p", { class: "error", "aria-live": "polite" });

  function paint(cells: Pos[]): void {
    const painted = draft.rows.map((row) => [...row]);
    const images = cells.map(([x, y]): Pos => [draft.shape.width - 1 - x, y]);
    for (const [x, y] of brush.isMirrored ? [...cells, ...images] : cells) {
      const row = painted[y];
      if (row?.[x]) row[x] = brush.symbol;
    }
    draft.paint(painted);
  }

  function resize(kept: Rows = draft.rows): void {
    draft.remember();
    draft.paint(resized(kept, Number(columns.value), Number(rows.value)));
  }

  const brushes = segmented<Brush>({
    legend: t("editor-brush"),
    hideLegend: true,
    options: Object.keys(BRUSHES) as Brush[],
    value: "tile",
    label: (option) =>
      h(
        "span",
        { class: "editor-brush" },
        h("span", { class: option === "wall" ? "wall" : "" }, ...cellArt(BRUSHES[option])),
        brushName(option),
      ),
    onChange: (option) => Object.assign(brush, { symbol: BRUSHES[option] }),
  });
  const mirror = toggle(t("editor-mirror"), false, (isMirrored) =>
    Object.assign(brush, { isMirrored }),
  );

  return {
    canvas,
    element: h(
      "div",
      { class: "card stack editor-studio" },
      h("div", { class: "editor-tools" }, brushes),
      h("div", { class: "editor-easel" }, canvas.element),
      h(
        "div",
        { class: "row wrap editor-sides" },
        field(t("editor-columns"), columns),
        field(t("editor-rows"), rows),
        mirror,
        undo,
        clear,
      ),
      turned,
      tooSmall,
    ),
    draw() {
      const { shape } = draft;
      const cell = cellOnPhone(shape);
      canvas.show(draft.rows);
      columns.value = String(Math.min(shape.width || 8, MAX_SIDE));
      rows.value = String(Math.min(shape.height || 8, MAX_SIDE));
      undo.disabled = !draft.canUndo;
      show(turned, isTransposed(shape));
      write(tooSmall, cell < TIGHT_CELL_PX ? t("editor-too-small", { px: cell }) : "");
    },
  };
}

function sideSelect(onChange: () => void): HTMLSelectElement {
  const sides = Array.from({ length: MAX_SIDE }, (_, index) => new Option(String(index + 1)));
  return h("select", { class: "input", onchange: () => onChange() }, ...sides);
}
