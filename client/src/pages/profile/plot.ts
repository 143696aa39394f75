import type { Leaderboard, RankedRun } from "../../api/types.ts";
import { h, svg } from "../../base/dom.ts";
import { formatDate, formatTime } from "../../base/format.ts";
import { render } from "../../base/render.ts";
import { boardName } from "../../parts/rankings.ts";
import { segmented } from "../../ui/controls.ts";
import { t } from "./text.ts";

/** A plot for each board with two runs or more, one shown at a time. `runs` come newest first. */
export function timesCard(runs: RankedRun[]): HTMLElement | undefined {
  const on = (board: Leaderboard) => runs.filter((run) => run.board === board).reverse();
  const boards = [...new Set(runs.map(({ board }) => board))].filter(
    (board) => on(board).length > 1,
  );
  const [latest] = boards;
  if (!latest) return undefined;
  const frame = h("div");
  const draw = (board: Leaderboard) => render(frame, on(board), (runs) => [plot(runs)]);
  draw(latest);
  const choice = segmented({
    legend: t.board,
    hideLegend: true,
    options: boards,
    value: latest,
    label: (board) => boardName[board],
    onChange: draw,
  });
  return h(
    "section",
    { class: "card stack" },
    h(
      "div",
      { class: "row wrap spread" },
      h("h2", {}, t.times),
      boards.length > 1 ? choice : h("span", { class: "badge" }, boardName[latest]),
    ),
    frame,
  );
}

/** Runs in order from left to right, with the slowest at the top and the best in gold. */
function plot(runs: RankedRun[]): HTMLElement {
  const times = runs.map(({ time_ms }) => time_ms);
  const [best, worst] = [Math.min(...times), Math.max(...times)];
  const points = times.map((time, index) => [
    (100 * index) / (times.length - 1),
    (100 * (worst - time)) / (worst - best || 1),
  ]);
  // A stroke of no length stays a round dot however the plot is stretched.
  const dots = (chosen: number[][]) => chosen.map((point) => `M${point}h0`).join("");
  const ends = [runs[0], runs.at(-1)].map((run) =>
    h("span", {}, run && formatDate(run.finished_at)),
  );
  const summary = t.plot(runs.length, formatTime(best), formatTime(times.at(-1) ?? 0));
  return h(
    "div",
    { class: "plot", role: "img", "aria-label": summary },
    h(
      "div",
      { class: "plot-times" },
      h("span", {}, formatTime(worst)),
      h("span", {}, formatTime(best)),
    ),
    svg(
      "svg",
      { viewBox: "0 0 100 100", preserveAspectRatio: "none" },
      svg("path", { class: "plot-grid", d: "M0 0h100M0 50h100M0 100h100" }),
      svg("path", { d: `M${points.join(" ")}` }),
      svg("path", { class: "plot-dots", d: dots(points) }),
      svg("path", {
        class: "plot-best",
        d: dots(points.filter((_, index) => times[index] === best)),
      }),
    ),
    h("div", { class: "row spread" }, ...ends),
  );
}
