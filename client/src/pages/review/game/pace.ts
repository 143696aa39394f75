/** The graph of a game's pace, and the board that it scrubs. */

import { facesOf, foldBoards } from "../../../api/fold.ts";
import { MODES } from "../../../api/modes.ts";
import type { SeatReview, Standing } from "../../../api/types.ts";
import { h } from "../../../base/dom.ts";
import { t } from "../../../base/i18n.ts";
import { setAttribute, write } from "../../../base/render.ts";
import { portrait } from "../../../board/geometry.ts";
import { BoardView } from "../../../board/view.ts";
import { playerName } from "../../../parts/names.ts";
import { iconButton } from "../../../ui/buttons.ts";
import { seconds } from "../text.ts";
import { type Line, paceGraph } from "./graph.ts";
import { progressOf, timeline } from "./progress.ts";
import { everyStall, type Study } from "./study.ts";

/** A seat's colour, which no solo game uses. */
const OTHER_GAME_COLOUR = 3;

/** A place to stop at: the board before an event. */
interface Step {
  event: number;
  ms: number;
  title: string;
  detail: string;
}

export function paceCard(study: Study, seat: SeatReview, signal: AbortSignal): HTMLElement {
  const { events, settings } = study.game;
  const [lines, steps] = [linesOf(study, seat), stepsOf(study, seat)];
  const timeOfLink = (link: number) => steps[link + 1]?.ms ?? 0;
  const graph = paceGraph({
    lines,
    stalls: everyStall(seat).map(({ link }) => [timeOfLink(link - 1), timeOfLink(link)]),
    jams: seat.jams.flatMap(({ link, found }) => (found ? timeOfLink(link) : [])),
    // Anywhere in a wait shows the board that was being looked at.
    onScrub: (at) => goTo(steps.filter(({ ms }) => ms < at).length),
  });
  const view = new BoardView({ signal });
  const [title, detail] = [h("strong"), h("small", { class: "muted" })];
  const slider = h("input", {
    type: "range",
    max: `${steps.length - 1}`,
    "aria-label": t("review-position"),
  });
  slider.oninput = () => goTo(slider.valueAsNumber);
  let position = 0;

  function goTo(wanted: number): void {
    const next = Math.min(Math.max(wanted, 0), steps.length - 1);
    if (next === position) return;
    position = next;
    draw();
  }

  function draw(): void {
    const step = steps[position];
    if (!step) return;
    const boards = events.slice(0, step.event).reduce(foldBoards, []);
    const board = boards[MODES[settings.mode].own_boards ? seat.seat : 0];
    if (board) view.show(board, facesOf(study.game));
    const link = position > 0 ? events[step.event] : undefined;
    if (link?.type === "removed") {
      view.trace(link.path, seat.seat);
      view.mark("selected", link.a, link.b);
    }
    graph.moveTo(step.ms);
    write(title, step.title);
    write(detail, step.detail);
    slider.valueAsNumber = position;
    setAttribute(slider, "aria-valuetext", `${step.title}. ${step.detail}`);
  }

  portrait.addEventListener("change", draw, { signal });
  draw();
  return h(
    "section",
    { class: "card stack pace" },
    h("div", { class: "row wrap spread" }, h("h2", {}, t("review-pace")), key(lines, seat)),
    h("div", { class: "pace-board" }, view.element),
    h("div", { class: "pace-graph" }, slider, graph.element),
    h(
      "div",
      { class: "row pace-step", dir: "ltr" },
      iconButton("back", t("review-earlier"), () => goTo(position - 1)),
      h("p", {}, title, detail),
      iconButton("forward", t("review-later"), () => goTo(position + 1)),
    ),
  );
}

/** The deal, each of the seat's links, and the end. */
function stepsOf({ game }: Study, { seat, links }: SeatReview): Step[] {
  const times = timeline(game);
  const endMs = progressOf(game, seat).at(-1)?.ms ?? 0;
  return [
    { event: 1, ms: 0, title: t("review-deal"), detail: t("review-drag-graph") },
    ...links.map(({ event, wait_ms, available }, index) => ({
      event,
      ms: times[event] ?? 0,
      title: t("review-link-of", { link: index + 1, total: links.length }),
      detail: t("review-wait-and-open", { wait: seconds(wait_ms), open: available }),
    })),
    {
      event: game.events.length,
      ms: endMs,
      title: t("review-end"),
      detail: t("review-links-in-all", { links: links.length }),
    },
  ];
}

function linesOf({ game, other }: Study, own: SeatReview): Line[] {
  const isOwn = ({ seat }: Standing) => Number(seat === own.seat);
  const standings = [...game.standings].sort((a, b) => isOwn(b) - isOwn(a));
  const lines = standings.map(({ seat, player }) => ({
    label: standings.length > 1 ? playerName(player) : t("review-this-game"),
    colour: seat,
    points: progressOf(game, seat),
  }));
  const winner = other?.game.standings.find(({ place }) => place === 1);
  if (!other || !winner || other.game.replay_expired) return lines;
  const [label, points] = [
    other.isGhost ? t("review-ghost") : t("review-best"),
    progressOf(other.game, winner.seat),
  ];
  return [...lines, { label, points, colour: OTHER_GAME_COLOUR }];
}

function key(lines: Line[], seat: SeatReview): HTMLElement {
  return h(
    "p",
    { class: "review-key" },
    ...lines.map(({ label, colour }) => h("span", { "data-seat": colour }, label)),
    everyStall(seat).length > 0 && h("span", { class: "stall" }, t("review-stall")),
    seat.jams.some(({ found }) => found) && h("span", { class: "jam" }, t("review-jam")),
  );
}
