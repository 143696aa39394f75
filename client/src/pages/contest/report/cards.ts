/** The report on a contest's words: who has done it, and what to teach again. It keeps itself current. */

import { callAsPlayer } from "../../../api/identity.ts";
import type { PupilRow, PupilStatus, TileSet, WordReport } from "../../../api/types.ts";
import { apiAt } from "../../../base/addresses.ts";
import { h } from "../../../base/dom.ts";
import { leftToRight } from "../../../base/format.ts";
import { t } from "../../../base/i18n.ts";
import { navigate } from "../../../base/navigation.ts";
import { render, renderList, show, type View } from "../../../base/render.ts";
import { site } from "../../../base/site.ts";
import { download } from "../../../parts/download.ts";
import { button } from "../../../ui/buttons.ts";
import { submitHandler } from "../../../ui/form.ts";
import { icon } from "../../../ui/icons.ts";
import { complain } from "../../../ui/toast.ts";
import type { LiveContest } from "../live.ts";
import { realName } from "../marks.ts";
import { reloader } from "../reloader.ts";
import { hardest, wordFindings } from "./findings.ts";
import { openPupil } from "./pupil.ts";

/** While a class is playing, the report stands still for this long at a time. */
const PAUSE_MS = 2000;
const STATUSES: PupilStatus[] = ["done", "started", "not_started", "not_opened"];
const WORDS_IN_A_NEW_SET = 24;

export function reportCards(live: LiveContest, signal: AbortSignal): View {
  const [counts, words, pupils] = [
    h("ul", { class: "report-counts" }),
    h("div", { class: "stack" }),
    h("div", { class: "stack" }),
  ];
  let report: WordReport = { players: [], pairs: [], confusions: [] };
  const { fault, keepCurrent } = reloader(async () => {
    report = await callAsPlayer<WordReport>(apiAt.contestReport(live.code), { signal });
    draw();
  }, PAUSE_MS);
  const makeSet = h(
    "button",
    { class: "button gold", hidden: true },
    icon("cards"),
    t("report-make-set"),
  );
  const save = button("download", t("report-download"), () =>
    download({ file: "contest_report", code: live.code }),
  );
  const pupilsCard = h(
    "section",
    { class: "card stack", hidden: true },
    h("h2", {}, t("report-pupils")),
    pupils,
    save,
  );
  const element = h(
    "div",
    { class: "stack report", hidden: true },
    h("section", { class: "card stack" }, counts, words, makeSet, fault),
    pupilsCard,
  );

  makeSet.onclick = submitHandler(
    makeSet,
    async () => {
      const pairs = hardest(report)
        .slice(0, WORDS_IN_A_NEW_SET)
        .map(({ a, b }) => ({ a, b }));
      const name = t("report-set-name", { name: [...live.contest.name].slice(0, 40).join("") });
      navigate((await callAsPlayer<TileSet>(apiAt.sets, { body: { name, pairs } })).url);
    },
    complain,
  );

  function draw(): void {
    const { players, pairs } = report;
    const groups = STATUSES.map((status) => ({
      status,
      rows: players.filter((row) => row.status === status),
    }));
    const tally = groups
      .filter(({ status, rows }) => status !== "not_opened" || rows.length > 0)
      .map(({ status, rows }) => ({ status, count: rows.length }));
    renderList(
      counts,
      tally,
      ({ status }) => status,
      ({ status, count }) =>
        h(
          "li",
          { class: status },
          h("b", { class: "number" }, count),
          t(`report-status-${status}`),
        ),
    );
    render(words, [hardest(report), report.confusions], () => wordFindings(report));
    render(pupils, players, () =>
      groups.flatMap(({ status, rows }) =>
        rows.length === 0
          ? []
          : [
              live.isHomework && h("h3", {}, t(`report-status-${status}`)),
              h(
                "ul",
                { class: "report-pupils" },
                ...rows.map((row) =>
                  pupilLine(row, pairs.length, () => openPupil(live, row, signal)),
                ),
              ),
            ],
      ),
    );
    show(counts, live.isHomework);
    show(makeSet, hardest(report).length > 0 && site.uploads !== "off");
    show(pupilsCard, players.length > 0);
  }

  return {
    element,
    draw() {
      const hasNews = live.isHomework ? live.total > 0 : Boolean(live.you?.report_digest);
      show(element, hasNews);
      if (hasNews) keepCurrent([live.players_digest, live.you?.report_digest]);
    },
  };
}

function pupilLine(
  { player, learnt, mistakes, boards }: PupilRow,
  total: number,
  onclick: () => void,
): HTMLElement {
  const name = h("strong", { class: "truncate" }, realName(player));
  const figures =
    boards > 0 &&
    h(
      "span",
      { class: "muted number" },
      `${leftToRight(`${learnt} / ${total}`)} · ${t("report-mistakes", { count: mistakes })}`,
    );
  return h(
    "li",
    {},
    h("button", { class: "contest-line", onclick }, name, figures, icon("forward")),
  );
}
