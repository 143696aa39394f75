import { h } from "../../base/dom.ts";
import { locale } from "../../base/i18n.ts";
import { show } from "../../base/render.ts";
import { timeZone, today } from "../../base/site-day.ts";
import { BOARDS, boardName } from "../../parts/rankings.ts";
import { iconButton } from "../../ui/buttons.ts";
import { segmented } from "../../ui/controls.ts";
import {
  dayOf,
  isDay,
  isLadder,
  isPast,
  PERIODS,
  periodStart,
  type Query,
  readQuery,
} from "./query.ts";
import { periodName, t } from "./text.ts";

/** The controls for board, period and date. They are built once, so that they keep focus. */
export function filters(change: (changes: Partial<Query>) => void) {
  const initial = readQuery();
  const boards = segmented({
    legend: t.board,
    hideLegend: true,
    options: BOARDS,
    value: initial.board,
    label: (board) => boardName[board],
    onChange: (board) => change({ board, ...(readQuery().board === "daily" && { period: "all" }) }),
  });
  const periods = segmented({
    legend: t.period,
    hideLegend: true,
    options: PERIODS,
    value: initial.period,
    label: (period) => periodName[period],
    onChange: (period) => change({ period }),
  });
  const league = segmented({
    legend: t.league,
    hideLegend: true,
    options: [false, true],
    value: Boolean(initial.bots),
    label: (bots) => (bots ? t.bots : t.people),
    onChange: (bots) => change({ bots: bots ? "true" : undefined }),
  });
  const step = (steps: number) => () => change({ date: dayOf(periodStart(readQuery(), steps)) });
  const later = iconButton("forward", t.later, step(1));
  const date = h("input", { class: "input", type: "date", "aria-label": t.date(timeZone) });
  date.onchange = () => isDay(date.value) && change({ date: date.value });
  const dates = h("div", { class: "row" }, iconButton("back", t.earlier, step(-1)), date, later);
  const when = h("div", { class: "columns", "--column-width": "290px" }, periods, dates);
  return {
    league,
    element: h("div", { class: "card stack ranking-filters" }, boards, when),
    draw(query: Query) {
      show(when, !isLadder(query.board));
      show(periods, query.board !== "daily");
      show(dates, query.period !== "all");
      later.disabled = !isPast(query);
      date.max = today();
      const day = query.date ?? today();
      // Setting it while a date is being typed would lose the caret.
      if (date.value !== day) date.value = day;
      periods.querySelectorAll("input").forEach((input, index) => {
        input.checked = PERIODS[index] === query.period;
      });
    },
  };
}

/** `All time`, `December 2026` or `Dec 21 – 27, 2026`. */
export function periodTitle(query: Query): string {
  if (query.period === "all") return isLadder(query.board) ? t.rating : periodName.all;
  const format = new Intl.DateTimeFormat(locale(), {
    timeZone: "UTC",
    year: "numeric",
    ...(query.period === "month" ? { month: "long" } : { month: "short", day: "numeric" }),
  });
  return format.formatRange(periodStart(query), periodStart(query, 1).getTime() - 1);
}
