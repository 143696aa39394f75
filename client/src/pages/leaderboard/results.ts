/** One page of a ranking, with the ways to another. */

import { knownIdentity } from "../../api/identity.ts";
import type { LadderPage, LeaderboardPage } from "../../api/types.ts";
import { pageAt } from "../../base/addresses.ts";
import { type Child, h } from "../../base/dom.ts";
import { t } from "../../base/i18n.ts";
import { navigate } from "../../base/navigation.ts";
import { SIZES } from "../../parts/names.ts";
import { openRoom } from "../../parts/open-room.ts";
import { icon } from "../../ui/icons.ts";
import { emptyState } from "../../ui/states.ts";
import { periodTitle } from "./filters.ts";
import { isLadder, isPast, type Query } from "./query.ts";
import { rankingTable } from "./table.ts";

export type Ranking = LeaderboardPage | LadderPage;

export function rankingPage(
  query: Query,
  { entries, total, next_cursor, prev_cursor }: Ranking,
  change: (changes: Partial<Query>) => void,
): Child[] {
  const me = knownIdentity()?.id;
  const turn = (changes: Partial<Query>, ...label: Child[]) =>
    h("button", { class: "button small", onclick: () => change(changes) }, ...label);
  const players =
    total > 0 && h("p", { class: "muted" }, t("leaderboard-players", { count: total }));
  return [
    h(
      "div",
      { class: "row spread" },
      h("div", {}, h("h2", {}, periodTitle(query)), players),
      me &&
        total > 0 &&
        !query.bots &&
        turn({ around: me }, icon("person"), t("leaderboard-find-me")),
    ),
    total ? rankingTable(entries) : nobody(query),
    h(
      "div",
      { class: "row wrap center" },
      total > 0 && entries[0]?.rank !== 1 && turn({}, icon("crown"), t("leaderboard-top")),
      prev_cursor && turn({ cursor: prev_cursor }, icon("back"), t("leaderboard-previous")),
      next_cursor && turn({ cursor: next_cursor }, t("leaderboard-next"), icon("forward")),
    ),
  ];
}

function nobody(query: Query): HTMLElement {
  if (query.bots) {
    const docs = h(
      "a",
      { class: "button", href: pageAt.apiDocs, target: "_blank" },
      t("leaderboard-write-bot"),
    );
    return emptyState({
      title: t("leaderboard-empty-bots"),
      detail: t("leaderboard-about-bots"),
      action: docs,
    });
  }
  if (isPast(query)) return emptyState({ title: t("leaderboard-empty-past") });
  const { board } = query;
  const size = SIZES.find((size) => board === `timed-${size}`);
  const onclick = () =>
    isLadder(board)
      ? navigate(pageAt.quickMatch(board))
      : openRoom({ mode: size ? "timed" : board === "classic" ? board : "daily", size });
  return emptyState({
    title: t("leaderboard-empty"),
    detail: isLadder(board) ? t("leaderboard-empty-ladder") : t("leaderboard-empty-board"),
    action: h("button", { class: "button primary", onclick }, t("leaderboard-play")),
  });
}
