/** What an organiser chooses. */

import type { ContestFormat, ContestRequest } from "../../../api/types.ts";
import { type Child, h } from "../../../base/dom.ts";
import { t } from "../../../base/i18n.ts";
import { show, write } from "../../../base/render.ts";
import { gravityField, timeField } from "../../../parts/settings/fields.ts";
import { layoutOf } from "../../../parts/settings/shape.ts";
import { willTranspose } from "../../../parts/settings/summary.ts";
import { tilesChoice } from "../../../parts/settings/tiles-choice.ts";
import { field, segmented, toggle } from "../../../ui/controls.ts";
import { ruleOf } from "../marks.ts";
import { dueInput, localTimeIn } from "../when.ts";

const MINUTE_MS = 60_000;
const FORMATS: ContestFormat[] = ["rounds", "arena", "homework"];
const ROUNDS = Array.from({ length: 20 }, (_, index) => index + 1);
const MINUTES = [5, 10, 15, 20, 30, 45, 60, 90, 120];
const NOTICE_MS = { usual: 15 * MINUTE_MS, longest: 30 * 24 * 60 * MINUTE_MS };

export function contestFields(onFormat: (format: ContestFormat) => void): {
  elements: Child[];
  request(): ContestRequest;
} {
  const query = new URLSearchParams(location.search);
  // A small board is the one that a newcomer can clear on a phone.
  const chosen: Omit<ContestRequest, "name"> = {
    format: FORMATS.find((format) => format === query.get("format")) ?? "rounds",
    roster_of: query.get("class") ?? undefined,
    size: "small",
    set: query.get("set") ?? undefined,
  };
  let hasWords = false;
  const name = h("input", { class: "input", dir: "auto", autocomplete: "off" });
  let setName = "";
  const rule = h("p", { class: "muted settings-goal" });
  const rounds = numberSelect(ROUNDS, 3, (rounds) => t("contest-rounds", { rounds }));
  const minutes = numberSelect(MINUTES, 20, (minutes) => t("contest-minutes", { minutes }));
  const start = startField();
  const forRounds = field(t("new-contest-round-count"), rounds);
  const forArena = h(
    "div",
    { class: "stack" },
    field(t("new-contest-duration"), minutes),
    ...start.elements,
  );
  const gravity = gravityField("none", (gravity) => change({ gravity }));
  const time = timeField(undefined, (time_limit_ms) => change({ time_limit_ms }));

  const due = dueInput();
  const forHomework = field(t("homework-due"), due.element);
  const live = h(
    "div",
    { class: "stack" },
    h("div", { class: "row" }, gravity.element, time),
    h(
      "div",
      {},
      toggle(t("settings-edge-paths"), true, (edge_paths) => change({ edge_paths })),
      toggle(t("new-contest-listed"), false, (on) => change({ public: on })),
    ),
  );

  function change(changes: Partial<ContestRequest>): void {
    const { format, size = "small", layout = null } = Object.assign(chosen, changes);
    name.placeholder = t(format === "homework" ? "homework" : "new-contest-default-name");
    write(rule, ruleOf(chosen));
    show(forRounds, format === "rounds");
    show(forArena, format === "arena");
    show(forHomework, format === "homework");
    show(live, format !== "homework");
    due.element.disabled = format !== "homework";
    onFormat(format);
    start.setWanted(format === "arena");
    // A board of words is never turned.
    gravity.nameAsSeen(!hasWords && willTranspose(layoutOf({ size, layout })));
  }

  change({});
  return {
    elements: [
      field(t("new-contest-name"), name),
      segmented({
        legend: t("new-contest-format"),
        options: FORMATS,
        value: chosen.format,
        label: (format) => t(`new-contest-format-${format}`),
        onChange: (format) => change({ format }),
      }),
      rule,
      forRounds,
      forArena,
      forHomework,
      tilesChoice(chosen, (tiles, set) => {
        hasWords = set?.kind === "words";
        // The name follows the set, until the organiser types another.
        if (name.value === setName) name.value = set?.name ?? "";
        setName = set?.name ?? "";
        change(tiles);
      }),
      live,
      chosen.roster_of && h("p", { class: "contest-news" }, t("new-contest-same-class")),
    ],
    request() {
      const { format, set, size, roster_of } = chosen;
      const named = { name: name.value.trim() || name.placeholder };
      if (format === "homework")
        return { ...named, format, set, size, roster_of, due_at: due.instant() };
      if (format === "rounds") return { ...chosen, ...named, rounds: Number(rounds.value) };
      return {
        ...chosen,
        ...named,
        duration_ms: Number(minutes.value) * MINUTE_MS,
        starts_at: start.instant(),
      };
    },
  };
}

function numberSelect(options: number[], initial: number, label: (option: number) => string) {
  const choices = options.map((option) => new Option(label(option), String(option)));
  return h("select", { class: "input", value: String(initial) }, ...choices);
}

function startField() {
  const input = h("input", { class: "input", type: "datetime-local", required: true });
  Object.assign(input, { min: localTimeIn(0), max: localTimeIn(NOTICE_MS.longest) });
  input.value = localTimeIn(NOTICE_MS.usual);
  const labelled = field(t("new-contest-starts-at"), input);
  const scheduled = toggle(t("new-contest-scheduled"), false, (on) => {
    isScheduled = on;
    setWanted(true);
  });
  let isScheduled = false;

  /** A field that is out of sight must not hold the form up. */
  function setWanted(wanted: boolean): void {
    input.disabled = !(wanted && isScheduled);
    show(labelled, isScheduled);
  }

  return {
    elements: [scheduled, labelled],
    setWanted,
    instant: () => (isScheduled ? new Date(input.value).toISOString() : undefined),
  };
}
