/** Figures against the calendar. */

import { h, svg } from "../../base/dom.ts";
import { formatDate, formatMoment } from "../../base/format.ts";

export interface Point {
  /** In Unix milliseconds. */
  at: number;
  value: number;
}

export interface Plot {
  line: Point[];
  lineName: string;
  /** Points of the line that stand out. */
  marks: Point[];
  /** Behind the line. */
  dots?: { name: string; points: Point[] };
  format(value: number): string;
  /** For those who cannot see it. */
  summary: string;
}

export function plot({ line, lineName, marks, dots, format, summary }: Plot): HTMLElement {
  const all = [...line, ...(dots?.points ?? [])];
  const [start, end] = rangeOf(all.map(({ at }) => at));
  const [low, high] = rangeOf(all.map(({ value }) => value));
  const place = ({ at, value }: Point) => [
    (100 * (at - start)) / (end - start || 1),
    (100 * (high - value)) / (high - low || 1),
  ];
  const spots = (look: string, r: number, points: Point[] = []) =>
    points.map(place).map(([x, y]) => svg("circle", { class: look, r, cx: `${x}%`, cy: `${y}%` }));
  // Only lines are stretched, since WebKit would stretch a dot too.
  const stretched = (look: string, d: string) =>
    svg(
      "svg",
      { viewBox: "0 0 100 100", preserveAspectRatio: "none" },
      svg("path", { class: look, d }),
    );
  const isAllToday = new Date(start).toDateString() === new Date().toDateString();
  const when = (at: number) => (isAllToday ? formatMoment : formatDate)(new Date(at).toJSON());
  const labels = (...words: string[]) => words.map((label) => h("span", {}, label));
  return h(
    "div",
    { class: "plot", role: "img", "aria-label": summary },
    h("div", { class: "plot-values" }, ...labels(format(high), format(low))),
    svg(
      "svg",
      {},
      stretched("plot-grid", "M0 0h100M0 50h100M0 100h100"),
      ...spots("plot-dot", 3, dots?.points),
      stretched("plot-line", `M${line.map(place).join(" ")}`),
      ...spots("plot-mark", 4.5, marks),
    ),
    h("div", { class: "row spread" }, ...labels(when(start), when(end))),
    h("div", { class: "row center plot-key" }, ...labels(lineName, ...(dots ? [dots.name] : []))),
  );
}

function rangeOf(values: number[]): [number, number] {
  return [Math.min(...values), Math.max(...values)];
}
