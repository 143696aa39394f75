/** The leading lines of the standings, the player's own, and the way to all the rest. */

import { callAsVisitor, knownIdentity } from "../../api/identity.ts";
import type { ContestPage, ContestStanding } from "../../api/types.ts";
import { apiAt } from "../../base/addresses.ts";
import { h } from "../../base/dom.ts";
import { t } from "../../base/i18n.ts";
import { renderList, show, type View, write } from "../../base/render.ts";
import { reportNamesButton } from "../../parts/moderation/report-names.ts";
import { playerName } from "../../parts/names.ts";
import { openDialog } from "../../ui/dialog.ts";
import type { LiveContest } from "./live.ts";
import { absenceBadge, placeMark, portraitOf, streakMark, trendMark } from "./marks.ts";
import { type PagedList, pagedList } from "./paged-list.ts";

const LEADING = 10;

export function standingsCard(live: LiveContest, signal: AbortSignal): View {
  const title = h("h2");
  const list = h("ul", { class: "contest-lines" });
  let whole: PagedList | undefined;
  const all = h("button", { class: "button" });
  all.onclick = () => {
    whole = openAll(live, signal);
  };
  const report = reportNamesButton(
    () => live.standings.slice(0, LEADING).map(({ player }) => player),
    signal,
  );
  const element = h(
    "section",
    { class: "card stack contest-standings" },
    title,
    list,
    all,
    report.element,
  );
  return {
    element,
    draw() {
      const lines = live.standings.slice(0, LEADING);
      const own = live.you?.standing;
      if (own && !lines.some(({ player }) => player.id === own.player.id)) lines.push(own);
      show(element, live.hasScores);
      write(
        title,
        live.contest.phase === "finished" ? t("contest-final-standings") : t("contest-standings"),
      );
      renderList(list, lines, ({ player }) => player.id, standingRow);
      write(all, t("contest-all-standings", { total: live.total }));
      show(all, live.total > lines.length);
      report.draw();
      if (whole?.element.isConnected) whole.keepCurrent(newsOf(live));
    },
  };
}

/** The whole list is not pushed, but these tell when it has changed. */
function newsOf({ players_digest, contest }: LiveContest): unknown {
  return [players_digest, contest.phase];
}

function openAll(live: LiveContest, signal: AbortSignal): PagedList {
  const report = reportNamesButton(() => list.players(), signal);
  const list: PagedList = pagedList(
    async (query) => {
      const page = await callAsVisitor<ContestPage>(apiAt.contest(live.code, query), { signal });
      return { ...page, lines: page.standings };
    },
    standingRow,
    report.draw,
  );
  report.draw();
  openDialog(t("contest-standings"), [list.element, report.element], signal);
  list.keepCurrent(newsOf(live));
  return list;
}

export function standingRow(standing: ContestStanding): HTMLElement {
  const { player, place, points, attendance } = standing;
  return h(
    "li",
    { class: "contest-line", "aria-current": player.id === knownIdentity()?.id },
    placeMark(place),
    portraitOf(player),
    h("strong", { class: "truncate" }, playerName(player)),
    absenceBadge(attendance),
    streakMark(standing),
    trendMark(standing),
    h("span", { class: "number contest-points" }, points),
  );
}
