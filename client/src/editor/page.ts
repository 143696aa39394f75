import { complain, explain, failedWith } from "../api/http.ts";
import { openRoom } from "../api/rooms.ts";
import type { Pos } from "../api/types.ts";
import { h } from "../dom.ts";
import { type Page, setTitle } from "../router.ts";
import { ROOM_MODES, settingsForm } from "../settings/form.ts";
import { tileCount } from "../settings/shape.ts";
import { recall, store } from "../storage.ts";
import { field, iconButton, segmented, toggle } from "../ui/controls.ts";
import { Canvas } from "./canvas.ts";
import { formatRows, MAX_SIDE, parseRows, type Rows, resized } from "./rows.ts";
import { t } from "./text.ts";

const DRAFT = "draft";
const FIRST_DRAFT = `..........
..??..??..
.????????.
.????????.
..??????..
...????...
....??....`;
const MOST_UNDOS = 200;

const BRUSHES = { tile: "?", wall: "#", empty: "." };
type Brush = keyof typeof BRUSHES;

/** The text is the draft; the canvas is a view of it, and painting rewrites it. */
export const editorPage: Page = ({ root }) => {
  let brush: Brush = "tile";
  let mirrored = false;
  let rows: Rows = [];
  const earlier: string[] = [];

  const text = h("textarea", {
    class: "input editor-text",
    rows: 7,
    wrap: "off",
    spellcheck: false,
  });
  text.value = recall(DRAFT) ?? FIRST_DRAFT;
  text.onfocus = remember;
  text.oninput = refresh;
  const canvas = new Canvas({ begin: remember, paint });
  const count = h("span", { class: "badge", role: "status" });
  const [width, height] = [sideSelect(resize), sideSelect(resize)];
  const undo = iconButton("undo", t.undo, () => write(earlier.pop() ?? text.value));
  const clear = iconButton("trash", t.clear, () => resize([]));

  function remember(): void {
    if (earlier.at(-1) !== text.value) earlier.push(text.value);
    if (earlier.length > MOST_UNDOS) earlier.shift();
  }

  function write(layout: string): void {
    text.value = layout;
    refresh();
  }

  function refresh(): void {
    rows = parseRows(text.value);
    store(DRAFT, text.value);
    canvas.show(rows);
    width.value = String(Math.min(rows[0]?.length ?? 10, MAX_SIDE));
    height.value = String(Math.min(rows.length || 7, MAX_SIDE));
    const tiles = tileCount(formatRows(rows));
    count.textContent = t.count(tiles) + (tiles % 2 ? t.odd : "");
    count.classList.toggle("gold", tiles % 2 === 1);
    undo.disabled = !earlier.length;
  }

  function paint(cells: Pos[]): void {
    for (const [x, y] of cells) {
      const row = rows[y];
      if (!row?.[x]) continue;
      row[x] = BRUSHES[brush];
      if (mirrored) row[row.length - 1 - x] = BRUSHES[brush];
    }
    write(formatRows(rows));
  }

  function resize(kept = rows): void {
    remember();
    write(formatRows(resized(kept, Number(width.value), Number(height.value))));
  }

  function showFailure(error: unknown): void {
    const fault = failedWith(error, "bad_layout") && error.layout;
    if (fault) canvas.showFault(explain(error), "row" in fault ? fault.row : undefined);
    else complain(error);
  }

  const brushes = segmented({
    legend: t.brush,
    hideLegend: true,
    options: Object.keys(BRUSHES) as Brush[],
    value: brush,
    label: (option) => t[option],
    onChange(option) {
      brush = option;
    },
  });
  const mirror = toggle(t.mirror, mirrored, (on) => {
    mirrored = on;
  });
  const form = settingsForm({
    modes: ["casual", ...ROOM_MODES],
    initial: { mode: "casual" },
    ownBoard: true,
    action: t.start,
    onSubmit: (settings) => openRoom({ ...settings, layout: text.value }, showFailure),
  });

  setTitle(t.title);
  refresh();
  root.append(
    h("div", { class: "row wrap editor-title" }, h("h1", {}, t.title), count),
    h(
      "div",
      { class: "editor" },
      h(
        "div",
        { class: "card stack editor-studio" },
        h("div", { class: "row editor-tools" }, brushes, undo, clear),
        h("div", { class: "editor-easel" }, canvas.element),
        h(
          "div",
          { class: "row editor-sides" },
          field(t.columns, width),
          field(t.rows, height),
          mirror,
        ),
      ),
      h(
        "div",
        { class: "stack" },
        h("div", { class: "card" }, form),
        h("div", { class: "card" }, field(t.text, text), h("small", { class: "muted" }, t.legend)),
      ),
    ),
  );
};

function sideSelect(onChange: () => void): HTMLSelectElement {
  const sides = Array.from({ length: MAX_SIDE }, (_, index) => new Option(String(index + 1)));
  return h("select", { class: "input", onchange: () => onChange() }, ...sides);
}
