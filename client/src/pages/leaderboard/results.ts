/** One page of a ranking, with the ways to another. */

import { knownIdentity } from "../../api/identity.ts";
import type { LadderPage, LeaderboardPage } from "../../api/types.ts";
import { pageAt } from "../../base/addresses.ts";
import { type Child, h } from "../../base/dom.ts";
import { navigate } from "../../base/navigation.ts";
import { SIZES } from "../../parts/names.ts";
import { openRoom } from "../../parts/open-room.ts";
import { icon } from "../../ui/icons.ts";
import { emptyState } from "../../ui/states.ts";
import { periodTitle } from "./filters.ts";
import { isLadder, isPast, type Query } from "./query.ts";
import { rankingTable } from "./table.ts";
import { t } from "./text.ts";

export type Ranking = LeaderboardPage | LadderPage;

export function rankingPage(
  query: Query,
  { entries, total, next_cursor, prev_cursor }: Ranking,
  change: (changes: Partial<Query>) => void,
): Child[] {
  const me = knownIdentity()?.id;
  const turn = (changes: Partial<Query>, ...label: Child[]) =>
    h("button", { class: "button small", onclick: () => change(changes) }, ...label);
  const players = total > 0 && h("p", { class: "muted" }, t.players(total));
  return [
    h(
      "div",
      { class: "row spread" },
      h("div", {}, h("h2", {}, periodTitle(query)), players),
      me && total > 0 && !query.bots && turn({ around: me }, icon("person"), t.findMe),
    ),
    total ? rankingTable(entries) : nobody(query),
    h(
      "div",
      { class: "row wrap center" },
      total > 0 && entries[0]?.rank !== 1 && turn({}, icon("crown"), t.top),
      prev_cursor && turn({ cursor: prev_cursor }, icon("back"), t.previous),
      next_cursor && turn({ cursor: next_cursor }, t.next, icon("forward")),
    ),
  ];
}

function nobody(query: Query): HTMLElement {
  if (query.bots) {
    const docs = h("a", { class: "button", href: pageAt.apiDocs, target: "_blank" }, t.writeBot);
    return emptyState({ title: t.emptyBots, detail: t.aboutBots, action: docs });
  }
  if (isPast(query)) return emptyState({ title: t.emptyPast });
  const { board } = query;
  const size = SIZES.find((size) => board === `timed-${size}`);
  const onclick = () =>
    isLadder(board)
      ? navigate(pageAt.quickMatch(board))
      : openRoom({ mode: size ? "timed" : "daily", size });
  return emptyState({
    title: t.empty,
    detail: isLadder(board) ? t.emptyLadder : t.emptyBoard,
    action: h("button", { class: "button primary", onclick }, t.play),
  });
}
