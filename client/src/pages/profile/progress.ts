/** Best times and ratings over time: a plot for each board and ladder, one shown at a time. */

import type { PlayerProgress, RankedRun, RatingPoint } from "../../api/types.ts";
import { h } from "../../base/dom.ts";
import { formatNumber, formatTime } from "../../base/format.ts";
import { t } from "../../base/i18n.ts";
import { render } from "../../base/render.ts";
import { BOARDS } from "../../parts/rankings.ts";
import { segmented } from "../../ui/controls.ts";
import { type Plot, type Point, plot } from "./plot.ts";

/** `runs` are the recent ones. It opens on what was played last, and a single run makes no plot. */
export function progressCard(
  { bests, ratings }: PlayerProgress,
  runs: RankedRun[],
): HTMLElement | undefined {
  const plots = BOARDS.flatMap((board) => {
    const on = (all: RankedRun[]) => all.filter((run) => run.board === board).map(runPoint);
    const rated = ratings.filter(({ mode }) => mode === board);
    const found =
      ratingPlot(rated) ??
      bestsPlot(on(bests), on(runs), board === "classic" ? formatNumber : formatTime);
    return found ? [{ board, plot: found }] : [];
  });
  const [latest] = [...plots].sort((a, b) => endOf(b.plot.line) - endOf(a.plot.line));
  if (!latest) return undefined;
  const frame = h("div");
  const draw = (chosen: typeof latest) => render(frame, chosen.board, () => [plot(chosen.plot)]);
  draw(latest);
  const choice = segmented({
    legend: t("profile-board"),
    hideLegend: true,
    options: plots,
    value: latest,
    label: ({ board }) => t(`ranking-name-${board}`),
    onChange: draw,
  });
  return h(
    "section",
    { class: "card stack" },
    h(
      "div",
      { class: "row wrap spread" },
      h("h2", {}, t("profile-progress")),
      plots.length > 1 ? choice : h("span", { class: "badge" }, t(`ranking-name-${latest.board}`)),
    ),
    frame,
  );
}

/** A best stands until the next, so its line goes in steps, and on to the last run. */
function bestsPlot(
  bests: Point[],
  runs: Point[],
  format: (value: number) => string,
): Plot | undefined {
  const [first, best] = [bests[0], bests.at(-1)];
  if (!first || !best || Math.max(bests.length, runs.length) < 2) return undefined;
  const end = endOf([best, ...runs]);
  return {
    line: bests.flatMap(({ at, value }, index) => [
      { at, value },
      { at: bests[index + 1]?.at ?? end, value },
    ]),
    lineName: t("profile-best-so-far"),
    marks: bests,
    dots: { name: t("profile-recent-runs"), points: runs },
    format,
    summary: t("profile-times-plot", {
      first: format(first.value),
      best: format(best.value),
    }),
  };
}

function ratingPlot(games: RatingPoint[]): Plot | undefined {
  const [first, last] = [games[0], games.at(-1)];
  if (!first || !last) return undefined;
  const points = games.map(({ finished_at, after }) => pointAt(finished_at, after));
  // The rating before the first game has no instant, so it is put an average step earlier.
  const start = Date.parse(first.finished_at);
  const step = (endOf(points) - start) / points.length || 1;
  const line = [{ at: start - step, value: first.before }, ...points];
  const peak = Math.max(...line.map(({ value }) => value));
  return {
    line,
    lineName: t("profile-rating"),
    marks: points.slice(-1),
    format: String,
    summary: t("profile-rating-plot", { first: first.before, last: last.after, peak }),
  };
}

function runPoint({ finished_at, score, time_ms }: RankedRun): Point {
  return pointAt(finished_at, score ?? time_ms);
}

function pointAt(instant: string, value: number): Point {
  return { at: Date.parse(instant), value };
}

function endOf(points: Point[]): number {
  return Math.max(...points.map(({ at }) => at));
}
