/** The one form for what a room plays: on the home page, in the lobby and in the editor. */

import type { Gravity, Mode, Settings, SettingsRequest } from "../api/types.ts";
import { GRAVITIES, gravityName } from "../board/gravity.ts";
import { h, write } from "../dom.ts";
import { formatClock } from "../format.ts";
import { field, segmented, toggle } from "../ui/controls.ts";
import { openDialog } from "../ui/dialog.ts";
import { boardChoice } from "./board-choice.ts";
import { modeGoal, modeName } from "./names.ts";
import { layoutOf, PRESETS } from "./shape.ts";
import { willTranspose } from "./summary.ts";
import { t } from "./text.ts";

export const ROOM_MODES: Mode[] = ["duel", "race", "coop"];
const SEATS = [2, 3, 4, 5, 6];
const TIME_LIMITS_MS = [1, 2, 3, 5, 10, 15].map((minutes) => minutes * 60_000);

interface SettingsOptions {
  modes: Mode[];
  initial: SettingsRequest;
  /** The submit button's label. */
  action: string;
  onSubmit(settings: SettingsRequest): void;
  fewestSeats?: number;
  /** Leaves the board to the caller, who calls `draw` when it changes. */
  ownLayout?(): string;
}

export function settingsForm(options: SettingsOptions): { element: HTMLElement; draw(): void } {
  const { modes, fewestSeats = 2, ownLayout } = options;
  const chosen = { seats: fewestSeats, edge_paths: true, ...options.initial };
  function change(changes: Partial<SettingsRequest>): void {
    Object.assign(chosen, changes);
    refresh();
  }

  const mode = segmented({
    legend: t.mode,
    options: modes,
    value: chosen.mode,
    label: (option) => modeName[option],
    onChange: (mode) => change({ mode }),
  });
  const goal = h("p", { class: "muted settings-goal" });
  const seats = segmented({
    legend: t.seats,
    options: SEATS.filter((count) => count >= fewestSeats),
    value: chosen.seats,
    label: String,
    onChange: (seats) => change({ seats }),
  });
  const gravity = h("select", { class: "input" }, ...GRAVITIES.map((g) => new Option(g, g)));
  gravity.value = chosen.gravity ?? "none";
  gravity.onchange = () => change({ gravity: gravity.value as Gravity });
  const time = timeField(chosen.time_limit_ms, (time_limit_ms) => change({ time_limit_ms }));
  const items = toggle(t.items, Boolean(chosen.items), (items) => change({ items }));
  const listed = toggle(t.listed, Boolean(chosen.public), (on) => change({ public: on }));

  function refresh(): void {
    write(goal, modeGoal[chosen.mode]);
    for (const part of [seats, time, listed]) part.hidden = chosen.mode === "casual";
    items.hidden = chosen.mode !== "race";
    const layout = ownLayout?.() ?? chosen.layout ?? null;
    const transposed = willTranspose(layoutOf({ size: chosen.size ?? "medium", layout }));
    for (const option of gravity) write(option, gravityName(option.value as Gravity, transposed));
  }

  function submit(event: Event): void {
    event.preventDefault();
    const { seats, time_limit_ms, public: _, items, ...board } = chosen;
    const forRoom = { ...chosen, items: items && chosen.mode === "race" };
    options.onSubmit(chosen.mode === "casual" ? board : forRoom);
  }

  refresh();
  const element = h(
    "form",
    { class: "stack settings-form", onsubmit: submit },
    modes.length > 1 && mode,
    goal,
    seats,
    !ownLayout && boardChoice(chosen, change),
    h("div", { class: "row" }, field(t.gravity, gravity), time),
    h(
      "div",
      {},
      toggle(t.edgePaths, chosen.edge_paths, (edge_paths) => change({ edge_paths })),
      items,
      listed,
    ),
    h("button", { class: "button primary large" }, options.action),
  );
  return { element, draw: refresh };
}

export function settingsDialog(
  title: string,
  options: SettingsOptions,
  signal: AbortSignal,
): HTMLDialogElement {
  const dialog = openDialog(title, [settingsForm(options).element], signal);
  dialog.classList.add("settings-dialog");
  return dialog;
}

/** What to ask for to get these settings again. A standard time limit follows a change of board. */
export function asRequest(settings: Settings): SettingsRequest {
  const { mode, seats, size, layout, gravity, edge_paths, items, time_limit_ms: limit } = settings;
  return {
    ...{ mode, seats, gravity, edge_paths, items, public: settings.public },
    ...(layout ? { layout } : { size }),
    time_limit_ms: limit && limit !== PRESETS[size].timeLimitMs ? limit : undefined,
  };
}

function timeField(initial: number | undefined, onChange: (ms?: number) => void): HTMLElement {
  const limits = [...new Set([0, initial ?? 0, ...TIME_LIMITS_MS])].sort((a, b) => a - b);
  const select = h(
    "select",
    { class: "input", value: String(initial ?? 0) },
    ...limits.map((ms) => new Option(ms ? formatClock(ms) : t.standardTime, String(ms))),
  );
  select.onchange = () => onChange(Number(select.value) || undefined);
  return field(t.time, select);
}
