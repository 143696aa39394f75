/** The rooms in which the player has a seat, and the ways back to them and out of them. */

import { MODES } from "../api/modes.ts";
import { giveUpSeat, heldSeats, watchPresence } from "../api/presence.ts";
import type { HeldSeat } from "../api/types.ts";
import { h } from "../base/dom.ts";
import { formatClock, formatMoment } from "../base/format.ts";
import { paragraph, t } from "../base/i18n.ts";
import { onDraw } from "../base/navigation.ts";
import { every, renderList, setAttribute, show, write } from "../base/render.ts";
import { iconButton } from "../ui/buttons.ts";
import { confirmAction, openDialog } from "../ui/dialog.ts";
import { complain } from "../ui/toast.ts";
import { lossWarning } from "./rivals/record.ts";
import { layoutOf, shapePicture } from "./settings/shape.ts";
import { gameTitle } from "./settings/summary.ts";

/** Those that the player is not looking at, from the most pressing. */
export function seatsElsewhere(): HeldSeat[] {
  const here = location.pathname.toUpperCase();
  const seats = heldSeats().filter(({ url }) => !here.startsWith(url.toUpperCase()));
  return seats.sort((a, b) => urgencyOf(b) - urgencyOf(a));
}

/** 3 while something is running out, 2 while others wait for the player, 1 in any other shared room. */
function urgencyOf(seat: HeldSeat): number {
  if (isRunningOut(seat)) return 3;
  if (seat.others_ready) return 2;
  return MODES[seat.settings.mode].solo ? 0 : 1;
}

/** The solo game or classic run that the player left last, and that waits for as long as they like. */
export function savedGame(): HeldSeat | undefined {
  const saved = heldSeats().filter((seat) => urgencyOf(seat) === 0 && !seat.settings.contest);
  return saved.sort((a, b) => Date.parse(b.last_played_at) - Date.parse(a.last_played_at))[0];
}

/** Whether a clock or another person is waiting. */
export function isAwaited(seat: HeldSeat): boolean {
  return urgencyOf(seat) > 0;
}

export function isPressing(seat: HeldSeat): boolean {
  return urgencyOf(seat) >= 2;
}

/** Between games, being on the site keeps a seat; but a rival who was matched is not kept waiting. */
function isRunningOut({ phase, is_out, clock_left_ms, settings }: HeldSeat): boolean {
  if (phase === "lobby") return settings.quick_match;
  return !is_out && (phase === "countdown" || (phase === "playing" && clock_left_ms !== null));
}

/** A link to the seat, which says how things stand there. */
export function seatLink(): { element: HTMLAnchorElement; draw(seat: HeldSeat): void } {
  const title = h("strong", { class: "truncate" });
  const state = h("small", { class: "truncate" });
  const action = h("span", { class: "badge gold" });
  const element = h("a", { class: "held-seat" }, h("span", {}, title, state), action);
  return {
    element,
    draw(seat) {
      setAttribute(element, "href", seat.url);
      write(title, seatTitle(seat));
      write(state, stateOf(seat));
      write(action, MODES[seat.settings.mode].solo ? t("held-seats-resume") : t("held-seats-back"));
    },
  };
}

/** Between the boards of a classic run, it names the next. */
export function seatTitle({ settings, phase, run }: HeldSeat): string {
  return run && phase === "finished"
    ? t("classic-title", { board: run.board + 1 })
    : gameTitle(settings);
}

export function stateOf(seat: HeldSeat): string {
  const { phase, connected, hold_left_ms, clock_left_ms, tiles_left } = seat;
  if (isRunningOut(seat)) {
    if (phase === "countdown") return t("held-seats-starting");
    if (hold_left_ms !== null)
      return t("held-seats-hold", {
        time: formatClock(Math.min(hold_left_ms, clock_left_ms ?? Infinity)),
      });
    return connected
      ? t("held-seats-elsewhere")
      : t("held-seats-clock", { time: formatClock(clock_left_ms ?? 0) });
  }
  if (!MODES[seat.settings.mode].solo)
    return seat.others_ready ? t("held-seats-wanted") : t("held-seats-kept");
  const progress = seat.run
    ? t("standing-points", { points: seat.run.score })
    : t("standing-tiles-left", { tiles: tiles_left ?? 0 });
  return `${progress} · ${formatMoment(seat.last_played_at)}`;
}

export function openSeatList(): void {
  const life = new AbortController();
  const list = h("ul", { class: "held-seats" });
  const none = h("p", { class: "muted" }, t("held-seats-none"));
  const links = new Map<string, ReturnType<typeof seatLink>>();

  function row({
    code,
    game_id,
    layout,
  }: {
    code: string;
    game_id: string | null;
    layout: string;
  }): HTMLElement {
    const link = seatLink();
    links.set(code, link);
    const dismiss = () => giveUp(code, game_id, life.signal).catch(complain);
    return h(
      "li",
      { class: "row" },
      shapePicture(layout),
      link.element,
      iconButton("trash", t("held-seats-dismiss"), dismiss),
    );
  }

  function draw(): void {
    const seats = seatsElsewhere();
    const rows = seats.map(({ code, game_id, settings }) => ({
      code,
      game_id,
      layout: layoutOf(settings),
    }));
    renderList(list, rows, ({ code }) => code, row);
    for (const seat of seats) links.get(seat.code)?.draw(seat);
    show(none, seats.length === 0);
  }

  draw();
  watchPresence(draw, life.signal);
  every(1000, draw, life.signal);
  onDraw(() => life.abort(), life.signal);
  openDialog(t("held-seats-title"), [list, none], life.signal).addEventListener("close", () =>
    life.abort(),
  );
}

/** Leaving between games loses nothing, so only a game is asked about. */
async function giveUp(code: string, game_id: string | null, signal: AbortSignal): Promise<void> {
  const { phase, settings, run } = heldSeats().find((seat) => seat.code === code) ?? {};
  const question = {
    title: t("held-seats-dismiss"),
    detail: paragraph([
      t(run ? "classic-end-detail" : "held-seats-dismiss-detail"),
      settings && lossWarning(settings),
    ]),
    action: t("held-seats-dismiss"),
  };
  const losesNothing = !run && (phase === "lobby" || phase === "finished");
  if (losesNothing || (await confirmAction(question, signal))) await giveUpSeat(code, game_id);
}
