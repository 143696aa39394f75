import { h } from "../../base/dom.ts";
import { locale, t } from "../../base/i18n.ts";
import { show } from "../../base/render.ts";
import { timeZone, today } from "../../base/site-day.ts";
import { BOARDS } from "../../parts/rankings.ts";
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

/** The controls for board, period and date. They are built once, so that they keep focus. */
export function filters(change: (changes: Partial<Query>) => void) {
  const initial = readQuery();
  const boards = segmented({
    legend: t("leaderboard-board"),
    hideLegend: true,
    options: BOARDS,
    value: initial.board,
    label: (board) => t(`ranking-name-${board}`),
    onChange: (board) => change({ board, ...(readQuery().board === "daily" && { period: "all" }) }),
  });
  const periods = segmented({
    legend: t("leaderboard-period"),
    hideLegend: true,
    options: PERIODS,
    value: initial.period,
    label: (period) => t(`period-${period}`),
    onChange: (period) => change({ period }),
  });
  const league = segmented({
    legend: t("leaderboard-league"),
    hideLegend: true,
    options: [false, true],
    value: Boolean(initial.bots),
    label: (bots) => (bots ? t("leaderboard-bots") : t("leaderboard-people")),
    onChange: (bots) => change({ bots: bots ? "true" : undefined }),
  });
  const step = (steps: number) => () => change({ date: dayOf(periodStart(readQuery(), steps)) });
  const later = iconButton("forward", t("leaderboard-later"), step(1));
  const date = h("input", {
    class: "input",
    type: "date",
    "aria-label": t("leaderboard-date", { zone: timeZone }),
  });
  date.onchange = () => isDay(date.value) && change({ date: date.value });
  const dates = h(
    "div",
    { class: "row" },
    iconButton("back", t("leaderboard-earlier"), step(-1)),
    date,
    later,
  );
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
      check(boards, BOARDS.indexOf(query.board));
      check(periods, PERIODS.indexOf(query.period));
    },
  };
}

function check(choice: HTMLElement, chosen: number): void {
  choice.querySelectorAll("input").forEach((input, index) => {
    input.checked = index === chosen;
  });
}

/** `All time`, `December 2026` or `Dec 21 – 27, 2026`. */
export function periodTitle(query: Query): string {
  if (query.period === "all")
    return isLadder(query.board) ? t("leaderboard-rating") : t("period-all");
  const format = new Intl.DateTimeFormat(locale(), {
    timeZone: "UTC",
    year: "numeric",
    ...(query.period === "month" ? { month: "long" } : { month: "short", day: "numeric" }),
  });
  return format.formatRange(periodStart(query), periodStart(query, 1).getTime() - 1);
}
