/** The hardest words as a chart, and the commonest confusions. */

import type { ConfusionRow, PairRow, WordReport } from "../../../api/types.ts";
import { type Child, h } from "../../../base/dom.ts";
import { t } from "../../../base/i18n.ts";
import { contentArt } from "../../../board/faces.ts";
import { button } from "../../../ui/buttons.ts";

const AT_FIRST = 5;
const AT_MOST = 50;

export function hardest({ pairs }: WordReport): PairRow[] {
  return pairs.filter(({ missed, hinted }) => missed + hinted > 0);
}

export function wordFindings(report: WordReport): Child[] {
  const hard = hardest(report);
  if (hard.length === 0) return [h("p", { class: "muted" }, t("report-no-mistakes"))];
  const most = hard[0]?.missed || 1;
  const bar = ({ a, b, missed, dealt, hinted }: PairRow) =>
    h(
      "li",
      { "--share": missed / most },
      h("span", {}, h("b", {}, contentArt(a)), " ", b && contentArt(b)),
      h(
        "small",
        { class: "number" },
        missed > 0
          ? t("report-missed-of", { missed: String(missed), dealt: String(dealt) })
          : t("report-hinted", { count: hinted }),
      ),
    );
  const confusion = ({ a, b, count }: ConfusionRow) =>
    h(
      "li",
      {},
      h("span", {}, h("b", {}, contentArt(a)), " ≠ ", contentArt(b)),
      h("small", { class: "number" }, `× ${count}`),
    );
  return [
    ...ranking(t("report-hardest"), hard, bar),
    ...ranking(t("report-confusions"), report.confusions, confusion),
  ];
}

function ranking<Row>(title: string, rows: Row[], line: (row: Row) => HTMLElement): Child[] {
  if (rows.length === 0) return [];
  const list = h("ul", { class: "report-chart" }, ...rows.slice(0, AT_FIRST).map(line));
  const more = button(
    "plus",
    t("set-show-more"),
    () => {
      list.append(...rows.slice(AT_FIRST, AT_MOST).map(line));
      more.remove();
    },
    "button quiet small",
  );
  return [h("h2", {}, title), list, rows.length > AT_FIRST && more];
}
