/** The player's own contests, and the public ones. A list that is empty takes no room. */

import { callAsVisitor, knownIdentity } from "../../api/identity.ts";
import type { ContestList, ContestSummary } from "../../api/types.ts";
import { apiAt } from "../../base/addresses.ts";
import { h, island } from "../../base/dom.ts";
import { t } from "../../base/i18n.ts";
import { renderList, show } from "../../base/render.ts";
import { awaitRounds } from "../../parts/awaited-rounds.ts";
import { phaseText } from "../../parts/contests.ts";
import { icon } from "../../ui/icons.ts";

const ICONS = { rounds: "trophy", arena: "swords", homework: "calendar" } as const;

export function contestCards(signal: AbortSignal): { element: HTMLElement; refresh(): void } {
  const own = contestCard(t("home-own-contests"), t("home-open"));
  const others = contestCard(t("home-public-contests"), t("home-join"));
  const element = h(
    "div",
    { class: "columns home-contests", hidden: true },
    own.element,
    others.element,
  );
  const list = async (path: string) =>
    (await callAsVisitor<ContestList>(path, { signal })).contests;

  async function load(): Promise<void> {
    const [mine, listed] = await Promise.all([
      knownIdentity() ? list(apiAt.myContests) : [],
      list(apiAt.contests),
    ]);
    if (signal.aborted) return;
    const joinable = listed.filter(({ id, bots }) => !bots && !mine.some((own) => own.id === id));
    own.draw(mine);
    mine.forEach(awaitRounds);
    others.draw(joinable);
    show(element, mine.length + joinable.length > 0);
  }

  // The list of rooms beside these reports a lost connection.
  return { element, refresh: () => void load().catch(() => {}) };
}

function contestCard(title: string, action: string) {
  const list = h("ul", { class: "row-list single contest-list" });
  const element = h("section", { class: "card stack" }, h("h2", {}, title), list);
  const row = (contest: ContestSummary) =>
    h(
      "li",
      { class: "row" },
      icon(ICONS[contest.format]),
      h(
        "div",
        {},
        h("strong", { class: "truncate" }, island(contest.name)),
        h(
          "span",
          { class: "muted" },
          phaseText(contest),
          " · ",
          t("contest-summary-players", { count: contest.total }),
        ),
      ),
      h(
        "a",
        {
          class: contest.phase === "finished" ? "button small" : "button primary small",
          href: contest.url,
          "aria-label": `${action}: ${contest.name}`,
        },
        action,
      ),
    );
  return {
    element,
    draw(contests: ContestSummary[]) {
      renderList(list, contests, ({ id }) => id, row);
      show(element, contests.length > 0);
    },
  };
}
