/** The one form for what a room plays: on the home page, in the lobby and in the editor. */

import { MODES } from "../../api/modes.ts";
import type { Mode, SettingsRequest } from "../../api/types.ts";
import { h } from "../../base/dom.ts";
import { t } from "../../base/i18n.ts";
import { show, type View, write } from "../../base/render.ts";
import { toggle } from "../../ui/controls.ts";
import { openDialog } from "../../ui/dialog.ts";
import { goalOf } from "../modes.ts";
import { gravityField, modeField, seatsField, teamsField, timeField } from "./fields.ts";
import { layoutOf } from "./shape.ts";
import { willTranspose } from "./summary.ts";
import { tilesChoice } from "./tiles-choice.ts";

interface SettingsOptions {
  modes: Mode[];
  initial: SettingsRequest;
  /** The submit button's label. */
  action: string;
  onSubmit(settings: SettingsRequest): void;
  onChange?(settings: SettingsRequest): void;
  fewestSeats?: number;
  /** A private game of two, so there is nothing to ask about who plays. */
  isForTwo?: boolean;
  /** Leaves the board to the caller. */
  hasOwnBoard?: boolean;
}

export function settingsForm(options: SettingsOptions): View {
  const { modes, fewestSeats = 2, isForTwo, hasOwnBoard } = options;
  const chosen = { seats: fewestSeats, edge_paths: true, ...options.initial };
  let hasWords = false;
  const goal = h("p", { class: "muted settings-goal" });
  const seats = seatsField(fewestSeats, chosen.seats, (seats) => change({ seats }));
  const teams = teamsField(chosen.teams ?? 0, chooseTeams);
  const gravity = gravityField(chosen.gravity ?? "none", (gravity) => change({ gravity }));
  const time = timeField(chosen.time_limit_ms, (time_limit_ms) => change({ time_limit_ms }));
  const edges = toggle(t("settings-edge-paths"), chosen.edge_paths, (edge_paths) =>
    change({ edge_paths }),
  );
  const items = toggle(t("settings-items"), Boolean(chosen.items), (items) => change({ items }));
  const listed = toggle(t("settings-listed"), Boolean(chosen.public), (on) =>
    change({ public: on }),
  );
  const bots = toggle(t("settings-bots"), Boolean(chosen.bots), (bots) => change({ bots }));
  const element = h(
    "form",
    { class: "stack settings-form", onsubmit: submit },
    modes.length > 1 && modeField(modes, chosen.mode, (mode) => change({ mode })),
    goal,
    seats,
    teams,
    !hasOwnBoard &&
      tilesChoice(chosen, (tiles, set) => {
        hasWords = set?.kind === "words";
        change(tiles);
      }),
    h("div", { class: "row" }, gravity.element, time),
    h("div", {}, edges, items, listed, bots),
    h("button", { class: "button primary large" }, options.action),
  );

  function change(changes: Partial<SettingsRequest>): void {
    Object.assign(chosen, changes);
    options.onChange?.(chosen);
    draw();
  }

  /** Nobody who asks for teams means one player a side. */
  function chooseTeams(teams: number | undefined): void {
    change({ teams });
    seatAtLeast(2 * (teams ?? 0));
  }

  function seatAtLeast(fewest: number): void {
    if (chosen.seats < fewest) seats.querySelectorAll("input")[fewest - fewestSeats]?.click();
  }

  function draw(): void {
    const traits = MODES[chosen.mode];
    const layout = chosen.layout ?? null;
    write(goal, goalOf(chosen));
    for (const part of [seats, listed]) show(part, !traits.solo && !isForTwo);
    show(bots, !traits.solo && Boolean(chosen.public));
    show(teams, traits.rivals && !isForTwo);
    show(time, traits.clock);
    show(items, traits.items);
    // The editor's board and a board of words are never turned, and a solo board is dealt to suit the screen.
    gravity.nameAsSeen(
      !hasOwnBoard &&
        !hasWords &&
        !traits.solo &&
        willTranspose(layoutOf({ size: chosen.size ?? "medium", layout })),
    );
    const sides = (traits.rivals && chosen.teams) || 0;
    for (const [index, input] of seats.querySelectorAll("input").entries())
      input.disabled = fewestSeats + index < sides;
    seatAtLeast(sides);
  }

  function submit(event: Event): void {
    event.preventDefault();
    options.onSubmit(withoutHidden(chosen));
  }

  draw();
  return { element, draw };
}

/** What was chosen under another mode stays in the form, but is not asked for. */
function withoutHidden(chosen: SettingsRequest): SettingsRequest {
  const { solo, clock, items, rivals } = MODES[chosen.mode];
  return {
    ...chosen,
    ...(solo && { seats: undefined, public: undefined }),
    ...(!rivals && { teams: undefined }),
    ...((solo || !chosen.public) && { bots: undefined }),
    ...(!clock && { time_limit_ms: undefined }),
    ...(!items && { items: undefined }),
  };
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
