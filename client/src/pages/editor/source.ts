/** The draft as text, and the choice between its readings when it has several. */

import { type Child, h } from "../../base/dom.ts";
import { t } from "../../base/i18n.ts";
import { render, show, write } from "../../base/render.ts";
import { shapePicture } from "../../parts/settings/shape.ts";
import { field, segmented } from "../../ui/controls.ts";
import type { Draft } from "./draft.ts";
import { formatRows, parseRows, type Rows, tally } from "./rows.ts";

export function sourceCard(draft: Draft, signal: AbortSignal) {
  const text = h("textarea", {
    class: "input editor-text",
    rows: 8,
    wrap: "off",
    spellcheck: false,
    translate: "no",
  });
  text.onfocus = () => draft.remember();
  text.oninput = () => draft.type(text.value);
  const choice = h("div", { class: "editor-readings" });
  const reminder = h("div", { hidden: true });
  const note = h("p", { "aria-live": "polite" });

  /** Anywhere but in the text, what is pasted is a whole board. */
  function paste({ target, clipboardData }: ClipboardEvent): void {
    const pasted = clipboardData?.getData("text");
    if (target === text || !pasted || document.querySelector("dialog[open]")) return;
    draft.remember();
    draft.type(pasted);
  }

  function question(): Child[] {
    const options = draft.readings;
    const value = draft.isInDoubt ? undefined : draft.rows;
    const label = (rows: Rows) => h("span", {}, shapePicture(formatRows(rows)), describe(rows));
    const onChange = (rows: Rows) => draft.choose(rows);
    return [
      options.length > 1 &&
        segmented({ legend: t("editor-which"), options, value, label, onChange }),
    ];
  }

  function remind(isDue: boolean): void {
    render(reminder, isDue, () => [
      isDue && h("p", { class: "error", role: "alert" }, t("editor-choose-first")),
    ]);
    show(reminder, isDue);
  }

  document.addEventListener("paste", paste, { signal });
  return {
    element: h(
      "div",
      { class: "card stack editor-source" },
      field(t("editor-text"), text),
      choice,
      reminder,
      note,
      h("small", { class: "muted" }, t("editor-legend")),
    ),
    draw() {
      if (text.value !== draft.text) text.value = draft.text;
      render(choice, [draft.text, draft.readings.length], question);
      const isAsWritten = draft.layout === formatRows(parseRows(draft.text));
      const readAs =
        isAsWritten || draft.readings.length > 1
          ? ""
          : t("editor-read-as", { board: describe(draft.rows) });
      write(note, readAs);
      show(note, Boolean(readAs));
      show(choice, draft.readings.length > 1);
      if (!draft.isInDoubt) remind(false);
    },
    /** Brings the question into view. */
    ask() {
      remind(true);
      choice.scrollIntoView({ block: "center" });
      choice.querySelector("input")?.focus({ preventScroll: true });
    },
  };
}

function describe(rows: Rows): string {
  const counts = tally(rows);
  const tiles = [...counts.values()].reduce((sum, count) => sum + count, 0);
  return counts.has("?")
    ? t("editor-dealt", { tiles })
    : t("editor-fixed", { tiles, faces: counts.size });
}
